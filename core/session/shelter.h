/* A folder under the user's state folder in which one window keeps its unsaved work: an ordinary
 * pattern file, the path of the board's own file, and a lock. The system lets go of
 * a lock when its process ends, so a shelter that can be locked has been left by a crash. */
#pragma once

#include "file.h"

typedef struct {
    Path folder;
    FileLock *lock; /* NULL unless it is held */
} Shelter;

bool shelter_create(Shelter *shelter, Error *error);

/* Fails if another window holds it. */
bool shelter_claim(Shelter *shelter, const char *folder, Error *error);

/* Each lets go of a shelter that is held. */
void shelter_leave(Shelter *shelter);
void shelter_demolish(Shelter *shelter);

/* Where a pattern in either format goes, and which of the two is there. */
Path shelter_file(const Shelter *shelter, bool is_macrocell);
Path shelter_pattern(const Shelter *shelter);

/* "" if the board had no file. */
Path shelter_origin(const Shelter *shelter);
void shelter_set_origin(const Shelter *shelter, const char *path);

typedef struct {
    Path folder, origin;
} Orphan;

/* The latest work that a window has left behind. */
bool shelter_find_orphan(Orphan *orphan);
