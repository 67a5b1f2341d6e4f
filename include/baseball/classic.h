/**
 * @file
 * The classic games file, and the classic report of a game.
 *
 * A games file is a line with the number of games, then two teams for each: a line with the team's
 * name, and nine lines `NAME HIT SACRIFICE`. doc/classic.md has the details.
 */
#ifndef BASEBALL_CLASSIC_H
#define BASEBALL_CLASSIC_H

#include <baseball/matchup.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Reads a games file a game at a time, in constant memory. */
typedef struct bs_games_reader bs_games_reader_t;

/** One of ::bs_strictness. */
typedef int32_t bs_strictness_t;

/** How much a games file may stray from the contest's form. */
enum bs_strictness {
    /** Any name, and any percentage from 0 to 1, written as `0.3`, `.300`, `0,300` or `30%`. */
    BS_LENIENT = 0,
    /** Names of 1 to 15 ASCII letters; hit .200 to .400; sacrifice .300 to .750; three decimals. */
    BS_STRICT = 1
};

/** Makes a reader of a copy of `length` bytes, for games under `rules` (NULL: "classic"). */
BS_API bs_status_t bs_games_reader_new(const char *bytes, size_t length, bs_strictness_t strictness,
                                       const bs_rules_t *rules, bs_games_reader_t **out,
                                       bs_error_t *error);

/**
 * Makes a reader, as bs_games_reader_new() does, of what `read` supplies. Only
 * bs_games_reader_next() calls `read`, so `context` must be good until its last call.
 */
BS_API bs_status_t bs_games_reader_new_stream(bs_read_fn read, void *context,
                                              bs_strictness_t strictness, const bs_rules_t *rules,
                                              bs_games_reader_t **out, bs_error_t *error);

/** Frees `reader`. */
BS_API void bs_games_reader_free(bs_games_reader_t *reader);

/**
 * Reads the next game, and stores a matchup that the caller frees, or NULL after the last game.
 *
 * Read on until NULL, since only then is the file known to hold as many games as it says. An error
 * has the line at fault, also for a team that bs_team_check() refuses. Input cannot be unread, so
 * after a failure every further call fails in the same way.
 */
BS_API bs_status_t bs_games_reader_next(bs_games_reader_t *reader, bs_matchup_t **out,
                                        bs_error_t *error);

/** The number of the game last read, from 1, or 0 before the first. */
BS_API int64_t bs_games_reader_number(const bs_games_reader_t *reader);

/** The line on which the game last read starts, or 0 before the first. */
BS_API int64_t bs_games_reader_line(const bs_games_reader_t *reader);

/**
 * Plays `matchup` with the classic generator from x = 1, and writes its report as game `number`,
 * from 1. Every game but the first starts with the line that stands between two games. Control
 * characters in names are written as '?'.
 *
 * `winner`, unless NULL, gets the side that won, or ::BS_NOBODY if the game was still level after
 * `max-innings`. After ::BS_ERROR_IO, part of the report may have been written.
 */
BS_API bs_status_t bs_report_write(const bs_matchup_t *matchup, int64_t number, bs_write_fn write,
                                   void *context, bs_side_t *winner, bs_error_t *error);

#ifdef __cplusplus
}
#endif

#endif
