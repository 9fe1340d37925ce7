#include "process.h"

#include "file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

void process_become(char *const arguments[], Error *error)
{
    execv(arguments[0], arguments);
    error_set(error, "%s: cannot start it: %s", arguments[0], strerror(errno));
}

/* Starts a grandchild, which nobody has to wait for. It reports a failed exec through a pipe that
 * a successful one closes. */
static bool launch(char *const arguments[], Error *error)
{
    int report[2], cause = 0;
    if (pipe2(report, O_CLOEXEC) != 0)
        return fail(error, "cannot start %s: %s", arguments[0], strerror(errno));
    pid_t child = fork();
    if (child == 0) {
        pid_t grandchild = fork();
        if (grandchild > 0)
            _exit(0);
        if (grandchild == 0 && setsid() >= 0)
            execvp(arguments[0], arguments);
        cause = errno;
        _exit(write(report[1], &cause, sizeof cause) < 0);
    }
    cause = child < 0 ? errno : 0;
    close(report[1]);
    if (child > 0 && waitpid(child, NULL, 0) == child && read(report[0], &cause, sizeof cause) <= 0)
        cause = 0;
    close(report[0]);
    return !cause || fail(error, "cannot start %s: %s", arguments[0], strerror(cause));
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
