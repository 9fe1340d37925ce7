/* Keeps watch over a module's code, and ends the process with a verdict whatever that code does. */
#pragma once

#include "core/base/error.h"

#include <stdint.h>

enum { GUARDED_THREADS = 2 };

/* Opens the file for the verdict, and starts the watch. */
bool guard_start(const char *verdict_file);

/* Due on each thread that will run the module's code, with a post of its own. */
void guard_take_post(int post);

/* Says what this thread does from now on, as in "its next function"; NULL lets it take its time.
 * `cells` is the neighbourhood that it works on, if any, and is read in case of a crash. */
void guard_begin(const char *what, const uint8_t cells[9]);

/* Words to add to any fault from now on, as in ", with growth=1"; or NULL. They are not copied. */
void guard_set_circumstances(const char *words);

/* Shows that this thread is not hung. */
void guard_tick(void);

/* These write the verdict and end the process. The neighbourhood, if any, is added to a fault. */
_Noreturn void guard_convict(const uint8_t cells[9], const char *format, ...) PRINTF_LIKE(2, 3);
_Noreturn void guard_acquit(const char *report);
