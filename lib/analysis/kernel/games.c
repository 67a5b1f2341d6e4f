/*
 * Plays a game in each lane. Each side has its own generator, so the visitors can play all their
 * regular innings first, and then the home team all of its own, knowing the score to beat.
 */
#include "analysis/block.h"
#include "analysis/kernel/lanes.h"
#include "analysis/lookup.h"

/* Each step waits for a look in the table, so several vectors of games take turns. */
#ifndef XV
#define XV 2
#endif
enum { VECTORS = XV, GROUP = VECTORS * LANES };

/* Some innings of one side. */
struct stint {
    const uint32_t *entries;
    const uint32_t *thresholds;
    int bits;
    uint32_t slot_size; /* Entries for one batter. */
    uint32_t team_size; /* And for all. */
    uint32_t innings;
    uint32_t opening_state;
    uint32_t cap;
    bool walk_off;
};

/* One side of a game in each lane. */
struct batting {
    words rng[BS_RNG_STATE_WORDS];
    words runs, hits;
    words up; /* Where the batter's entries start. */
    words state;
    words innings_left;
    words runs_at_cap;
    words runs_to_beat;
};

/* Philox4x32-10, as bsi_rng_modern(). */
static void seed_side(bsi_side_figures side, const struct bsi_block *block, enum bsi_stream stream)
{
    static const uint32_t lane_numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    for (int game = 0; game < block->count; game += LANES) {
        uint64_t index = block->first + (uint64_t)game;
        uint32_t key0 = (uint32_t)block->seed, key1 = (uint32_t)(block->seed >> 32);
        words zero = words_all(0), high = words_all((uint32_t)(index >> 32));
        words word0 = words_load(lane_numbers) + (uint32_t)index;
        words word1 = words_select(where_less(word0, words_all((uint32_t)index)), high + 1, high);
        words word2 = words_all(stream), word3 = zero;
        UNROLLED
        for (int round = 0; round < BSI_PHILOX_ROUNDS; round++) {
            words next0 = words_multiply_high(word2, BSI_PHILOX_MULTIPLIER_1) ^ word1 ^ key0;
            words next2 = words_multiply_high(word0, BSI_PHILOX_MULTIPLIER_0) ^ word3 ^ key1;
            word1 = word2 * BSI_PHILOX_MULTIPLIER_1;
            word3 = word0 * BSI_PHILOX_MULTIPLIER_0;
            word0 = next0;
            word2 = next2;
            key0 += BSI_PHILOX_KEY_STEP_0;
            key1 += BSI_PHILOX_KEY_STEP_1;
        }
        word0 = words_select(where_equal(word0 | word1 | word2 | word3, zero), zero + 1, word0);
        const words figures[BSI_SIDE_FIGURES] = {word0, word1, word2, word3, zero, zero, zero};
        UNROLLED
        for (int figure = 0; figure < BSI_SIDE_FIGURES; figure++)
            words_store(&side[figure][game], figures[figure]);
    }
}

BSI_INLINE words rotate_left(words word, int bits)
{
    return word << bits | word >> (32 - bits);
}

/* xoshiro128++, as bsi_rng_next(). Only the lanes that are `playing` move on. */
BSI_INLINE words next_draw(words rng[BS_RNG_STATE_WORDS], choice playing)
{
    words draw = rotate_left(rng[0] + rng[3], 7) + rng[0];
    words mixed2 = rng[2] ^ rng[0], mixed3 = rng[3] ^ rng[1];
    rng[2] = words_select(playing, mixed2 ^ rng[1] << 9, rng[2]);
    rng[1] = words_select(playing, rng[1] ^ mixed2, rng[1]);
    rng[0] = words_select(playing, rng[0] ^ mixed3, rng[0]);
    rng[3] = words_select(playing, rotate_left(mixed3, 11), rng[3]);
    return draw;
}

/* The result of the play that `draw` picks, under some leftover high bits. */
BSI_INLINE words look_up(const struct stint *stint, const struct batting *side, words draw)
{
    words index = side->up + (side->state << stint->bits) + (draw >> (32 - stint->bits));
    words entry = words_gather(stint->entries, index), rest = draw << stint->bits;
    words threshold = entry;
    if (anywhere(where_less(rest ^ entry, words_all(BSI_ENTRY_THRESHOLD_UNIT))))
        threshold = words_gather(stint->thresholds, index);
    return words_select(where_less(rest, threshold), entry, entry >> BSI_RESULT_BITS);
}

BSI_INLINE choice where_playing(const struct batting *side)
{
    return where_less(words_all(0), side->innings_left);
}

