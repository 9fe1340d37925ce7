#include "core/os/file.h"

#include "core/os/whole_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>

#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

FileInfo file_info(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileInfo){0};
    uint64_t modified =
        (uint64_t)status.st_mtim.tv_sec * 1000000000 + (uint64_t)status.st_mtim.tv_nsec;
    return (FileInfo){true, S_ISDIR(status.st_mode), status.st_size, (int64_t)modified};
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
    return mkdir(path, 0777) == 0 ||
           fail(error, "%s: cannot make the folder: %s", path, strerror(errno));
}

bool folder_takes_code(const char *path)
{
    struct statvfs volume;
    return access(path, W_OK) == 0 && statvfs(path, &volume) == 0 && !(volume.f_flag & ST_NOEXEC);
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static Path follow_links(const char *path)
{
    Path target = path_of(path), link;
    for (int hops = 0; hops < 40; hops++) {
        ssize_t length = readlink(target.text, link.text, sizeof link.text - 1);
        if (length < 0)
            break;
        link.text[length] = '\0';
        target = path_join(path_folder(target.text).text, link.text);
    }
    return target;
}

static bool cannot_save(Replacement *replacement, int cause, Error *error)
{
    replacement_abandon(replacement);
    return fail(error, "%s: cannot save: %s", replacement->given.text, strerror(cause));
}

bool replacement_begin(Replacement *replacement, const char *path, Error *error)
{
    *replacement = (Replacement){.given = path_of(path), .target = follow_links(path)};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return fail(error, "%s: cannot save: it is not an ordinary file", path);
    if (exists && access(path, W_OK) != 0)
        return cannot_save(replacement, errno, error);

    Path temporary = whole_file_fresh_name(path_folder(replacement->target.text).text, ".tmp");
    replacement->stream = fopen(temporary.text, "wbxe");
    if (!replacement->stream)
        return cannot_save(replacement, errno, error);
    replacement->temporary = temporary;
    if (exists) /* best effort: some file systems have no permissions */
        fchmod(fileno(replacement->stream), old.st_mode & 07777);
    return true;
}

/* Makes a rename in the folder survive a power cut. */
static void sync_folder(const char *path)
{
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool replacement_commit(Replacement *replacement, Error *error)
{
    FILE *stream = replacement->stream;
    if (fflush(stream) != 0 || ferror(stream) || fsync(fileno(stream)) != 0)
        return cannot_save(replacement, errno, error);
    replacement->stream = NULL;
    if (fclose(stream) != 0 || rename(replacement->temporary.text, replacement->target.text) != 0)
        return cannot_save(replacement, errno, error);
    sync_folder(path_folder(replacement->target.text).text);
    return true;
}

void replacement_abandon(Replacement *replacement)
{
    if (replacement->stream)
        fclose(replacement->stream);
    if (replacement->temporary.text[0])
        unlink(replacement->temporary.text);
}
