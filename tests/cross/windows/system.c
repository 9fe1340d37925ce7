/* What core/os must get right on Windows. Usage: system, in an empty folder, with the bytes
 * 0D 0A 1A 41 as its input. It starts itself again as "system parent" and "system child". */
#include "core/os/system.h"
#include "core/base/str.h"
#include "core/os/subprocess.h"
#include "core/os/thread.h"
#include "core/os/whole_file.h"
#include "core/os/windows/wide.h"
#include "frontend/desktop/ending.h"

#include <stdlib.h>
#include <string.h>

static Task task;

static void require(bool holds, const char *what)
{
    printf("%s: %s\n", holds ? "ok" : "FAILED", what);
    if (holds)
        return;
    puts(task.error.message);
    exit(EXIT_FAILURE);
}

static bool save(const char *path, const char *text)
{
    Replacement file;
    if (!replacement_begin(&file, path, &task.error))
        return false;
    fputs(text, file.stream);
    return replacement_commit(&file, &task.error);
}

static bool holds(const char *path, const char *text)
{
    Bytes bytes;
    Error ignored;
    bool is_equal = whole_file_read(path, &bytes, &ignored) && bytes.size == strlen(text) &&
                    strcmp(bytes.data, text) == 0;
    free(bytes.data);
    return is_equal;
}

static DWORD planned_error;
static bool blocks_name;

/* As Windows does when it cannot rename the new file, after it has taken away the old one. */
static BOOL WINAPI fail_to_replace(LPCWSTR old, LPCWSTR new, LPCWSTR backup, DWORD flags,
                                   void *unused, void *reserved)
{
    (void)new, (void)backup, (void)flags, (void)unused, (void)reserved;
    DeleteFileW(old);
    if (blocks_name)
        CreateDirectoryW(old, NULL);
    SetLastError(planned_error);
    return FALSE;
}

/* Calls to a DLL go through a pointer of this name. */
extern __typeof__(&ReplaceFileW) __imp_ReplaceFileW; // NOLINT(*-reserved-identifier, cert-dcl*)

static void try_lost_files(void)
{
    __typeof__(&ReplaceFileW) real = __imp_ReplaceFileW;
    VirtualProtect(&__imp_ReplaceFileW, sizeof real, PAGE_READWRITE, &(DWORD){0});
    __imp_ReplaceFileW = fail_to_replace;
    for (planned_error = 1176; planned_error <= 1177; planned_error++) {
        blocks_name = false;
        require(save("lost", "old") && save("lost", "new") && holds("lost", "new"),
                "a save goes on when the old file is gone");
        blocks_name = true;
        require(!save("lost", "newer") && holds("rescued-1-lost", "newer") &&
                    strstr(task.error.message, "rescued-1-lost"),
                "or else the only copy is kept, and named");
        file_remove("lost");
        file_remove("rescued-1-lost");
    }
    __imp_ReplaceFileW = real;
}

static void try_files(void)
{
    require(save("a", "old"), "a file is saved");
    FileInfo before = file_info("a");
    require(file_info_equal(before, file_info("a")) && save("a", "new") &&
                before.identity != file_info("a").identity,
            "a file is told from the one that it has replaced");
    require(CreateHardLinkW(L"b", L"a", NULL) && save("a", "longer") && holds("b", "longer") &&
                !file_info("rescued-1-a").exists,
            "hard links stay together");

    Path deep = {""};
    for (int i = 0; i < 30; i++)
        str_append(deep.text, PATH_SIZE, "%sfolder-%03d", i ? "/" : "", i);
    Path file = path_join(deep.text, "../a");
    require(wcsncmp(wide_path(file.text).text, L"\\\\?\\", 4) == 0 && /* Wine would not insist */
                folder_make(deep.text, &task.error) && save(file.text, "old") &&
                save(file.text, "new") && holds(file.text, "new"),
            "a path may be longer than 260 characters");
}

static bool is_locked(const char *path)
{
    Error ignored;
    FileLock *lock = file_lock(path, &ignored);
    file_unlock(lock);
    return !lock;
}

static bool until_child_runs(void *unused, double progress)
{
    (void)unused, (void)progress;
    return !file_info("running").exists;
}

static bool run_self(const char *role, Task *with)
{
    static Ending ending;
    Path self = system_program();
    return process_run((const char *[]){self.text, role, NULL}, 60, &ending, with);
}

/* The parent starts its child as a compiler does, with no job of its own. */
static void play(const char *role)
{
    Wide command = wide_from("system child"), self = wide_from(system_program().text);
    if (strcmp(role, "parent") == 0)
        CreateProcessW(self.text, command.text, NULL, NULL, FALSE, 0, NULL, NULL,
                       &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW)}, &(PROCESS_INFORMATION){0});
    else if (file_lock("lock", &task.error))
        save("running", "");
    thread_sleep(30);
}

static void try_processes(void)
{
    run_self("parent", &(Task){.poll = until_child_runs});
    for (int i = 0; i < 100 && is_locked("lock"); i++)
        thread_sleep(0.05);
    require(file_info("running").exists && !is_locked("lock"),
            "a program's children are stopped with it");
}

static void save_work(void *is_expected)
{
    require(*(bool *)is_expected, "work is saved when the session ends");
    fflush(stdout);
}

static void end_session(void)
{
    bool is_expected = false;
    ending_watch(save_work, &is_expected);
    HWND window = FindWindowW(L"LifeEnding", NULL);
    require(SendMessageW(window, WM_QUERYENDSESSION, 0, 0), "logging out is not held up");
    SendMessageW(window, WM_ENDSESSION, FALSE, 0);
    is_expected = true;
    SendMessageW(window, WM_ENDSESSION, TRUE, 0);
}

int main(int count, char **arguments)
{
    process_decode_arguments(&count, &arguments);
    if (count > 1) {
        play(arguments[1]);
        return EXIT_SUCCESS;
    }
    char input[8] = "";
    require(fread(input, 1, sizeof input, stdin) == 4 && strcmp(input, "\r\n\x1A\x41") == 0,
            "input is read as bytes");
    try_files();
    try_lost_files();
    try_processes();
    end_session();
    require(false, "the session's end ends the process");
}
