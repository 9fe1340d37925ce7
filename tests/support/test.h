/* Check, without the lists: a test registers itself in the suite named after its folder. */
#pragma once

#include "core/base/basics.h"
#include "core/base/error.h"

#pragma push_macro("fail") /* Check has an old macro of that name */
#undef fail
#include <check.h>
#pragma pop_macro("fail")

void test_register(const char *file, const TTest *test, int cases);

/* Runs `cases` times, with _i counting from 0. */
#define TEST_EACH(name, cases)                                              \
    static void name##_body(int _i);                                        \
    __attribute__((constructor)) static void name##_register(void)          \
    {                                                                       \
        static const TTest test = {#name, name##_body, __FILE__, __LINE__}; \
        test_register(__FILE__, &test, cases);                              \
    }                                                                       \
    static void name##_body(int _i __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 1)

#define assert_contains(text, part) \
    ck_assert_msg(strstr(text, part), "\"%s\" lacks \"%s\"", text, part)

/* Each test runs in a process and an empty current folder of its own. */
void write_file(const char *path, const char *text);
void write_bytes(const char *path, const void *bytes, size_t size);

/* Valid until the next call. */
const char *read_file(const char *path);
int count_files(const char *folder);
