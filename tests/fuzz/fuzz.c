#include "fuzz.h"

enum { STEPS_COMPARED = 12 };

_Noreturn void broken(const char *claim, const char *file, int line)
{
    fprintf(stderr, "%s:%d: broken: %s (last error: %s)\n", file, line, claim,
            bs_error_message(fuzz_error()));
    abort();
}

bs_error_t *fuzz_error(void)
{
    static bs_error_t *error;
    if (!error && bs_error_new(&error) != BS_OK)
        abort();
    return error;
}

void require_message(const char *text)
{
    require(text && text[0]);
    for (const uint8_t *at = (const uint8_t *)text; *at; at++)
        require(*at >= ' ' && *at != 0x7F && !(at[0] == 0xC2 && at[1] < 0xA0));
}

bool succeeded(bs_status_t status)
{
    if (status == BS_OK)
        return true;
    require(status < BS_NOBODY && bs_error_status(fuzz_error()) == status);
    require(bs_error_line(fuzz_error()) >= 0 && bs_error_column(fuzz_error()) >= 0);
    require_message(bs_error_message(fuzz_error()));
    return false;
}

int take_below(struct input *input, int bound)
{
    if (input->length == 0)
        return 0;
    input->length--;
    return *input->bytes++ % bound;
}

static void take_raw(struct input *input, void *value, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)value)[i] = (uint8_t)take_below(input, 256);
}

int32_t take_int(struct input *input, int usual)
{
    int32_t value = take_below(input, 256);
    if (value < 240)
        return value % (usual + 1);
    if (value < 252)
        return -1;
    take_raw(input, &value, sizeof value);
    return value;
}

double take_chance(struct input *input)
{
    double value = take_below(input, 256);
    if (value < 252)
        return value < 200 ? value / 200 : value < 226;
    take_raw(input, &value, sizeof value);
    return value;
}

char *take_until(struct input *input, char separator, size_t *length)
{
    size_t count = 0;
    while (count < input->length && input->bytes[count] != (uint8_t)separator)
        count++;
    char *text = calloc(count + 1, 1);
    require(text);
    take_raw(input, text, count);
    take_below(input, 1);
    if (length)
        *length = count;
    return text;
}

int64_t read_input(void *context, char *buffer, size_t size)
{
    struct input *input = context;
    size_t count = input->length == 0 ? 0 : 1 + (input->length - 1) % 7;
    count = count < size ? count : size;
    take_raw(input, buffer, count);
    return (int64_t)count;
}

void require_game_restores(const bs_game_t *game)
{
    size_t length = (size_t)bs_game_save(game, NULL, 0);
    uint8_t *saved = malloc(length), *again = malloc(length);
    bs_game_t *restored = NULL, *clone = NULL;
    require(saved && again && bs_game_save(game, saved, length) == (int32_t)length);
    require_ok(bs_game_load(saved, length, &restored, fuzz_error()));
    require(bs_game_save(restored, again, length) == (int32_t)length);
    require(memcmp(saved, again, length) == 0 && game_digest(restored) == game_digest(game));

    require_ok(bs_game_clone(game, &clone, NULL));
    for (int step = 0; step < STEPS_COMPARED; step++)
        require(bs_game_step(clone) == bs_game_step(restored));
    require(game_digest(restored) == game_digest(clone));
    bs_game_free(clone);
    bs_game_free(restored);
    free(saved);
    free(again);
}

static void play_dice_on(bs_dice_t *game)
{
    for (int step = 0; step < STEPS_COMPARED && !bs_dice_is_over(game); step++) {
        if (bs_dice_phase(game) == BS_DICE_PHASE_ROLL)
            require_ok(bs_dice_roll(game));
        bs_dice_move_t moves[BS_DICE_MOVES_MAX];
        int32_t count = bs_dice_moves(game, moves, BS_DICE_MOVES_MAX);
        require(count >= 1 && count <= BS_DICE_MOVES_MAX);
        require_ok(bs_dice_play(game, moves[step % count], fuzz_error()));
    }
}

void require_dice_restores(const bs_dice_t *game)
{
    uint8_t saved[1024], again[sizeof saved];
    bs_dice_t *restored = NULL, *clone = NULL;
    size_t length = (size_t)bs_dice_save(game, saved, sizeof saved);
    require(length <= sizeof saved);
    require_ok(bs_dice_load(saved, length, &restored, fuzz_error()));
    require(bs_dice_save(restored, again, length) == (int32_t)length);
    require(memcmp(saved, again, length) == 0 && dice_digest(restored) == dice_digest(game));

    require_ok(bs_dice_clone(game, &clone, NULL));
    play_dice_on(clone);
    play_dice_on(restored);
    require(dice_digest(restored) == dice_digest(clone));
    bs_dice_free(clone);
    bs_dice_free(restored);
}
