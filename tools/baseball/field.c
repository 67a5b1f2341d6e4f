#include "field.h"

#include <baseball/bases.h>
#include <baseball/matchup.h>

#include <string.h>

int32_t flag_occupied(const arguments_t *arguments, int32_t otherwise)
{
    const char *text = flag_text(arguments, "occupied", NULL);
    if (!text)
        return otherwise;
    if (*text == '\0' || strcmp(text, "none") == 0)
        return 0;
    int32_t list[8], bases = 0;
    int count = read_list(text, ',', list, LENGTH(list));
    if (count < 0)
        fail("--occupied: expected bases such as 1,3 (or 'none'), not '%s'", text);
    check_in("--occupied", bs_bases_from_list(list, (size_t)count, &bases, failure()));
    return bases;
}

json_t *bases_json(int32_t bases)
{
    json_t *list = json_array();
    for (int base = 1; base <= 3; base++)
        if (bases & (BS_ON_FIRST << (base - 1)))
            add_item(list, json_integer(base));
    return list;
}

const char *bases_words(int32_t bases)
{
    static const char *const words[] = {
        "bases empty",
        "runner on first",
        "runner on second",
        "runners on first and second",
        "runner on third",
        "runners on first and third",
        "runners on second and third",
        "bases loaded",
    };
    return words[bases];
}

const char *bases_code(int32_t bases)
{
    static const char *const codes[] = {"---", "1--", "-2-", "12-", "--3", "1-3", "-23", "123"};
    return codes[bases];
}

const char *half_name(int32_t side)
{
    return side == BS_AWAY ? "top" : side == BS_HOME ? "bottom" : NULL;
}

const char *ordinal_suffix(int32_t number)
{
    static const char *const suffixes[] = {"th", "st", "nd", "rd"};
    return number % 10 > 3 || number % 100 / 10 == 1 ? "th" : suffixes[number % 10];
}
