/* A folder under the user's state folder in which one game keeps its unsaved work: an ordinary
 * pattern file, where that came from, and a lock. The system lets go of a lock when its process
 * ends, so a folder that can be locked has been left behind. */
#pragma once

#include "core/game/document.h"
#include "core/os/file.h"

typedef struct {
    Path path;
    FileLock *lock; /* NULL unless it is held */
} AutosaveFolder;

bool autosave_folder_create(AutosaveFolder *folder, Error *error);

/* Fails if another game holds it. */
bool autosave_folder_claim(AutosaveFolder *folder, const char *path, Error *error);

/* Each lets go of a folder that is held. */
void autosave_folder_leave(AutosaveFolder *folder);
void autosave_folder_remove(AutosaveFolder *folder);

/* Where a pattern in either format goes, and which of the two is there. */
Path autosave_folder_file(const AutosaveFolder *folder, bool is_macrocell);
Path autosave_folder_pattern(const AutosaveFolder *folder);

Origin autosave_folder_origin(const AutosaveFolder *folder);
void autosave_folder_set_origin(const AutosaveFolder *folder, const Origin *origin);

typedef struct {
    Path folder, origin;
    int64_t modified;
} AbandonedAutosave;

/* The caller frees the items. */
typedef struct {
    AbandonedAutosave *items;
    size_t count, capacity;
} AbandonedAutosaves;

/* The work that windows have left behind, the oldest first. */
void autosave_folder_find_abandoned(AbandonedAutosaves *list);
