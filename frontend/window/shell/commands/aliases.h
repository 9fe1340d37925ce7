/* What Golly and other programs call our commands, so that a search finds them by those words. */
#pragma once

/* By the command's name. NULL if it has none. */
const char *aliases_of(const char *command);
