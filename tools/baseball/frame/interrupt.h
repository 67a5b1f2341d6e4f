/* Ctrl-C and its kin, for work that has to stop cleanly. */
#ifndef FRAME_INTERRUPT_H
#define FRAME_INTERRUPT_H

#include <stdbool.h>

/* From now on a signal to stop is only noted. After one, blocked calls fail with EINTR. */
void catch_interrupts(void);

/* From now on a signal ends the process. So does a noted one, so that a calling shell stops too. */
void release_interrupts(void);

bool interrupted(void);

/* Seconds on a clock that never jumps. */
double monotonic_seconds(void);

#endif
