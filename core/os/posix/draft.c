#include "core/os/draft.h"

#include "core/base/str.h"
#include "core/os/whole_file.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/limits.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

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

static Path hidden_name(const Replacement *replacement)
{
    return whole_file_fresh_name(path_folder(replacement->target.text).text, ".tmp");
}

/* Closes the file, if it cannot have a stream. */
static FILE *stream_of(int file)
{
    FILE *stream = file >= 0 ? fdopen(file, "wb") : NULL;
    if (file >= 0 && !stream)
        close(file);
    return stream;
}

/* A file without a name vanishes with the process, however that ends. Not every disk has them. */
static int create(Replacement *replacement, mode_t mode)
{
    int file =
        open(path_folder(replacement->target.text).text, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
    if (file >= 0)
        return file;
    replacement->temporary = hidden_name(replacement);
    return open(replacement->temporary.text, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
}

bool draft_open(Replacement *replacement, Error *error)
{
    const char *path = replacement->given.text;
    replacement->target = follow_links(path);
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return fail(error, "%s: cannot save: it is not an ordinary file", path);
    if (!exists || access(path, W_OK) == 0)
        replacement->stream = stream_of(create(replacement, exists ? 0600 : 0666));
    return replacement->stream || fail(error, "%s: cannot save: %s", path, strerror(errno));
}

/* Access lists are among them. The draft may have inherited one from the folder. */
static bool copy_attributes(const char *from, int to)
{
    char names[XATTR_LIST_MAX], value[XATTR_SIZE_MAX];
    fremovexattr(to, "system.posix_acl_access");
    ssize_t length = listxattr(from, names, sizeof names);
    for (const char *name = names; name < names + MAX(length, 0); name += strlen(name) + 1) {
        ssize_t size = getxattr(from, name, value, sizeof value);
        if (size < 0 || fsetxattr(to, name, value, (size_t)size, 0) != 0)
            return false;
    }
    return true;
}

/* A disk without owners or permissions refuses to set them, so only the outcome counts. */
bool draft_imitate(const Replacement *replacement)
{
    int draft = fileno(replacement->stream);
    struct stat old, new;
    if (stat(replacement->target.text, &old) != 0)
        return true;
    bool has_attributes = copy_attributes(replacement->target.text, draft);
    if (fchown(draft, old.st_uid, old.st_gid) == 0 || fchown(draft, (uid_t)-1, old.st_gid) == 0)
        fchmod(draft, old.st_mode & 07777);
    return has_attributes && old.st_nlink <= 1 && fstat(draft, &new) == 0 &&
           new.st_uid == old.st_uid &&new.st_gid == old.st_gid &&new.st_mode == old.st_mode;
}

bool draft_close(Replacement *replacement)
{
    FILE *stream = replacement->stream;
    if (!replacement->temporary.text[0]) {
        char nameless[64];
        str_format(nameless, sizeof nameless, "/proc/self/fd/%d", fileno(stream));
        replacement->temporary = hidden_name(replacement);
        if (linkat(AT_FDCWD, nameless, AT_FDCWD, replacement->temporary.text, AT_SYMLINK_FOLLOW))
            return false;
    }
    replacement->stream = NULL;
    return fclose(stream) == 0;
}

Swap draft_swap(const Replacement *replacement, Error *error)
{
    if (rename(replacement->temporary.text, replacement->target.text) == 0)
        return SWAP_DONE;
    error_set(error, "%s: cannot save: %s", replacement->given.text, strerror(errno));
    return SWAP_REFUSED;
}

FILE *draft_open_target(const char *path, int64_t size)
{
    FILE *stream = stream_of(open(path, O_WRONLY | O_CLOEXEC));
    if (!stream || fallocate(fileno(stream), FALLOC_FL_KEEP_SIZE, 0, size) == 0 ||
        (errno != ENOSPC && errno != EDQUOT)) /* some disks cannot set room aside */
        return stream;
    int cause = errno;
    fclose(stream);
    errno = cause;
    return NULL;
}

bool draft_resize(FILE *stream, int64_t size)
{
    return fflush(stream) == 0 && ftruncate(fileno(stream), size) == 0;
}

bool draft_sync(FILE *stream)
{
    return fflush(stream) == 0 && !ferror(stream) && fsync(fileno(stream)) == 0;
}

void draft_sync_folder(const char *path)
{
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}
