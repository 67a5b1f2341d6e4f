/*
 * Writes one JSON object on one line, a member at a time.
 *
 * Jansson encodes the values. The outer object is written here because Jansson's integers stop at
 * 2^63, where seeds do not, and so that a long list need not be held in memory.
 */
#ifndef FRAME_JSON_H
#define FRAME_JSON_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    bool is_empty; /* Whether the innermost open object or list has nothing in it yet. */
} object_t;

object_t object_begin(FILE *stream);
void object_end(object_t *object);

/* Writes a member, or with a NULL `key` an item of the open list, and releases `value`. */
void put(object_t *object, const char *key, json_t *value);
void put_count(object_t *object, const char *key, uint64_t value);
void put_real(object_t *object, const char *key, double value);

void list_begin(object_t *object, const char *key);
void list_end(object_t *object);

/* These build values. They fail rather than return NULL, and take over what they are given. */
json_t *text_value(const char *text);
json_t *real_value(double value);
json_t *integer_list(const int32_t *values, int count);
json_t *real_list(const double *values, int count);
void add_item(json_t *list, json_t *value);
void add_member(json_t *object, const char *key, json_t *value);

#endif
