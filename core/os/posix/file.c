#include "core/os/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static int64_t nanoseconds(struct timespec time)
{
    return (int64_t)((uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec);
}

FileInfo file_info(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileInfo){0};
    return (FileInfo){.exists = true,
                      .is_folder = S_ISDIR(status.st_mode),
                      .size = status.st_size,
                      .modified = nanoseconds(status.st_mtim),
                      .touched = nanoseconds(status.st_ctim),
                      .identity = status.st_ino};
}

FILE *file_open(const char *path, Error *error)
{
    if (file_info(path).is_folder) {
        error_set(error, "%s: this is a folder, not a file", path);
        return NULL;
    }
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        error_set(error, "%s: cannot open it: %s", path, strerror(errno));
    return stream;
}

FILE *file_create(const char *path, Error *error)
{
    FILE *stream = fopen(path, "wbxe");
    if (!stream)
        error_set(error, "%s: cannot create it: %s", path, strerror(errno));
    return stream;
}

bool file_move(const char *from, const char *to, Error *error)
{
    return rename(from, to) == 0 || fail(error, "%s: cannot replace it: %s", to, strerror(errno));
}

void file_remove(const char *path)
{
    remove(path);
}

FileLock *file_lock(const char *path, Error *error)
{
    FILE *stream = fopen(path, "abe");
    if (stream && flock(fileno(stream), LOCK_EX | LOCK_NB) == 0)
        return (FileLock *)stream;
    error_set(error, "%s: %s", path, stream ? "another window is using it" : strerror(errno));
    file_unlock((FileLock *)stream);
    return NULL;
}

void file_unlock(FileLock *lock)
{
    if (lock)
        fclose((FILE *)lock);
}

bool file_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

Path file_absolute(const char *path)
{
    char *resolved = realpath(path, NULL);
    Path result = path_of(resolved ? resolved : path), here;
    free(resolved);
    return getcwd(here.text, sizeof here.text) ? path_join(here.text, result.text) : result;
}

bool folder_list(const char *path, void (*found)(void *context, const char *name), void *context,
                 Error *error)
{
    DIR *folder = opendir(path);
    if (!folder)
        return fail(error, "%s: cannot open the folder: %s", path, strerror(errno));
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            found(context, entry->d_name);
    closedir(folder);
    return true;
}

bool folder_create(const char *path, Error *error)
{
    return mkdir(path, 0700) == 0 ||
           fail(error, "%s: cannot make the folder: %s", path, strerror(errno));
}

bool folder_takes_code(const char *path)
{
    struct statvfs volume;
    return access(path, W_OK) == 0 && statvfs(path, &volume) == 0 && !(volume.f_flag & ST_NOEXEC);
}
