#include "core/os/file.h"

#include "core/os/whole_file.h"
#include "core/os/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <sys/stat.h>

static int64_t join_halves(DWORD high, DWORD low)
{
    return (int64_t)((uint64_t)high << 32 | low);
}

FileInfo file_info(const char *path)
{
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!GetFileAttributesExW(wide_from(path).text, GetFileExInfoStandard, &data))
        return (FileInfo){0};
    return (FileInfo){
        true, (data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0,
        join_halves(data.nFileSizeHigh, data.nFileSizeLow),
        join_halves(data.ftLastWriteTime.dwHighDateTime, data.ftLastWriteTime.dwLowDateTime)};
}

FILE *file_open(const char *path, Error *error)
{
    FILE *stream = _wfopen(wide_from(path).text, L"rbN");
    if (!stream)
        error_set(error, "%s: cannot open it: %s", path,
                  file_info(path).is_folder ? "it is a folder" : strerror(errno));
    return stream;
}

FILE *file_create(const char *path, Error *error)
{
    int file =
        _wopen(wide_from(path).text, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT,
               _S_IREAD | _S_IWRITE);
    FILE *stream = file >= 0 ? _fdopen(file, "wb") : NULL;
    if (!stream)
        error_set(error, "%s: cannot create it: %s", path, strerror(errno));
    return stream;
}

bool file_move(const char *from, const char *to, Error *error)
{
    return MoveFileExW(wide_from(from).text, wide_from(to).text, MOVEFILE_REPLACE_EXISTING) ||
           fail(error, "%s: cannot replace it: %s", to, wide_last_error().text);
}

void file_remove(const char *path)
{
    if (!DeleteFileW(wide_from(path).text))
        RemoveDirectoryW(wide_from(path).text);
}

FileLock *file_lock(const char *path, Error *error)
{
    HANDLE file = CreateFileW(wide_from(path).text, GENERIC_WRITE, FILE_SHARE_DELETE, NULL,
                              OPEN_ALWAYS, 0, NULL);
    if (file != INVALID_HANDLE_VALUE)
        return file;
    error_set(error, "%s: %s", path, wide_last_error().text);
    return NULL;
}

void file_unlock(FileLock *lock)
{
    if (lock)
        CloseHandle(lock);
}

bool file_is_terminal(FILE *stream)
{
    return _isatty(_fileno(stream));
}

Path file_absolute(const char *path)
{
    Wide full;
    DWORD length = GetFullPathNameW(wide_from(path).text, PATH_SIZE, full.text, NULL);
    return length && length < PATH_SIZE ? wide_to_path(full.text) : path_of(path);
}

bool folder_list(const char *path, void (*found)(void *context, const char *name), void *context,
                 Error *error)
{
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_from(path_join(path, "*").text).text, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return fail(error, "%s: cannot open the folder: %s", path, wide_last_error().text);
    do {
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0)
            found(context, wide_to_path(entry.cFileName).text);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

bool folder_create(const char *path, Error *error)
{
    return CreateDirectoryW(wide_from(path).text, NULL) ||
           fail(error, "%s: cannot make the folder: %s", path, wide_last_error().text);
}

bool folder_takes_code(const char *path)
{
    return file_info(path).is_folder;
}

static Path follow_links(const char *path)
{
    HANDLE file = CreateFileW(wide_from(path).text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                              OPEN_EXISTING, 0, NULL);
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

bool replacement_begin(Replacement *replacement, const char *path, Error *error)
{
    *replacement = (Replacement){.given = path_of(path), .target = follow_links(path)};
    replacement->temporary =
        whole_file_fresh_name(path_folder(replacement->target.text).text, ".tmp");
    replacement->stream = _wfopen(wide_from(replacement->temporary.text).text, L"wbN");
    return replacement->stream || fail(error, "%s: cannot save: %s", path, strerror(errno));
}

static bool move_into_place(const Replacement *replacement)
{
    Wide from = wide_from(replacement->temporary.text), to = wide_from(replacement->target.text);
    if (file_info(replacement->target.text).exists) /* this call keeps the permissions */
        return ReplaceFileW(to.text, from.text, NULL, REPLACEFILE_IGNORE_MERGE_ERRORS, NULL, NULL);
    return MoveFileExW(from.text, to.text, MOVEFILE_WRITE_THROUGH);
}

bool replacement_commit(Replacement *replacement, Error *error)
{
    FILE *stream = replacement->stream;
    bool written = fflush(stream) == 0 && !ferror(stream) && _commit(_fileno(stream)) == 0;
    written = fclose(stream) == 0 && written;
    replacement->stream = NULL;
    if (written && move_into_place(replacement))
        return true;
    error_set(error, "%s: cannot save: %s", replacement->given.text,
              written ? wide_last_error().text : strerror(errno));
    replacement_abandon(replacement);
    return false;
}

void replacement_abandon(Replacement *replacement)
{
    if (replacement->stream)
        fclose(replacement->stream);
    file_remove(replacement->temporary.text);
}
