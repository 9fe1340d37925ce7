#include "core/os/thread.h"
#include "core/os/watch.h"
#include "tests/support/test.h"

#include <fcntl.h>
#include <sys/stat.h>

static void write_with_old_date(const char *path, const char *text)
{
    write_file(path, text);
    ck_assert(utimensat(AT_FDCWD, path, (struct timespec[]){{1000, 0}, {1000, 0}}, 0) == 0);
}

TEST_EACH(a_change_that_keeps_the_size_and_date_is_noticed, 2)
{
    Error error;
    write_with_old_date("a", "old");
    write_with_old_date("b", "new");
    FileInfo before = file_info("a");
    uint64_t state = watch_state_of("a");
    ck_assert_str_eq(read_file("a"), "old");
    ck_assert(file_info_equal(before, file_info("a")) && state == watch_state_of("a"));
    if (_i)
        ck_assert(file_move("b", "a", &error));
    for (int i = 0; !_i && i < 200 && file_info_equal(before, file_info("a")); i++) {
        thread_sleep(0.01); /* a disk's clock moves in steps */
        write_with_old_date("a", "new");
    }
    ck_assert(!file_info_equal(before, file_info("a")) && state != watch_state_of("a"));
}

TEST(new_folders_are_private_and_old_ones_stay_as_they_are)
{
    Error error;
    struct stat old, middle, new;
    umask(022);
    ck_assert(mkdir("old", 0755) == 0 && folder_make("old/middle/new", &error));
    ck_assert(!stat("old", &old) && !stat("old/middle", &middle) && !stat("old/middle/new", &new));
    ck_assert_int_eq(old.st_mode & 0777, 0755);
    ck_assert_int_eq((middle.st_mode | new.st_mode) & 0777, 0700);
}
