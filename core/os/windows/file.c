#include "core/os/file.h"

#include "core/os/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <sys/stat.h>

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

FileInfo file_info(const char *path)
{
    HANDLE file = wide_open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return (FileInfo){0};
    BY_HANDLE_FILE_INFORMATION facts = {0};
    FILE_BASIC_INFO times = {0};
    GetFileInformationByHandle(file, &facts);
    GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    CloseHandle(file);
    return (FileInfo){.exists = true,
                      .is_folder = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0,
                      .size = (int64_t)join_halves(facts.nFileSizeHigh, facts.nFileSizeLow),
                      .modified = times.LastWriteTime.QuadPart,
                      .touched = times.ChangeTime.QuadPart,
                      .identity = join_halves(facts.nFileIndexHigh, facts.nFileIndexLow)};
}

FILE *file_open(const char *path, Error *error)
{
    FILE *stream = _wfopen(wide_path(path).text, L"rbN");
    if (!stream)
        error_set(error, "%s: cannot open it: %s", path,
                  file_info(path).is_folder ? "it is a folder" : strerror(errno));
    return stream;
}

FILE *file_create(const char *path, Error *error)
{
    int file =
        _wopen(wide_path(path).text, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT,
               _S_IREAD | _S_IWRITE);
    FILE *stream = file >= 0 ? _fdopen(file, "wb") : NULL;
    if (!stream)
        error_set(error, "%s: cannot create it: %s", path, strerror(errno));
    return stream;
}

bool file_move(const char *from, const char *to, Error *error)
{
    return MoveFileExW(wide_path(from).text, wide_path(to).text, MOVEFILE_REPLACE_EXISTING) ||
           fail(error, "%s: cannot replace it: %s", to, wide_last_error().text);
}

void file_remove(const char *path)
{
    if (!DeleteFileW(wide_path(path).text))
        RemoveDirectoryW(wide_path(path).text);
}

FileLock *file_lock(const char *path, Error *error)
{
    HANDLE file = CreateFileW(wide_path(path).text, GENERIC_WRITE, FILE_SHARE_DELETE, NULL,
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
    HANDLE search = FindFirstFileW(wide_path(path_join(path, "*").text).text, &entry);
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
    return CreateDirectoryW(wide_path(path).text, NULL) ||
           fail(error, "%s: cannot make the folder: %s", path, wide_last_error().text);
}

bool folder_takes_code(const char *path)
{
    return file_info(path).is_folder;
}
