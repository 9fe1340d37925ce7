#include "core/os/subprocess.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/os/file.h"
#include "core/os/system.h"
#include "core/os/windows/wide.h"

#include <fcntl.h>
#include <io.h>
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

/* The new process, for the caller to close, or NULL. `output` is optional, and so is the `job` that
 * will hold it and all that it starts. */
static HANDLE start(const char *const arguments[], HANDLE output, HANDLE job, Error *error)
{
    Path line = {""};
    for (int i = 0; arguments[i]; i++)
        append_quoted(&line, arguments[i]);
    Wide command = wide_from(line.text);
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = output ? STARTF_USESTDHANDLES : 0,
                            .hStdOutput = output,
                            .hStdError = output};
    PROCESS_INFORMATION process;
    DWORD flags = CREATE_SUSPENDED | (output ? CREATE_NO_WINDOW : 0);
    if (!CreateProcessW(NULL, command.text, NULL, NULL, TRUE, flags, NULL, NULL, &startup,
                        &process)) {
        error_set(error, "%s: cannot start it: %s", arguments[0], wide_last_error().text);
        return NULL;
    }
    if (job)
        AssignProcessToJobObject(job, process.hProcess);
    ResumeThread(process.hThread);
    CloseHandle(process.hThread);
    return process.hProcess;
}

void process_become(char *const arguments[], Error *error)
{
    HANDLE process = start((const char *const *)arguments, NULL, NULL, error);
    if (!process)
        return;
    DWORD status = 1;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    ExitProcess(status);
}

/* False if there was none. */
static bool collect_output(HANDLE input, Ending *ending)
{
    char chunk[4096];
    DWORD count = 0;
    if (!PeekNamedPipe(input, NULL, 0, NULL, &count, NULL) || !count ||
        !ReadFile(input, chunk, MIN(count, (DWORD)sizeof chunk), &count, NULL))
        return false;
    size_t used = strlen(ending->output);
    memcpy(ending->output + used, chunk, MIN(count, sizeof ending->output - 1 - used));
    return true;
}

static bool await_end(HANDLE process, HANDLE input, double deadline, Ending *ending, Task *task)
{
    for (;;) {
        bool has_ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
        if (!collect_output(input, ending)) {
            if (has_ended)
                return true;
            WaitForSingleObject(process, 5);
        }
        bool is_wanted = task_poll(task, PROGRESS_UNKNOWN);
        if (!is_wanted || system_clock() > deadline) {
            TerminateProcess(process, 1);
            WaitForSingleObject(process, INFINITE);
            ending->how = ENDED_BY_TIME;
            return is_wanted;
        }
    }
}

bool process_run(const char *const arguments[], double seconds, Ending *ending, Task *task)
{
    *ending = (Ending){.how = ENDED_BY_ITSELF};
    HANDLE input, output;
    if (!CreatePipe(&input, &output, NULL, 0))
        return fail(&task->error, "cannot start %s: %s", arguments[0], wide_last_error().text);
    SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    HANDLE job = CreateJobObjectW(NULL, NULL),
           process = start(arguments, output, job, &task->error);
    CloseHandle(output);
    bool has_run = process && await_end(process, input, system_clock() + seconds, ending, task);
    if (ending->how == ENDED_BY_TIME)
        TerminateJobObject(job, 1);
    CloseHandle(job);
    DWORD status = 1;
    if (process) {
        GetExitCodeProcess(process, &status);
        CloseHandle(process);
    }
    CloseHandle(input);
    ending->status = (int)status;
    if (status >> 30 == 3) /* the severity of an exception */
        ending->how = ENDED_BY_CRASH;
    return has_run;
}

static void (*_Atomic report_crash)(const char *kind);

static LONG WINAPI take_crash(EXCEPTION_POINTERS *crash)
{
    DWORD code = crash->ExceptionRecord->ExceptionCode;
    report_crash(code == EXCEPTION_ACCESS_VIOLATION     ? "an access violation"
                 : code == EXCEPTION_INT_DIVIDE_BY_ZERO ? "a division by zero"
                 : code == EXCEPTION_STACK_OVERFLOW     ? "a stack overflow"
                                                        : "an exception");
    return EXCEPTION_EXECUTE_HANDLER;
}

void process_catch_crashes(void (*report)(const char *kind))
{
    report_crash = report;
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    SetThreadStackGuarantee(&(ULONG){1 << 16});
    SetUnhandledExceptionFilter(take_crash);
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
    if (_fileno(stdin) >= 0 && !file_is_terminal(stdin))
        _setmode(_fileno(stdin), _O_BINARY);
}
