/* Answers the completion scripts, so that they hold no list of commands or flags of their own. */
#include "frame/command.h"

#include <stdio.h>
#include <string.h>

static void offer(const char *typed, const char *prefix, const char *word, const char *meaning)
{
    char whole[128];
    snprintf(whole, sizeof whole, "%s%s", prefix, word);
    if (strncmp(whole, typed, strlen(typed)) == 0)
        printf("%s%s%s\n", whole, meaning ? "\t" : "", meaning ? meaning : "");
}

static void offer_choices(const char *typed, words_fn choices)
{
    for (int32_t i = 0; choices && choices(i); i++)
        offer(typed, "", choices(i), NULL);
}

static const flag_t *flag_with_value(const command_t *command, const char *word)
{
    const flag_t *flag = NULL;
    for (int i = 0; strncmp(word, "--", 2) == 0 && (flag = command_flag(command, i)) != NULL; i++)
        if (flag->value && strcmp(flag->name, word + 2) == 0)
            return flag;
    return NULL;
}

void print_completions(const command_t *root, int count, char **words)
{
    const command_t *command = root;
    for (; count > 1 && command && command->subcommands; count--, words++)
        if (strcmp(*words, "help") != 0)
            command = find_subcommand(command, *words);
    if (!command || count < 1)
        return;

    const char *typed = words[count - 1];
    const flag_t *flag = count > 1 ? flag_with_value(command, words[count - 2]) : NULL;
    if (flag) {
        offer_choices(typed, flag->choices);
    } else if (typed[0] == '-') {
        for (int i = 0; (flag = command_flag(command, i)) != NULL; i++)
            offer(typed, "--", flag->name, flag->help);
        offer(typed, "--", "help", "show how to use the command");
    } else {
        for (const command_t *const *child = command->subcommands; child && *child; child++)
            offer(typed, "", command_word(*child), (*child)->summary);
        offer_choices(typed, command->operand_choices);
    }
}
