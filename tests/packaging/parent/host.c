/* Succeeds if a home run with the bases empty scores one run. */
#include <baseball/baseball.h>

int main(void)
{
    int32_t runs = 0, bases = 0;
    return bs_hit(4, 0, &runs, &bases, NULL) != BS_OK || runs != 1;
}
