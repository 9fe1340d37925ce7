#include "core/os/subprocess.h"
#include "tests/support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static Ending ending;
static Task task;

TEST(a_program_gets_its_arguments_as_they_are_and_is_stopped_in_time)
{
    ck_assert(process_run((const char *[]){"echo", "a  b;$HOME", NULL}, 60, &ending, &task));
    ck_assert_str_eq(ending.output, "a  b;$HOME\n");
    ck_assert(process_run((const char *[]){"sleep", "600", NULL}, 0.01, &ending, &task) &&
              ending.how == ENDED_BY_TIME);
}

TEST(a_failure_is_seen_even_with_sigchld_ignored)
{
    signal(SIGCHLD, SIG_IGN);
    ck_assert(process_run((const char *[]){"sh", "-c", "exit 3", NULL}, 60, &ending, &task));
    ck_assert_int_eq(ending.status, 3);
}

TEST_EACH(an_editor_that_is_not_installed_is_reported, 2)
{
    signal(SIGCHLD, _i ? SIG_IGN : SIG_DFL);
    setenv("PATH", "/nowhere", true);
    ck_assert(!process_edit("life.ini", &task.error));
    assert_contains(task.error.message, "xdg-open");
}

TEST(an_opener_that_starts_and_then_fails_is_reported)
{
    setenv("PATH", ".", true);
    ck_assert(symlink("/bin/false", "xdg-open") == 0);
    ck_assert(!process_edit("life.ini", &task.error));
    assert_contains(task.error.message, "xdg-open found no editor");
    ck_assert(unlink("xdg-open") == 0 && symlink("/bin/true", "xdg-open") == 0);
    ck_assert(process_edit("life.ini", &task.error));
}
