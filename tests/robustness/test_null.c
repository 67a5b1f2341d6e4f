/* Every public function, with NULL for each of its pointers in turn. */
#include "calls.h"

static void try_null(const struct shared *shared, const struct call *call, int null)
{
    struct own own;
    own_make(&own, shared);
    uint64_t before = own_digest(&own);
    int64_t result = call->run(shared, &own, null);
    bool required = null != NO_NULL && call->parameters[null] == 'r';
    if (required ? result != BS_ERROR_NULL : result < BS_NOBODY)
        fail_msg("%s, with NULL at %d, gave %d: %s", call->name, null, (int)result,
                 bs_error_message(own.error));
    assert_call(call, !required || own_digest(&own) == before);
    assert_call(call, bs_error_status(own.error) == (required && call->reports ? result : BS_OK));
    own_free(&own);
}

TEST(null_is_refused_or_allowed_as_the_headers_say)
{
    struct shared shared;
    shared_make(&shared, 2, 1);
    for (const struct call *call = calls; call->name; call++)
        for (int null = NO_NULL; null < (int)strlen(call->parameters); null++)
            if (null == NO_NULL || call->parameters[null] != '.')
                try_null(&shared, call, null);
    shared_free(&shared);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(null_is_refused_or_allowed_as_the_headers_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
