#include "dice/drawing.h"

#include "frame/text.h"

enum { PIP_ROWS = 3, DIE_ROWS = PIP_ROWS + 2 };

static void draw_row(int32_t face, int row, style_t style)
{
    static const char *const pips[][PIP_ROWS] = {
        {"...", ".o.", "..."}, {"o..", "...", "..o"}, {"o..", ".o.", "..o"},
        {"o.o", "...", "o.o"}, {"o.o", ".o.", "o.o"}, {"o.o", "o.o", "o.o"},
    };
    if (row == 0 || row == DIE_ROWS - 1) {
        print(style, "%s", glyph(row == 0 ? "╭───────╮" : "╰───────╯", "+-------+"));
        return;
    }
    char inside[32] = "";
    for (const char *pip = pips[face - 1][row - 1]; *pip; pip++)
        append(inside, sizeof inside, "%s ", *pip == 'o' ? glyph("●", "o") : " ");
    print(style, "%s %s%s", glyph("│", "|"), inside, glyph("│", "|"));
}

void draw_roll(roll_t roll, bs_dice_move_t marked)
{
    bool is_marked[BS_DICE_MAX] = {false};
    roll_t kept = kept_dice(marked);
    for (int32_t i = 0; i < kept.count; i++) {
        int32_t die = 0;
        while (die < roll.count - 1 && (is_marked[die] || roll.dice[die] != kept.dice[i]))
            die++;
        is_marked[die] = true;
    }
    for (int row = 0; row < DIE_ROWS; row++) {
        for (int32_t die = 0; die < roll.count; die++) {
            fputs(die == 0 ? "  " : " ", stdout);
            draw_row(roll.dice[die], row, is_marked[die] ? GREEN : PLAIN);
        }
        putchar('\n');
    }
    /* Brackets too, since there may be no colour. */
    for (int32_t die = 0; die < roll.count; die++) {
        printf("%*s", die == 0 ? 5 : 7 + !is_marked[die - 1], "");
        if (is_marked[die])
            print(GREEN, "[%d]", roll.dice[die]);
        else
            print(DIM, " %d", roll.dice[die]);
    }
    putchar('\n');
}
