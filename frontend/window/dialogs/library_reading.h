/* The library with all its collections, as it comes in from the disk: first the folders and the
 * files' names, and then batch by batch what the files say. */
#pragma once

#include "core/pattern/pattern_library.h"
#include "frontend/window/common/services.h"

/* Start from zeroes and the first three. It must stay where it is until it has been stopped. */
typedef struct {
    Services *services;
    void (*take_list)(void *client); /* the library is another now */
    void *client;

    PatternLibrary library;
    size_t skimmed; /* how many of its items */
    bool is_listed;
    Error problem; /* with the last change of folders, or "" */
} LibraryReading;

void library_reading_start(LibraryReading *reading);
void library_reading_stop(LibraryReading *reading);

/* Adds a folder of the user's or takes it off, and reads the library again. */
void library_reading_set_folder(LibraryReading *reading, const char *folder, bool is_added);
