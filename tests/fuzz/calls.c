/* A byte that picks the game, then bytes that pick its rules, and calls with their arguments. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct input input = {bytes, length};
    if (take_below(&input, 2) == 0)
        fuzz_game_calls(&input);
    else
        fuzz_dice_calls(&input);
    return 0;
}
