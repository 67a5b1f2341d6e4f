#include "teams.h"

#include "frame/files.h"
#include "frame/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { REGRESS_MAX = 1000000000 };

const flag_t team_flags[] = {
    {"batters", "N|all", "the N with the most plate appearances, or all", NULL},
    {"batter", "NAME", "the next in the order: name, part of one, id or number", NULL},
    {"where", "COLUMN=VALUE", "only the rows that have this value", NULL},
    {"regress", "PA", "add PA average plate appearances to each batter", NULL},
    {"regress-to", "FILE", "take that average from FILE, not the team's file", NULL},
    {0},
};

const flag_t side_flags[] = {
    {"away-batters", "N|all", NULL, NULL},
    {"away-batter", "NAME", NULL, NULL},
    {"away-where", "COLUMN=VALUE", NULL, NULL},
    {"home-batters", "N|all", NULL, NULL},
    {"home-batter", "NAME", NULL, NULL},
    {"home-where", "COLUMN=VALUE", NULL, NULL},
    {0},
};

/* The names of the flags that choose batters for both sides, or for one. */
typedef struct {
    const char *batters, *batter, *where;
} choice_flags_t;

static const choice_flags_t shared_choice = {"batters", "batter", "where"};
static const choice_flags_t side_choices[] = {
    [BS_AWAY] = {"away-batters", "away-batter", "away-where"},
    [BS_HOME] = {"home-batters", "home-batter", "home-where"},
};

/* The files of the two sides come first, then that of --regress-to. */
enum { AVERAGE = 2, SOURCES };

typedef struct {
    const char *name;
    bs_team_file_t *file;
    bool owns_file;
} source_t;

static source_t read_source(const char *path)
{
    input_t input = input_open(path);
    source_t source = {input.name, NULL, true};
    input_check(&input, bs_team_file_new_stream(input_read, &input, &source.file, failure()));
    input_close(&input);
    return source;
}

/* A file is read once, however often it is named: it may be large, or a pipe. */
static void read_sources(const char *const *paths, int count, source_t *sources)
{
    for (int i = 0; i < count; i++) {
        int first = 0;
        while (strcmp(paths[first], paths[i]) != 0)
            first++;
        sources[i] = first == i ? read_source(paths[i])
                                : (source_t){sources[first].name, sources[first].file, false};
    }
}

/* Whether a `flag` is about the same column as `condition`. */
static bool has_column(const arguments_t *arguments, const char *flag, const char *condition)
{
    const char *other = NULL;
    for (int position = 0; (other = next_flag(arguments, flag, &position)) != NULL;)
        if (strncasecmp(other, condition, strcspn(condition, "=") + 1) == 0)
            return true;
    return false;
}

/* Adds the conditions of `flag`, but for columns that `stronger`, unless NULL, has its own for. */
static void add_conditions(bs_selection_t *selection, const arguments_t *arguments,
                           const char *flag, const char *stronger)
{
    const char *condition = NULL;
    for (int position = 0; (condition = next_flag(arguments, flag, &position)) != NULL;) {
        const char *equals = strchr(condition, '=');
        if (!equals)
            fail("--%s: expected COLUMN=VALUE, not '%s'", flag, condition);
        if (stronger && has_column(arguments, stronger, condition))
            continue;
        char *column = text_of("%.*s", (int)(equals - condition), condition);
        check(bs_selection_add_where(selection, column, equals + 1, failure()));
        free(column);
    }
}

static void add_batters(bs_selection_t *selection, const arguments_t *arguments,
                        const choice_flags_t *flags)
{
    const char *count = flag_text(arguments, flags->batters, NULL), *name = NULL;
    if (count && has_flag(arguments, flags->batter))
        fail_usage(arguments->command, "give --%s or --%s, not both", flags->batters,
                   flags->batter);
    uint64_t number = 0;
    if (count && strcmp(count, "all") == 0)
        check(bs_selection_set_batters(selection, BS_BATTERS_ALL, failure()));
    else if (count && read_count(count, 1, BS_TEAM_MAX, &number))
        check(bs_selection_set_batters(selection, (int32_t)number, failure()));
    else if (count)
        fail("--%s: expected 'all' or a number from 1 to %d, not '%s'", flags->batters, BS_TEAM_MAX,
             count);
    for (int position = 0; (name = next_flag(arguments, flags->batter, &position)) != NULL;)
        check(bs_selection_add_batter(selection, name, failure()));
}

/* A side's own flags take the place of the shared ones. */
static bs_roster_t *choose(const arguments_t *arguments, const choice_flags_t *own,
                           const source_t *source, const source_t *average)
{
    bs_selection_t *selection = NULL;
    check(bs_selection_new(&selection, failure()));
    if (own != &shared_choice)
        add_conditions(selection, arguments, shared_choice.where, own->where);
    add_conditions(selection, arguments, own->where, NULL);
    bool has_own = has_flag(arguments, own->batters) || has_flag(arguments, own->batter);
    add_batters(selection, arguments, has_own ? own : &shared_choice);
    int32_t regress = flag_integer(arguments, "regress", 0, REGRESS_MAX, 0);
    check(bs_selection_set_regress(selection, regress, failure()));
    check_in(average->name, bs_selection_set_regress_to(selection, average->file, failure()));

    bs_roster_t *roster = NULL;
    bs_status_t status = bs_roster_new(source->file, selection, &roster, failure());
    bs_selection_free(selection);
    if (status == BS_ERROR_LIMIT && bs_error_line(failure()) == 0)
        fail("%s: %s (use --%s COLUMN=VALUE, --%s N or --%s NAME)", source->name,
             bs_error_message(failure()), own->where, own->batters, own->batter);
    check_in(source->name, status);
    return roster;
}

