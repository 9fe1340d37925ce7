/* Files and folders, by UTF-8 path on every system. Error messages start with the path. */
#pragma once

#include "core/base/error.h"
#include "core/base/path.h"

#include <stdint.h>
#include <stdio.h>

typedef struct {
    bool exists, is_folder;
    int64_t size;
    int64_t modified;  /* in the system's finest unit, so only good for comparing */
    int64_t touched;   /* like `modified`, but no program can set it back */
    uint64_t identity; /* differs for another file that has taken the name */
} FileInfo;

FileInfo file_info(const char *path);

/* False if the file has been written to, replaced or removed in between, even if its size and date
 * were kept. A change of its permissions or links counts as well. */
static inline bool file_info_equal(FileInfo a, FileInfo b)
{
    return a.exists == b.exists && a.size == b.size && a.modified == b.modified &&
           a.touched == b.touched && a.identity == b.identity;
}

/* Opens a file for reading bytes. A folder is refused. */
FILE *file_open(const char *path, Error *error);

/* Opens a file that must not exist yet, for writing bytes. */
FILE *file_create(const char *path, Error *error);

/* Takes the place of whatever is at `to`, in one step. */
bool file_move(const char *from, const char *to, Error *error);

/* Or an empty folder. */
void file_remove(const char *path);

/* Held until it is unlocked, or the process ends in any way. The file is made if need be. */
typedef struct FileLock FileLock;

FileLock *file_lock(const char *path, Error *error);
void file_unlock(FileLock *lock);

/* Whether a person, rather than a file or a pipe, is at the other end. */
bool file_is_terminal(FILE *stream);

/* The path from the root, with links and ".." resolved if the file exists. */
Path file_absolute(const char *path);

/* Calls `found` with each name in a folder, but not "." or "..", in no particular order. */
bool folder_list(const char *path, void (*found)(void *context, const char *name), void *context,
                 Error *error);

/* Makes a folder that must not exist yet, in one that does. It is for this user alone. */
bool folder_create(const char *path, Error *error);

/* Makes a folder and those above it, as far as they are missing. */
bool folder_make(const char *path, Error *error);

/* Whether a library can be written to a folder and loaded from it. */
bool folder_takes_code(const char *path);

/* A file that is replaced whole, and keeps its owner, permissions, attributes and hard links. A
 * symbolic link is followed. After any failure, even a kill, either the old file is as it was, or
 * the new one is whole: in its place, or beside it as rescued-1-NAME, which the error then says. */
typedef struct {
    FILE *stream;
    Path given, target, temporary;
} Replacement;

bool replacement_begin(Replacement *replacement, const char *path, Error *error);

/* Either of these ends a replacement that has begun. */
bool replacement_commit(Replacement *replacement, Error *error);
void replacement_abandon(Replacement *replacement);
