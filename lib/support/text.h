/* UTF-8 and ASCII helpers that never consult the locale. */
#ifndef BSI_SUPPORT_TEXT_H
#define BSI_SUPPORT_TEXT_H

#include <baseball/core.h>

#include <stdbool.h>

/* Decodes one character of `length` bytes of text. Returns its bytes, or 0 if it is not UTF-8. */
size_t bsi_utf8_decode(const char *text, size_t length, uint32_t *character);

/* C0 and C1 controls and DEL, which a terminal would obey rather than show. */
bool bsi_is_control(uint32_t character);

/* Replaces each byte of a control character or of broken UTF-8 with '?'. */
void bsi_text_make_printable(char *text);

/* Compares names as people type them: ASCII case is ignored, and '_' is '-'. */
bool bsi_text_same_word(const char *a, const char *b);

/* Copies `text` out as snprintf would, and returns its length or BS_ERROR_NULL. */
int32_t bsi_text_copy_out(const char *text, char *buffer, size_t size);

/* Stores `name`, padded with NULs, if it is UTF-8 of at most BS_NAME_MAX bytes. */
bs_status_t bsi_name_store(char stored[BS_NAME_MAX + 1], const char *name, bs_error_t *error);

#endif
