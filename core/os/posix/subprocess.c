#include "core/os/subprocess.h"

#include "core/base/basics.h"
#include "core/os/file.h"
#include "core/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

void process_become(char *const arguments[], Error *error)
{
    execv(arguments[0], arguments);
    error_set(error, "%s: cannot start it: %s", arguments[0], strerror(errno));
}

/* A parent can pass on that SIGCHLD is ignored, and the system then discards how children end. */
static void care_for_children(void)
{
    struct sigaction old;
    if (sigaction(SIGCHLD, NULL, &old) == 0 && old.sa_handler == SIG_IGN)
        signal(SIGCHLD, SIG_DFL);
}

/* In a group of its own, so that what it starts can be stopped with it. Returns an errno. */
static int spawn(const char *const arguments[], int output, pid_t *child)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    care_for_children();
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    char *const *unchanged; /* POSIX promises that, but cannot say so in its prototype */
    memcpy(&unchanged, &arguments, sizeof unchanged);
    int cause = posix_spawnp(child, arguments[0], &files, &attributes, unchanged, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return cause;
}

/* Waits a little for output. False once there can be no more. */
static bool collect_output(int input, Ending *ending)
{
    char chunk[4096];
    if (poll(&(struct pollfd){input, POLLIN, 0}, 1, 20) <= 0)
        return true;
    ssize_t count = read(input, chunk, sizeof chunk);
    size_t used = strlen(ending->output);
    if (count > 0)
        memcpy(ending->output + used, chunk, MIN((size_t)count, sizeof ending->output - 1 - used));
    return count > 0;
}

bool process_run(const char *const arguments[], double seconds, Ending *ending, Task *task)
{
    *ending = (Ending){.how = ENDED_BY_ITSELF};
    int ends[2], status = 0;
    if (pipe2(ends, O_CLOEXEC) != 0)
        return fail(&task->error, "cannot start %s: %s", arguments[0], strerror(errno));
    pid_t child;
    int cause = spawn(arguments, ends[1], &child);
    close(ends[1]);
    bool is_wanted =
        !cause || fail(&task->error, "cannot start %s: %s", arguments[0], strerror(cause));
    for (double deadline = system_clock() + seconds; is_wanted;) {
        if (!collect_output(ends[0], ending)) {
            pid_t ended = waitpid(child, &status, WNOHANG);
            if (ended < 0)
                is_wanted = fail(&task->error, "cannot tell how %s ended: %s", arguments[0],
                                 strerror(errno));
            if (ended)
                break;
            usleep(200);
        }
        is_wanted = task_poll(task, PROGRESS_UNKNOWN);
        if (!is_wanted || system_clock() > deadline) {
            kill(-child, SIGKILL);
            waitpid(child, &status, 0);
            ending->how = ENDED_BY_TIME;
            break;
        }
    }
    close(ends[0]);
    if (WIFSIGNALED(status) && ending->how == ENDED_BY_ITSELF)
        ending->how = ENDED_BY_CRASH;
    ending->status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return is_wanted;
}

static void (*_Atomic report_crash)(const char *kind);

static void take_crash(int number)
{
    report_crash(number == SIGSEGV   ? "a segmentation fault"
                 : number == SIGBUS  ? "a bus error"
                 : number == SIGFPE  ? "a division by zero"
                 : number == SIGABRT ? "an abort"
                                     : "an illegal instruction");
}

void process_catch_crashes(void (*report)(const char *kind))
{
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP};
    enum { STACK_SIZE = 1 << 18 };
    report_crash = report;
    sigaltstack(&(stack_t){.ss_sp = system_pages_new(STACK_SIZE), .ss_size = STACK_SIZE}, NULL);
    for (int i = 0; i < LENGTH(signals); i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = take_crash, .sa_flags = SA_ONSTACK},
                  NULL);
}

/* An opener that finds no editor ends at once, and one that does may last as long as the editor, so
 * its end is awaited for a second only. Returns its exit status, 0 if it runs on, or minus errno.
 */
static int start_and_listen(char *const arguments[])
{
    pid_t program = fork();
    if (program == 0 && setsid() >= 0)
        execvp(arguments[0], arguments);
    if (program <= 0)
        return -errno;
    int status = 0;
    for (int i = 0; i < 100 && waitpid(program, &status, WNOHANG) == 0; i++)
        poll(NULL, 0, 10);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

/* Starts a grandchild, which nobody has to wait for. The first word through the pipe is its own if
 * the exec fails, and else the child's. */
static bool launch(char *const arguments[], Error *error)
{
    int report[2];
    if (pipe2(report, O_CLOEXEC) != 0)
        return fail(error, "cannot start %s: %s", arguments[0], strerror(errno));
    care_for_children();
    pid_t child = fork();
    int outcome = child < 0 ? -errno : 0;
    if (child == 0) {
        outcome = start_and_listen(arguments);
        _exit(write(report[1], &outcome, sizeof outcome) < 0);
    }
    close(report[1]);
    if (child > 0 && waitpid(child, NULL, 0) == child &&
        read(report[0], &outcome, sizeof outcome) <= 0)
        outcome = 0;
    close(report[0]);
    if (outcome < 0)
        return fail(error, "cannot start %s: %s", arguments[0], strerror(-outcome));
    return !outcome || fail(error, "%s found no editor for it", arguments[0]);
}

bool process_edit(const char *path, Error *error)
{
    char opener[] = "xdg-open";
    Path file = file_absolute(path);
    return launch((char *[]){opener, file.text, NULL}, error);
}

void process_decode_arguments(int *count, char ***arguments) // NOLINT(*-non-const-parameter)
{
    (void)count;
    (void)arguments;
}
