#include "tests/desktop/display.h"

#include "core/base/str.h"
#include "tests/support/test.h"

#include <SDL.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t program_start(const char *command)
{
    pid_t program = fork();
    if (program == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        setpgid(0, 0); /* or Check would kill it before it has tidied up */
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(EXIT_FAILURE);
    }
    ck_assert_int_gt(program, 0);
    return program;
}

bool program_succeeds(pid_t program)
{
    int status;
    return waitpid(program, &status, 0) == program && status == 0;
}

pid_t display_start(void)
{
    int ends[2];
    char command[128], name[16] = ":";
    ck_assert(pipe(ends) == 0);
    str_format(command, sizeof command,
               "exec Xvfb -displayfd %d -screen 0 1280x800x24 -noreset -extension GLX 2>/dev/null",
               ends[1]);
    pid_t server = program_start(command);
    close(ends[1]);
    FILE *news = fdopen(ends[0], "r");
    ck_assert_msg(fgets(name + 1, sizeof name - 1, news), "Xvfb does not start");
    fclose(news);
    setenv("DISPLAY", str_trim(name), true);
    setenv("SDL_VIDEODRIVER", "x11", true);
    return server;
}

void display_start_with_sdl(void)
{
    display_start();
    ck_assert_msg(SDL_Init(SDL_INIT_VIDEO) == 0, "%s", SDL_GetError());
}

const char *long_text(size_t size)
{
    enum { LINE = 1000 };
    static char *text;
    free(text);
    text = malloc(size + LINE + 1);
    ck_assert(text);
    memset(text, 'o', size);
    for (size_t at = 0; at < size; at += LINE)
        text[at + (size_t)sprintf(text + at, "\n\n%zu", at)] = ' ';
    text[size] = '\0';
    return text;
}
