/* What replacement.c needs of each system. The draft is the file that takes the new bytes. Calls
 * that take no Error leave the cause of a failure in errno. */
#pragma once

#include "core/os/file.h"

/* Fills in the replacement, whose `given` is set. */
bool draft_open(Replacement *replacement, Error *error);

/* Makes the draft like the old file as far as it can. True if renaming it would then lose nothing:
 * no hard link, owner, group, permission or attribute. */
bool draft_imitate(const Replacement *replacement);

/* The draft is then at `temporary`. */
bool draft_close(Replacement *replacement);

typedef enum { SWAP_DONE, SWAP_REFUSED, SWAP_LOST_OLD } Swap;

/* Gives the closed draft the target's name. */
Swap draft_swap(const Replacement *replacement, Error *error);

/* Opens a file to be written over, still unchanged, and with room on the disk for `size` bytes. */
FILE *draft_open_target(const char *path, int64_t size);

bool draft_resize(FILE *stream, int64_t size);

/* These wait for the disk. */
bool draft_sync(FILE *stream);
void draft_sync_folder(const char *path);
