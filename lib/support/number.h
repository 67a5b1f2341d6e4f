/* Decimal numbers to and from text, the same in every locale. */
#ifndef BSI_SUPPORT_NUMBER_H
#define BSI_SUPPORT_NUMBER_H

#include <stdbool.h>
#include <stddef.h>

enum { BSI_NUMBER_SIZE = 32 };

/*
 * Reads all `length` bytes as a finite number: a sign, digits with a point or a comma, an exponent,
 * and a '%' that divides by 100. Up to 64 digits are rounded once, so "30%" is ".3" exactly.
 */
bool bsi_number_parse(const char *text, size_t length, double *value);

/* Writes the fewest digits that read back as `value`, and returns `text`. */
const char *bsi_number_format(double value, char text[BSI_NUMBER_SIZE]);

/* `value` as text for a %s, good until the end of the enclosing block. */
#define BSI_NUMBER(value) bsi_number_format(value, (char[BSI_NUMBER_SIZE]){0})

#endif
