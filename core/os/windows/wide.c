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

Path wide_last_error(void)
{
    Wide words = {L"unknown error"};
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, GetLastError(),
                   0, words.text, PATH_SIZE, NULL);
    Path text = wide_to_path(words.text);
    return path_of(str_trim(text.text));
}
