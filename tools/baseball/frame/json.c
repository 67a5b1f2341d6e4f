#include "frame/json.h"

#include "frame/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

object_t object_begin(FILE *stream)
{
    fputc('{', stream);
    return (object_t){stream, true};
}

void object_end(object_t *object)
{
    fputs("}\n", object->stream);
}

static void put_key(object_t *object, const char *key)
{
    if (!object->is_empty)
        fputs(", ", object->stream);
    if (key)
        fprintf(object->stream, "\"%s\": ", key);
    object->is_empty = false;
}

void put(object_t *object, const char *key, json_t *value)
{
    char *text = allocated(json_dumps(allocated(value), JSON_ENCODE_ANY | JSON_ENSURE_ASCII));
    put_key(object, key);
    fputs(text, object->stream);
    free(text);
    json_decref(value);
}

void put_count(object_t *object, const char *key, uint64_t value)
{
    put_key(object, key);
    fprintf(object->stream, "%" PRIu64, value);
}

void put_real(object_t *object, const char *key, double value)
{
    put(object, key, real_value(value));
}

void list_begin(object_t *object, const char *key)
{
    put_key(object, key);
    fputc('[', object->stream);
    object->is_empty = true;
}

void list_end(object_t *object)
{
    fputc(']', object->stream);
    object->is_empty = false;
}

json_t *text_value(const char *text)
{
    char *valid = text_of("%s", text);
    make_valid(valid);
    json_t *value = allocated(json_string(valid));
    free(valid);
    return value;
}

json_t *real_value(double value)
{
    return isfinite(value) ? allocated(json_real(value)) : json_null();
}

json_t *integer_list(const int32_t *values, int count)
{
    json_t *list = allocated(json_array());
    for (int i = 0; i < count; i++)
        add_item(list, json_integer(values[i]));
    return list;
}

json_t *real_list(const double *values, int count)
{
    json_t *list = allocated(json_array());
    for (int i = 0; i < count; i++)
        add_item(list, real_value(values[i]));
    return list;
}

void add_item(json_t *list, json_t *value)
{
    if (json_array_append_new(list, value) != 0)
        check(BS_ERROR_MEMORY);
}

void add_member(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0)
        check(BS_ERROR_MEMORY);
}
