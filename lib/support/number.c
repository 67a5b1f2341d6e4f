/*
 * strtod and printf round correctly, but use the locale's decimal point. So strtod is given digits
 * and an exponent without a point, and only the digits and the exponent are taken from printf.
 */
#include "support/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DIGITS_MAX = 64, EXPONENT_MAX = 9999, ROUND_TRIP_DIGITS = 17 };

/* The number `digits` times ten to the `exponent`. */
struct decimal {
    char digits[DIGITS_MAX + 1];
    int count;
    long exponent;
};

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static double decimal_value(const struct decimal *number)
{
    char text[DIGITS_MAX + BSI_NUMBER_SIZE];
    if (number->exponent == 0 && number->count < 16) {
        double whole = 0; /* Exact, and far quicker for the counts that fill a batting sheet. */
        for (int i = 0; i < number->count; i++)
            whole = whole * 10 + (number->digits[i] - '0');
        return whole;
    }
    snprintf(text, sizeof text, "0%.*se%ld", number->count, number->digits, number->exponent);
    return strtod(text, NULL);
}

/* Each reader returns where it stopped, or NULL if it found no digit. */
static const char *read_digits(const char *at, const char *end, struct decimal *number)
{
    bool seen_digit = false, seen_point = false;
    for (; at < end; at++) {
        if (!seen_point && (*at == '.' || *at == ',')) {
            seen_point = true;
            continue;
        }
        if (!is_digit(*at))
            break;
        seen_digit = true;
        number->exponent -= seen_point;
        if (number->count == DIGITS_MAX)
            number->exponent++;
        else if (number->count > 0 || *at != '0')
            number->digits[number->count++] = *at;
    }
    return seen_digit ? at : NULL;
}

static const char *read_sign(const char *at, const char *end, int *sign)
{
    *sign = at < end && *at == '-' ? -1 : 1;
    return at < end && (*at == '-' || *at == '+') ? at + 1 : at;
}

static const char *read_exponent(const char *at, const char *end, struct decimal *number)
{
    int sign = 1;
    long exponent = 0;
    const char *first = read_sign(at, end, &sign);
    for (at = first; at < end && is_digit(*at); at++)
        exponent = exponent > EXPONENT_MAX ? exponent : exponent * 10 + (*at - '0');
    number->exponent += sign * exponent;
    return at > first ? at : NULL;
}

bool bsi_number_parse(const char *text, size_t length, double *value)
{
    struct decimal number = {.count = 0};
    int sign = 1;
    const char *end = text + length;
    const char *at = read_digits(read_sign(text, end, &sign), end, &number);
    if (at && at < end && (*at == 'e' || *at == 'E'))
        at = read_exponent(at + 1, end, &number);
    if (!at)
        return false;
    if (end[-1] == '%' && (end - at == 1 || (end - at == 2 && *at == ' ')))
        number.exponent -= 2;
    else if (at != end)
        return false;
    double magnitude = decimal_value(&number);
    if (!isfinite(magnitude))
        return false;
    *value = magnitude == 0 ? 0 : sign * magnitude;
    return true;
}

static struct decimal shortest_decimal(double magnitude)
{
    struct decimal number = {.count = 0};
    for (int digits = 1; digits <= ROUND_TRIP_DIGITS; digits++) {
        char text[DIGITS_MAX];
        snprintf(text, sizeof text, "%.*e", digits - 1, magnitude);
        const char *exponent = strrchr(text, 'e');
        number.count = 0;
        for (const char *at = text; at < exponent; at++)
            if (is_digit(*at))
                number.digits[number.count++] = *at;
        number.exponent = strtol(exponent + 1, NULL, 10) - (digits - 1);
        if (decimal_value(&number) == magnitude)
            break;
    }
    return number;
}

const char *bsi_number_format(double value, char text[BSI_NUMBER_SIZE])
{
    static const char zeros[] = "000000000000000";
    const char *sign = value < 0 ? "-" : "";
    if (!isfinite(value)) {
        snprintf(text, BSI_NUMBER_SIZE, "%s%s", sign, isnan(value) ? "NaN" : "infinity");
        return text;
    }
    struct decimal number = shortest_decimal(fabs(value));
    const char *digits = number.digits;
    int whole = number.count + (int)number.exponent; /* Digits before the point. */
    int length = 0;
    if (whole < -5 || whole > 15)
        length = snprintf(text, BSI_NUMBER_SIZE, "%s%c%s%se%d", sign, digits[0],
                          number.count > 1 ? "." : "", digits + 1, whole - 1);
    else if (whole <= 0)
        length = snprintf(text, BSI_NUMBER_SIZE, "%s0.%.*s%s", sign, -whole, zeros, digits);
    else if (whole < number.count)
        length = snprintf(text, BSI_NUMBER_SIZE, "%s%.*s.%s", sign, whole, digits, digits + whole);
    else
        length =
            snprintf(text, BSI_NUMBER_SIZE, "%s%s%.*s", sign, digits, whole - number.count, zeros);
    return length < BSI_NUMBER_SIZE ? text : "?";
}
