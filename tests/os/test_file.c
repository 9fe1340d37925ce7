#include "file.h"
#include "subprocess.h"
#include "test.h"

#include <stdlib.h>
#include <sys/stat.h>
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
