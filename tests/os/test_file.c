#include "core/os/file.h"
#include "core/os/subprocess.h"
#include "tests/support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

TEST(a_replacement_changes_nothing_until_it_is_committed)
{
    write_file("a", "old");
    Replacement file;
    Error error;
    ck_assert(replacement_begin(&file, "a", &error));
    fputs("new", file.stream);
    fflush(file.stream);
    ck_assert_str_eq(read_file("a"), "old");
    replacement_abandon(&file);
    ck_assert_str_eq(read_file("a"), "old");
    ck_assert_int_eq(count_files("."), 1);
}

TEST(a_replacement_follows_a_link_and_keeps_the_permissions)
{
    write_file("target", "old");
    ck_assert(chmod("target", 0640) == 0 && symlink("target", "link") == 0);
    Replacement file;
    Error error;
    ck_assert(replacement_begin(&file, "link", &error));
    fputs("new", file.stream);
    ck_assert(replacement_commit(&file, &error));
    struct stat link, target;
    ck_assert(lstat("link", &link) == 0 && S_ISLNK(link.st_mode) && stat("target", &target) == 0);
    ck_assert_int_eq(target.st_mode & 0777, 0640);
    ck_assert_str_eq(read_file("target"), "new");
}

TEST(an_editor_that_is_not_installed_is_reported)
{
    setenv("PATH", "/nowhere", true);
    Error error;
    ck_assert(!process_edit("life.ini", &error));
    assert_contains(error.message, "xdg-open");
}

TEST(a_kill_in_the_middle_of_a_save_leaves_the_old_file_whole)
{
    write_file("a", "old");
    Replacement file;
    Error error;
    int status = 0;
    if (fork() == 0 && replacement_begin(&file, "a", &error) && fputs("new", file.stream) >= 0 &&
        !fflush(file.stream))
        raise(SIGKILL);
    ck_assert(wait(&status) > 0 && WTERMSIG(status) == SIGKILL);
    ck_assert_str_eq(read_file("a"), "old");
}

TEST(a_folder_that_cannot_be_written_to_is_reported)
{
    write_file("a", "old");
    ck_assert(chmod("a", 0666) == 0 && chmod(".", 0555) == 0);
    bool is_root = geteuid() == 0; /* whom nothing is refused */
    ck_assert(!is_root || seteuid(65534) == 0);
    Replacement file;
    Error error;
    ck_assert(!replacement_begin(&file, "a", &error));
    ck_assert((!is_root || seteuid(0) == 0) && chmod(".", 0755) == 0);
    ck_assert_str_eq(error.message, "a: cannot save: Permission denied");
}

TEST(a_program_gets_its_arguments_as_they_are_and_is_stopped_in_time)
{
    static Ending ending;
    Task task = {0};
    ck_assert(process_run((const char *[]){"echo", "a  b;$HOME", NULL}, 60, &ending, &task));
    ck_assert_str_eq(ending.output, "a  b;$HOME\n");
    ck_assert(process_run((const char *[]){"sleep", "600", NULL}, 0.01, &ending, &task) &&
              ending.how == ENDED_BY_TIME);
}
