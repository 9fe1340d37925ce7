/* An X server of the test's own, and other programs on it. They all end with the test. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* Starts the server, and returns its process. */
pid_t display_start(void);

/* The same, with SDL's video on it. */
void display_start_with_sdl(void);

/* Starts a line of the shell. */
pid_t program_start(const char *command);
bool program_succeeds(pid_t program);

/* Numbered lines, of this many bytes in all. Valid until the next call. */
const char *long_text(size_t size);
