#include "core/os/file.h"
#include "tests/os/mishap.h"
#include "tests/support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

enum { SOMEONE = 4001, SOMEONE_ELSE = 4002, THEIR_GROUP = 4003 };

static Error error;

static bool save(const char *path, const char *text)
{
    Replacement file;
    if (!replacement_begin(&file, path, &error))
        return false;
    fputs(text, file.stream);
    return replacement_commit(&file, &error);
}

static struct stat status_of(const char *path)
{
    struct stat status;
    ck_assert(lstat(path, &status) == 0);
    return status;
}

static bool holds(const char *path, const char *text)
{
    return file_info(path).exists && file_info(path).size == (int64_t)strlen(text) &&
           strcmp(read_file(path), text) == 0;
}

TEST(a_replacement_changes_nothing_until_it_is_committed)
{
    write_file("a", "old");
    Replacement file;
    ck_assert(replacement_begin(&file, "a", &error));
    fputs("new", file.stream);
    fflush(file.stream);
    ck_assert_str_eq(read_file("a"), "old");
    replacement_abandon(&file);
    ck_assert_str_eq(read_file("a"), "old");
    ck_assert_int_eq(count_files("."), 1);
}

TEST(a_replacement_follows_a_link_and_keeps_permissions_and_attributes)
{
    write_file("target", "old");
    ck_assert(chmod("target", 0640) == 0 && symlink("target", "link") == 0);
    bool has_attribute = setxattr("target", "user.tag", "red", 3, 0) == 0;
    ck_assert(has_attribute || errno == ENOTSUP);
    ino_t old = status_of("target").st_ino;
    ck_assert(save("link", "new") && holds("target", "new") && S_ISLNK(status_of("link").st_mode));
    ck_assert_int_eq(status_of("target").st_mode & 0777, 0640);
    ck_assert_msg(status_of("target").st_ino != old, "it should have been renamed into place");
    char tag[8] = "";
    getxattr("target", "user.tag", tag, sizeof tag - 1);
    ck_assert_str_eq(tag, has_attribute ? "red" : "");
}

TEST(a_new_file_gets_the_usual_permissions)
{
    umask(022);
    ck_assert(save("a", "new"));
    ck_assert_int_eq(status_of("a").st_mode & 0777, 0644);
}

/* Only root can set up the cases that matter. For anyone else the file is their own. */
TEST_EACH(the_owner_and_group_stay_whoever_saves, 2)
{
    write_file("a", "old");
    bool is_root = geteuid() == 0;
    ck_assert(chmod("a", 0664) == 0 && chmod(".", 0777) == 0);
    ck_assert(!is_root || chown("a", SOMEONE, THEIR_GROUP) == 0);
    struct stat old = status_of("a");
    if (is_root && _i)
        ck_assert(setgroups(1, &(gid_t){THEIR_GROUP}) == 0 && setgid(SOMEONE_ELSE) == 0 &&
                  setresuid(SOMEONE_ELSE, SOMEONE_ELSE, 0) == 0);
    bool is_saved = save("a", "new");
    ck_assert(!is_root || setresuid(0, 0, 0) == 0);
    ck_assert_msg(is_saved, "%s", error.message);
    struct stat new = status_of("a");
    ck_assert(new.st_uid == old.st_uid &&new.st_gid == old.st_gid &&new.st_mode == old.st_mode);
    ck_assert(holds("a", "new") && count_files(".") == 1);
}

static const char *text_of(char letter, size_t size)
{
    static char texts[2][200001];
    char *text = texts[letter == 'n'];
    for (size_t i = 0; i < size; i++)
        text[i] = (char)(i % 7 ? letter : '0' + (int)(i / 7 % 10));
    text[size] = '\0';
    return text;
}

TEST(hard_links_stay_together_as_a_file_grows_and_shrinks)
{
    static const size_t sizes[] = {200000, 513, 0, 512, 3, 70000};
    write_file("a", "old");
    write_file("rescued-1-a", "an earlier one");
    ck_assert(link("a", "b") == 0);
    for (int i = 0; i < LENGTH(sizes); i++)
        ck_assert(save("a", text_of('n', sizes[i])) && holds("b", text_of('n', sizes[i])));
    ck_assert(holds("rescued-1-a", "an earlier one") && count_files(".") == 3);
}

