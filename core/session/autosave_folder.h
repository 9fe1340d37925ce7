/* A folder under the user's state folder in which one window keeps its unsaved work: an ordinary
 * pattern file, the path of the board's own file, and a lock. The system lets go of
 * a lock when its process ends, so a folder that can be locked has been left by a crash. */
#pragma once

#include "core/os/file.h"

typedef struct {
    Path folder;
    FileLock *lock; /* NULL unless it is held */
} AutosaveFolder;

bool autosave_folder_create(AutosaveFolder *store, Error *error);

/* Fails if another window holds it. */
bool autosave_folder_claim(AutosaveFolder *store, const char *folder, Error *error);

/* Each lets go of a folder that is held. */
void autosave_folder_leave(AutosaveFolder *store);
void autosave_folder_demolish(AutosaveFolder *store);

/* Where a pattern in either format goes, and which of the two is there. */
Path autosave_folder_file(const AutosaveFolder *store, bool is_macrocell);
Path autosave_folder_pattern(const AutosaveFolder *store);

/* "" if the board had no file. */
Path autosave_folder_origin(const AutosaveFolder *store);
void autosave_folder_set_origin(const AutosaveFolder *store, const char *path);

typedef struct {
    Path folder, origin;
} Orphan;

/* The latest work that a window has left behind. */
bool autosave_folder_find_orphan(Orphan *orphan);
