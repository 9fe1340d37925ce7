/* Long work in a terminal: warnings and a progress line on stderr, and Ctrl-C. */
#pragma once

#include "core/base/task.h"

/* There is only the one terminal, so these work on state of their own. */
Task console_task(void);

/* From now on Ctrl-C stops the task rather than the process, so that a save can clean up. */
void console_catch_interrupt(void);

/* For work that has its own way of showing that it is alive. */
void console_hide_progress(void);

/* What the progress line starts with. */
void console_set_note(const char *note);

/* Takes the progress line away, before anything else is printed. */
void console_clear(void);

/* If Ctrl-C was pressed, ends the process in the way that it would have. */
void console_honour_interrupt(void);
