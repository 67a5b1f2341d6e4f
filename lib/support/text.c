#include "support/text.h"

#include "support/error.h"

#include <string.h>

size_t bsi_utf8_decode(const char *text, size_t length, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (length == 0)
        return 0;
    if (bytes[0] < 0x80) {
        *character = bytes[0];
        return 1;
    }
    size_t size = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || size > length)
        return 0;
    uint32_t value = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < least[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return size;
}

bool bsi_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

void bsi_text_make_printable(char *text)
{
    for (size_t at = 0, length = strlen(text); at < length;) {
        uint32_t character = 0;
        size_t size = bsi_utf8_decode(text + at, length - at, &character);
        if (size == 0 || bsi_is_control(character))
            text[at++] = '?';
        else
            at += size;
    }
}

static int fold(char letter)
{
    if (letter == '_')
        return '-';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool bsi_text_same_word(const char *a, const char *b)
{
    while (*a && fold(*a) == fold(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

int32_t bsi_text_copy_out(const char *text, char *buffer, size_t size)
{
    if (!buffer && size > 0)
        return BS_ERROR_NULL;
    size_t length = strlen(text);
    if (size > 0) {
        size_t copied = length < size ? length : size - 1;
        memcpy(buffer, text, copied);
        buffer[copied] = '\0';
    }
    return (int32_t)length;
}

bs_status_t bsi_name_store(char stored[BS_NAME_MAX + 1], const char *name, bs_error_t *error)
{
    if (!name)
        return bsi_fail_plain(error, BS_ERROR_NULL);
    size_t length = strlen(name);
    if (length > BS_NAME_MAX)
        return bsi_fail(error, BS_ERROR_LIMIT, "the name '%.40s...' has %zu bytes; the limit is %d",
                        name, length, BS_NAME_MAX);
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        size_t size = bsi_utf8_decode(name + at, length - at, &character);
        if (size == 0)
            return bsi_fail(error, BS_ERROR_ARGUMENT, "the name '%s' is not UTF-8", name);
        at += size;
    }
    memmove(stored, name, length + 1);
    memset(stored + length, 0, BS_NAME_MAX + 1 - length);
    return BS_OK;
}