/* One plate appearance, as bs_game_step(). */
BSI_INLINE void step(const struct stint *stint, struct batting *side, bool capped, bool home)
{
    words zero = words_all(0), one = words_all(1);
    choice playing = where_playing(side);
    words result = words_select(playing, look_up(stint, side, next_draw(side->rng, playing)), zero);
    words next_up = side->up + stint->slot_size;
    side->up = words_select(playing, words_min(next_up, next_up - stint->team_size), side->up);
    side->hits += result >> BSI_RESULT_HIT_SHIFT & 1;
    side->runs += result >> BSI_RESULT_RUNS_SHIFT & BSI_RESULT_RUNS_MASK;
    side->state = result & BSI_RESULT_STATE_MASK;

    choice ended = where_equal(side->state, words_all(BSI_STATES));
    if (capped) {
        side->runs = words_min(side->runs, side->runs_at_cap);
        ended = where_either(ended, where_equal(side->runs, side->runs_at_cap));
        side->runs_at_cap = words_select(ended, side->runs + stint->cap, side->runs_at_cap);
    }
    choice last = where_equal(side->innings_left, one);
    side->state = words_select(ended, zero, side->state);
    side->innings_left = words_select(ended, side->innings_left - 1, side->innings_left);
    if (!home)
        return;

    choice won = where_both(where_less(side->runs_to_beat, side->runs),
                            where_equal(side->innings_left, one));
    if (stint->walk_off) {
        choice cut_off = where_both(last, where_equal(result & BSI_RESULT_HOME_RUN, zero));
        words winning_run = words_min(side->runs, side->runs_to_beat + 1);
        side->runs = words_select(cut_off, winning_run, side->runs);
    } else {
        won = where_both(won, ended);
    }
    side->innings_left = words_select(won, zero, side->innings_left);
}

BSI_INLINE struct batting load(const struct stint *stint, bsi_side_figures figures,
                               const uint32_t *runs_to_beat, int game)
{
    struct batting side;
    UNROLLED
    for (int word = 0; word < BS_RNG_STATE_WORDS; word++)
        side.rng[word] = words_load(&figures[word][game]);
    side.runs = words_load(&figures[BSI_SIDE_RUNS][game]);
    side.hits = words_load(&figures[BSI_SIDE_HITS][game]);
    side.up = words_load(&figures[BSI_SIDE_UP][game]);
    side.state = words_all(stint->opening_state);
    side.innings_left = words_all(stint->innings);
    side.runs_at_cap = side.runs + stint->cap;
    side.runs_to_beat = words_load(&runs_to_beat[game]);
    return side;
}

BSI_INLINE void store(const struct batting *side, bsi_side_figures figures, int game)
{
    UNROLLED
    for (int word = 0; word < BS_RNG_STATE_WORDS; word++)
        words_store(&figures[word][game], side->rng[word]);
    words_store(&figures[BSI_SIDE_RUNS][game], side->runs);
    words_store(&figures[BSI_SIDE_HITS][game], side->hits);
    words_store(&figures[BSI_SIDE_UP][game], side->up);
}

/* `capped` and `home` are constants wherever this is inlined, so each loop has only its own rules.
 */
BSI_INLINE void play_stint(struct stint stint, bsi_side_figures *sides, int count, bool capped,
                           bool home)
{
    for (int game = 0; game < count; game += GROUP) {
        struct batting group[VECTORS];
        UNROLLED
        for (int i = 0; i < VECTORS; i++)
            group[i] = load(&stint, sides[home], sides[BS_AWAY][BSI_SIDE_RUNS], game + i * LANES);
        for (bool playing = true; playing;) {
            words innings_left = words_all(0);
            UNROLLED
            for (int i = 0; i < VECTORS; i++) {
                step(&stint, &group[i], capped, home);
                innings_left |= group[i].innings_left;
            }
            playing = anywhere(where_less(words_all(0), innings_left));
        }
        UNROLLED
        for (int i = 0; i < VECTORS; i++)
            store(&group[i], sides[home], game + i * LANES);
    }
}

/* Spare lanes in the last group play copies of the first game, which is known to end. */
static void fill_group(bsi_side_figures side, int count)
{
    for (int figure = 0; figure < BSI_SIDE_FIGURES; figure++)
        for (int game = count; game % GROUP != 0; game++)
            side[figure][game] = side[figure][0];
}

