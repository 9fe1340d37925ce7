#include "tests/support/test.h"

#include "core/os/file.h"

#include <ftw.h>
#include <stdlib.h>
#include <unistd.h>

static SRunner *runner;
static char scratch[] = "/tmp/life-test-XXXXXX";

static void enter_own_folder(void)
{
    Path folder = path_join(scratch, "XXXXXX");
    ck_assert(mkdtemp(folder.text) && chdir(folder.text) == 0);
    setenv("HOME", folder.text, true);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_STATE_HOME");
    unsetenv("XDG_CACHE_HOME");
    unsetenv("LIFE_RULES_PATH");
}

void test_register(const char *file, const TTest *test, int cases)
{
    static struct {
        Path folder;
        TCase *tests;
    } suites[32];
    Path folder = path_folder(file);
    int i = 0;
    while (suites[i].tests && strcmp(suites[i].folder.text, folder.text) != 0)
        i++;
    if (!suites[i].tests) {
        suites[i].folder = folder;
        Suite *suite = suite_create(path_name(suites[i].folder.text));
        suites[i].tests = tcase_create("tests");
        tcase_set_timeout(suites[i].tests, 120);
        tcase_add_checked_fixture(suites[i].tests, enter_own_folder, NULL);
        suite_add_tcase(suite, suites[i].tests);
        runner = runner ? runner : srunner_create(NULL);
        srunner_add_suite(runner, suite);
    }
    tcase_add_loop_test(suites[i].tests, test, 0, cases);
}

void write_bytes(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    ck_assert(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

void write_file(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

const char *read_file(const char *path)
{
    static char text[1 << 20];
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "%s is not there", path);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static void count_one(void *count, const char *name)
{
    (void)name;
    ++*(int *)count;
}

int count_files(const char *folder)
{
    int count = 0;
    Error error;
    ck_assert(folder_list(folder, count_one, &count, &error));
    return count;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

/* CK_RUN_SUITE picks one suite. */
int main(void)
{
    if (!mkdtemp(scratch))
        return EXIT_FAILURE;
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    nftw(scratch, remove_one, 16, FTW_DEPTH | FTW_PHYS);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