static bool has_note(const bs_roster_t *roster, const char *message)
{
    for (int32_t i = 0; i < bs_roster_note_count(roster); i++)
        if (strcmp(bs_roster_note_message(roster, i), message) == 0)
            return true;
    return false;
}

/* Says the notes of `roster`, but for those that `said`, unless NULL, had too. */
static void say_notes(const char *file, const bs_roster_t *roster, const bs_roster_t *said)
{
    for (int32_t i = 0; i < bs_roster_note_count(roster); i++) {
        const char *message = bs_roster_note_message(roster, i);
        int64_t line = bs_roster_note_line(roster, i);
        if (said && has_note(said, message))
            continue;
        if (bs_roster_note_kind(roster, i) == BS_NOTE_SMALL_SAMPLE)
            say_at(file, line, "warning: %s (try --regress 200)", message);
        else if (bs_roster_note_kind(roster, i) == BS_NOTE_REGULARS)
            say_at(file, line, "note: %s (--batters or --batter chooses others)", message);
        else
            say_at(file, line, "note: %s", message);
    }
}

/* The name in the file, or else the file's own, up to its first dot. */
static char *name_team(const bs_roster_t *roster, const source_t *source)
{
    const char *name = bs_team_name(bs_roster_team(roster));
    if (*name)
        return text_of("%s", name);
    const char *slash = strrchr(source->name, '/');
    name = slash ? slash + 1 : source->name;
    return text_of("%.*s", (int)strcspn(name + 1, ".") + 1, name);
}

static void tell_namesakes_apart(char *names[2])
{
    if (strcmp(names[BS_AWAY], names[BS_HOME]) != 0)
        return;
    for (int side = BS_AWAY; side <= BS_HOME; side++) {
        char *name = text_of("%s (%s)", names[side], side == BS_AWAY ? "away" : "home");
        free(names[side]);
        names[side] = name;
    }
}

teams_t teams_read(const arguments_t *arguments)
{
    const int count = arguments->operand_count == 2 ? 2 : 1;
    teams_t teams = {.count = count};
    const char *average_path = flag_text(arguments, "regress-to", NULL);
    if (average_path && !has_flag(arguments, "regress"))
        fail_usage(arguments->command, "--regress-to needs --regress");

    const char *paths[SOURCES] = {arguments->operands[0], arguments->operands[count - 1],
                                  average_path};
    source_t sources[SOURCES] = {{0}};
    read_sources(paths, average_path ? SOURCES : AVERAGE, sources);

    bool has_csv = bs_team_file_format(sources[0].file) == BS_FORMAT_CSV ||
                   bs_team_file_format(sources[1].file) == BS_FORMAT_CSV;
    teams.rules = rules_of_flags(&baseball_book, arguments, has_csv ? "mlb" : "classic");
    for (int side = 0; side < count; side++) {
        const choice_flags_t *own = count == 2 ? &side_choices[side] : &shared_choice;
        bs_roster_t *roster = choose(arguments, own, &sources[side], &sources[AVERAGE]);
        check_in(sources[side].name, bs_roster_check(roster, teams.rules.baseball, failure()));
        teams.rosters[side] = roster;
        teams.names[side] = name_team(roster, &sources[side]);
    }
    say_notes(sources[0].name, teams.rosters[0], NULL);
    if (count == 2) {
        bool one_file = sources[0].file == sources[1].file;
        say_notes(sources[1].name, teams.rosters[1], one_file ? teams.rosters[0] : NULL);
        tell_namesakes_apart(teams.names);
        check(bs_matchup_new(team_of(&teams, BS_AWAY), team_of(&teams, BS_HOME),
                             teams.rules.baseball, &teams.matchup, failure()));
    }
    for (int i = 0; i < SOURCES; i++)
        if (sources[i].owns_file)
            bs_team_file_free(sources[i].file);
    return teams;
}

void teams_free(teams_t *teams)
{
    for (int side = 0; side < teams->count; side++) {
        bs_roster_free(teams->rosters[side]);
        free(teams->names[side]);
    }
    bs_matchup_free(teams->matchup);
    rules_free(&teams->rules);
}

const bs_team_t *team_of(const teams_t *teams, int side)
{
    return bs_roster_team(teams->rosters[side]);
}

const char *batter_name(const bs_team_t *team, int32_t slot)
{
    return bs_batter_name(bs_team_batter(team, slot));
}

json_t *batters_json(const bs_team_t *team, const int32_t *order)
{
    json_t *names = json_array();
    for (int32_t slot = 0; slot < bs_team_size(team); slot++)
        add_item(names, text_value(batter_name(team, order ? order[slot] : slot)));
    return names;
}

object_t begin_with_teams(const teams_t *teams)
{
    object_t out = object_begin(stdout);
    put(&out, teams->count == 2 ? "away" : "team", text_value(teams->names[0]));
    if (teams->count == 2)
        put(&out, "home", text_value(teams->names[BS_HOME]));
    return out;
}