/* Plays innings `first` to `last` of `count` games, where `last` can decide them. */
static void play_innings(const struct bsi_lookup *lookup, bsi_side_figures *sides, int count,
                         int first, int last)
{
    struct stint stint = {
        .bits = lookup->bits,
        .slot_size = (uint32_t)BSI_STATES << lookup->bits,
        .innings = (uint32_t)(last - first + 1),
        .opening_state = (uint32_t)bsi_opening_bases(lookup->rules, first),
        .cap = (uint32_t)bsi_rule(lookup->rules, BSI_RUN_CAP),
        .walk_off = bsi_can_walk_off(lookup->rules, last, BS_HOME),
    };
    for (int side = 0; side < BSI_SIDES; side++) {
        stint.entries = lookup->entries[side];
        stint.thresholds = lookup->thresholds[side];
        stint.team_size = stint.slot_size * (uint32_t)lookup->sizes[side];
        fill_group(sides[side], count);
        if (stint.cap > 0 && side == BS_HOME)
            play_stint(stint, sides, count, true, true);
        else if (stint.cap > 0)
            play_stint(stint, sides, count, true, false);
        else if (side == BS_HOME)
            play_stint(stint, sides, count, false, true);
        else
            play_stint(stint, sides, count, false, false);
    }
}

/* Packs the level games of `sides` into the block's `level`, and returns how many there are. */
static int keep_level(struct bsi_block *block, bsi_side_figures *sides, int count)
{
    uint16_t kept[BSI_BLOCK_GAMES];
    int level = 0;
    for (int game = 0; game < count; game++) {
        kept[level] = (uint16_t)game;
        level += sides[BS_AWAY][BSI_SIDE_RUNS][game] == sides[BS_HOME][BSI_SIDE_RUNS][game];
    }
    for (int i = 0; i < level; i++) {
        block->level_games[i] = sides == block->level ? block->level_games[kept[i]] : kept[i];
        for (int side = 0; side < BSI_SIDES; side++)
            for (int figure = 0; figure < BSI_SIDE_FIGURES; figure++)
                block->level[side][figure][i] = sides[side][figure][kept[i]];
    }
    return level;
}

static void play_extra_innings(const struct bsi_lookup *lookup, struct bsi_block *block)
{
    int inning = bsi_rule(lookup->rules, BSI_INNINGS);
    int count = keep_level(block, block->sides, block->count);
    while (count > 0 && ++inning <= bsi_rule(lookup->rules, BSI_MAX_INNINGS)) {
        play_innings(lookup, block->level, count, inning, inning);
        for (int i = 0; i < count; i++) {
            uint32_t game = block->level_games[i];
            block->innings[game] = (uint32_t)inning;
            for (int side = 0; side < BSI_SIDES; side++)
                for (int figure = BSI_SIDE_RUNS; figure <= BSI_SIDE_HITS; figure++)
                    block->sides[side][figure][game] = block->level[side][figure][i];
        }
        count = keep_level(block, block->level, count);
    }
}

/* It is here, in plain C, so that the compiler can vectorise it for this kernel's processor. */
static void add_totals(struct bsi_block *block, uint32_t regular_innings)
{
    uint64_t totals[BS_TOTALS] = {[BS_TOTAL_GAMES] = (uint64_t)block->count};
    for (int game = 0; game < block->count; game++) {
        uint32_t away = block->sides[BS_AWAY][BSI_SIDE_RUNS][game];
        uint32_t home = block->sides[BS_HOME][BSI_SIDE_RUNS][game];
        totals[BS_TOTAL_AWAY_WINS] += away > home;
        totals[BS_TOTAL_HOME_WINS] += home > away;
        totals[BS_TOTAL_TIES] += home == away;
        totals[BS_TOTAL_EXTRA_INNING_GAMES] += block->innings[game] > regular_innings;
        totals[BS_TOTAL_AWAY_RUNS] += away;
        totals[BS_TOTAL_HOME_RUNS] += home;
        totals[BS_TOTAL_AWAY_HITS] += block->sides[BS_AWAY][BSI_SIDE_HITS][game];
        totals[BS_TOTAL_HOME_HITS] += block->sides[BS_HOME][BSI_SIDE_HITS][game];
        totals[BS_TOTAL_INNINGS] += block->innings[game];
        totals[BS_TOTAL_AWAY_RUNS_SQUARED] += (uint64_t)away * away;
        totals[BS_TOTAL_HOME_RUNS_SQUARED] += (uint64_t)home * home;
    }
    for (int total = 0; total < BS_TOTALS; total++)
        block->totals[total] += totals[total];
}

void KERNEL(bsi_play_games)(const struct bsi_lookup *lookup, struct bsi_block *block)
{
    int innings = bsi_rule(lookup->rules, BSI_INNINGS);
    seed_side(block->sides[BS_AWAY], block, BSI_STREAM_AWAY);
    seed_side(block->sides[BS_HOME], block, BSI_STREAM_HOME);
    for (int game = 0; game < block->count; game++)
        block->innings[game] = (uint32_t)innings;
    play_innings(lookup, block->sides, block->count, 1, innings);
    play_extra_innings(lookup, block);
    add_totals(block, (uint32_t)innings);
}