typedef struct {
    size_t old, new;
    bool has_link;
} Case;

static const Case cases[] = {
    {1000, 200000, false}, {1000, 200000, true}, {200000, 70000, true}, {200000, 3, true}};

static void set_up(Case it)
{
    file_remove("rescued-1-a");
    write_file("a", text_of('o', it.old));
    ck_assert(!it.has_link || link("a", "b") == 0 || errno == EEXIST);
}

/* The file is old or new, or else says that it is neither and where the new one is. */
static void check_nothing_is_lost(Case it)
{
    const char *old = text_of('o', it.old), *new = text_of('n', it.new);
    if (holds("a", old) || holds("a", new))
        return;
    ck_assert(it.has_link && holds("rescued-1-a", new));
    const char *left = read_file("a");
    bool has_zeroes = (int64_t)strlen(left) < file_info("a").size;
    ck_assert(has_zeroes);
    ck_assert(strstr(left, "It is whole in rescued-1-a\n") || strncmp(left, new, it.new) == 0);
}

TEST_EACH(a_disk_that_fills_at_any_step_loses_nothing, LENGTH(cases))
{
    Case it = cases[_i];
    int refusals = 0;
    for (int call = 1;; call++) {
        set_up(it);
        mishap_plan(MISHAP_FULL_DISK, call);
        bool is_saved = save("a", text_of('n', it.new));
        if (!mishap_end())
            break;
        check_nothing_is_lost(it);
        bool is_rescued = file_info("rescued-1-a").exists;
        ck_assert_int_eq(count_files("."), 1 + it.has_link + is_rescued);
        if (is_saved) {
            ck_assert(holds("a", text_of('n', it.new)) && !is_rescued);
            continue;
        }
        assert_contains(error.message, "a: cannot save: No space left on device");
        ck_assert(is_rescued == (strstr(error.message, "whole in ./rescued-1-a") != NULL));
        refusals += !is_rescued && holds("a", text_of('o', it.old));
    }
    /* On finishing the draft, on setting room aside for a file with links, and on renaming. */
    ck_assert_int_eq(refusals, 2 + it.has_link);
}

TEST_EACH(a_kill_at_any_step_loses_nothing, LENGTH(cases))
{
    Case it = cases[_i];
    int kills = 0;
    for (int status = 1; status; kills += WIFSIGNALED(status)) {
        set_up(it);
        if (fork() == 0) {
            mishap_plan(MISHAP_KILL, kills + 1);
            _exit(!save("a", text_of('n', it.new)));
        }
        ck_assert(wait(&status) > 0 && (!status || WTERMSIG(status) == SIGKILL));
        check_nothing_is_lost(it);
    }
    ck_assert_int_ge(kills, it.has_link ? 10 : 3);
    ck_assert(holds("a", text_of('n', it.new)));
}

TEST(a_draft_is_nowhere_to_be_seen_on_a_disk_with_unnamed_files)
{
    bool has_unnamed_files = open(".", O_TMPFILE | O_WRONLY, 0600) >= 0;
    Replacement file;
    ck_assert(replacement_begin(&file, "a", &error));
    ck_assert_int_eq(count_files("."), !has_unnamed_files);
    replacement_abandon(&file);
}

TEST(a_folder_that_cannot_be_written_to_is_reported)
{
    write_file("a", "old");
    ck_assert(chmod("a", 0666) == 0 && chmod(".", 0555) == 0);
    bool is_root = geteuid() == 0; /* whom nothing is refused */
    ck_assert(!is_root || seteuid(SOMEONE) == 0);
    bool is_saved = save("a", "new");
    ck_assert((!is_root || seteuid(0) == 0) && chmod(".", 0755) == 0 && !is_saved);
    ck_assert_str_eq(error.message, "a: cannot save: Permission denied");
}
