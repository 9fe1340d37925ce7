#include "core/os/draft.h"

#include "core/os/whole_file.h"
#include "core/os/windows/wide.h"

#include <errno.h>
#include <io.h>
#include <string.h>

static Path follow_links(const char *path)
{
    HANDLE file = wide_open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return path_of(path);
    Wide target;
    DWORD length = GetFinalPathNameByHandleW(file, target.text, PATH_SIZE, 0);
    CloseHandle(file);
    if (!length || length >= PATH_SIZE)
        return path_of(path);
    /* The answer is \\?\C:\… or \\?\UNC\host\…, in which a '/' could not join a name. */
    if (wcsncmp(target.text + 4, L"UNC\\", 4) != 0)
        return wide_to_path(target.text + 4);
    target.text[6] = L'\\';
    return wide_to_path(target.text + 6);
}

bool draft_open(Replacement *replacement, Error *error)
{
    const char *path = replacement->given.text;
    if (file_info(path).is_folder)
        return fail(error, "%s: cannot save: it is not an ordinary file", path);
    replacement->target = follow_links(path);
    replacement->temporary =
        whole_file_fresh_name(path_folder(replacement->target.text).text, ".tmp");
    replacement->stream = _wfopen(wide_path(replacement->temporary.text).text, L"wbN");
    return replacement->stream || fail(error, "%s: cannot save: %s", path, strerror(errno));
}

/* ReplaceFileW carries over the access list and the attributes, but not the other names. */
bool draft_imitate(const Replacement *replacement)
{
    HANDLE file = wide_open_to_ask(replacement->target.text);
    if (file == INVALID_HANDLE_VALUE)
        return true;
    BY_HANDLE_FILE_INFORMATION old;
    bool has_links = GetFileInformationByHandle(file, &old) && old.nNumberOfLinks > 1;
    CloseHandle(file);
    return !has_links;
}

bool draft_close(Replacement *replacement)
{
    FILE *stream = replacement->stream;
    replacement->stream = NULL;
    return fclose(stream) == 0;
}

Swap draft_swap(const Replacement *replacement, Error *error)
{
    Wide from = wide_path(replacement->temporary.text), to = wide_path(replacement->target.text);
    bool exists = file_info(replacement->target.text).exists;
    if (exists &&
        ReplaceFileW(to.text, from.text, NULL, REPLACEFILE_IGNORE_MERGE_ERRORS, NULL, NULL))
        return SWAP_DONE;
    /* With these two, it has got as far as taking the old file away. */
    bool is_old_lost = exists && (GetLastError() == ERROR_UNABLE_TO_MOVE_REPLACEMENT ||
                                  GetLastError() == ERROR_UNABLE_TO_MOVE_REPLACEMENT_2);
    if ((!exists || is_old_lost) && MoveFileExW(from.text, to.text, MOVEFILE_WRITE_THROUGH))
        return SWAP_DONE;
    error_set(error, "%s: cannot save: %s", replacement->given.text, wide_last_error().text);
    return is_old_lost ? SWAP_LOST_OLD : SWAP_REFUSED;
}

FILE *draft_open_target(const char *path, int64_t size)
{
    FILE *stream = _wfopen(wide_path(path).text, L"r+bN");
    if (!stream || size <= _filelengthi64(_fileno(stream))) /* less room would cut the file */
        return stream;
    HANDLE file = (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr)
    FILE_ALLOCATION_INFO room = {.AllocationSize.QuadPart = size};
    if (SetFileInformationByHandle(file, FileAllocationInfo, &room, sizeof room) ||
        GetLastError() != ERROR_DISK_FULL)
        return stream;
    fclose(stream);
    errno = ENOSPC;
    return NULL;
}

bool draft_resize(FILE *stream, int64_t size)
{
    return fflush(stream) == 0 && _chsize_s(_fileno(stream), size) == 0;
}

bool draft_sync(FILE *stream)
{
    return fflush(stream) == 0 && !ferror(stream) && _commit(_fileno(stream)) == 0;
}

/* NTFS journals its folders by itself. */
void draft_sync_folder(const char *path)
{
    (void)path;
}
