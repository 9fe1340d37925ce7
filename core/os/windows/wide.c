#include "core/os/windows/wide.h"

#include "core/base/str.h"

Wide wide_from(const char *text)
{
    Wide wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, PATH_SIZE))
        wide.text[0] = L'\0';
    return wide;
}

Path wide_to_path(const wchar_t *text)
{
    Path path;
    if (!WideCharToMultiByte(CP_UTF8, 0, text, -1, path.text, PATH_SIZE, NULL, NULL))
        path.text[0] = '\0';
    return path;
}

Wide wide_path(const char *path)
{
    enum { MAX_USUAL = MAX_PATH - 12, MAX_PREFIX = 8 }; /* a folder leaves room for an 8.3 name */
    Wide given = wide_from(path), full, prefixed;
    DWORD length = GetFullPathNameW(given.text, PATH_SIZE, full.text, NULL);
    if (length < MAX_USUAL || length >= PATH_SIZE - MAX_PREFIX)
        return given;
    if (wcsncmp(full.text, L"\\\\?\\", 4) == 0)
        return full;
    bool is_remote = full.text[0] == L'\\';
    wcscpy(prefixed.text, is_remote ? L"\\\\?\\UNC" : L"\\\\?\\");
    wcscat(prefixed.text, full.text + is_remote);
    return prefixed;
}

HANDLE wide_open_to_ask(const char *path)
{
    return CreateFileW(wide_path(path).text, FILE_READ_ATTRIBUTES,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

Path wide_last_error(void)
{
    Wide words = {L"unknown error"};
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, GetLastError(),
                   0, words.text, PATH_SIZE, NULL);
    Path text = wide_to_path(words.text);
    return path_of(str_trim(text.text));
}
