#include "process.h"

#include "str.h"
#include "wide.h"

#include <shellapi.h>
#include <stdlib.h>
#include <string.h>

/* Adds an argument so that CommandLineToArgvW gives it back: backslashes count double, but only
 * in front of a quote. */
static void append_quoted(Path *line, const char *argument)
{
    str_append(line->text, PATH_SIZE, "\"");
    for (; *argument; argument++) {
        char after_backslashes = argument[strspn(argument, "\\")];
        bool escaped = after_backslashes == '"' || after_backslashes == '\0';
        str_append(line->text, PATH_SIZE, "%s%c", escaped ? "\\" : "", *argument);
    }
    str_append(line->text, PATH_SIZE, "\" ");
}

/* The new process, for the caller to close, or NULL. */
static HANDLE start(char *const arguments[], Error *error)
{
    Path line = {""};
    for (int i = 0; arguments[i]; i++)
        append_quoted(&line, arguments[i]);
    Wide command = wide_from(line.text);
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION process;
    if (!CreateProcessW(NULL, command.text, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &process)) {
        error_set(error, "%s: cannot start it: %s", arguments[0], wide_last_error().text);
        return NULL;
    }
    CloseHandle(process.hThread);
    return process.hProcess;
}

void process_become(char *const arguments[], Error *error)
{
    HANDLE process = start(arguments, error);
    if (!process)
        return;
    DWORD status = 1;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    ExitProcess(status);
}

bool process_edit(const char *path, Error *error)
{
    HINSTANCE result = ShellExecuteW(NULL, L"edit", wide_from(path).text, NULL, NULL, SW_SHOW);
    return (INT_PTR)result > 32 ||
           fail(error, "cannot start an editor: %s", wide_last_error().text);
}

void process_decode_arguments(int *count, char ***arguments)
{
    int wide_count;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &wide_count);
    char **decoded = wide ? calloc((size_t)wide_count + 1, sizeof *decoded) : NULL;
    if (decoded) {
        for (*count = 0; *count < wide_count; ++*count)
            if (!(decoded[*count] = str_duplicate(wide_to_path(wide[*count]).text)))
                break;
        *arguments = decoded;
    }
    LocalFree(wide);
    SetConsoleOutputCP(CP_UTF8);
}
