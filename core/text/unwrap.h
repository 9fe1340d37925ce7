/* Takes off what forums, mail and web pages put around a pattern. */
#pragma once

#include <stddef.h>

/* Works in place, leaves comments alone, and returns the new length, which is no greater. The end
 * of a block of code becomes a fence, as in Markdown. */
size_t unwrap_text(char *text);
