#include "core/base/str.h"
#include "core/text/reader.h"
#include "core/text/writer.h"
#include "tests/support/fixtures.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

/* Each line and a '|', or else the error. */
static const char *lines_of(const char *path)
{
    static char text[256];
    text[0] = '\0';
    Reader *reader = reader_open(path, &task);
    for (Line line; reader && reader_next(reader, &line);)
        str_append(text, sizeof text, "%s|", line.text);
    bool failed = !reader || reader_failed(reader);
    reader_close(reader);
    return failed ? task.error.message : text;
}

static bool write_text(const char *path, const char *text, int times)
{
    Writer *writer = writer_open(path, &task.error);
    assert_ok(writer);
    while (times--)
        writer_text(writer, text);
    return writer_close(writer, true, &task.error);
}

TEST(any_line_end_ends_a_line)
{
    write_file("a", "\xEF\xBB\xBFone\r\ntwo\rthree\n\nfive");
    ck_assert_str_eq(lines_of("a"), "one|two|three||five|");
}

TEST(utf16_is_read_in_either_order_with_or_without_a_bom)
{
    write_bytes("little",
                "\xFF\xFE"
                "a\0\xE9\0\r\0\n\0\x3D\xD8\x00\xDE",
                14);
    ck_assert_str_eq(lines_of("little"), "aé|😀|");
    write_bytes("big", "\0a\0b\0\n", 6);
    ck_assert_str_eq(lines_of("big"), "ab|");
}

TEST(what_is_not_utf8_is_windows_1252_and_the_dos_end_mark_is_dropped)
{
    static const char bytes[] = "Ren\xE9 é \x93q\x94 \xED\xA0\x80\n\x1A\0\0";
    write_bytes("a", bytes, sizeof bytes);
    ck_assert_str_eq(lines_of("a"), "René é “q” í\u00A0€|");
}

/* The reader takes the bytes in pieces whose size is a power of two. */
TEST_EACH(a_character_that_straddles_two_pieces_stays_whole, 4)
{
    static const char *const units[] = {"😀", "\x3D\xD8\x01\xDE", "\xD8\x3D\xDE\x01"};
    static const char *const starts[] = {"a", "\xFF\xFE", "\xFE\xFF", "abc"};
    enum { COUNT = 40000 };
    FILE *file = fopen("a", "wb");
    fputs(starts[_i], file);
    for (int i = 0; i < COUNT; i++)
        fputs(units[_i % 3], file);
    fclose(file);
    Reader *reader = reader_open("a", &task);
    Line line;
    assert_ok(reader && reader_next(reader, &line));
    int count = 0;
    for (size_t i = 0; i + 4 <= line.length; i++)
        count += memcmp(line.text + i, _i % 3 ? "😁" : "😀", 4) == 0;
    ck_assert_int_eq(count, COUNT);
    reader_close(reader);
}

TEST_EACH(a_reader_goes_back_to_the_start_of_a_file_or_a_pipe, 3)
{
    assert_ok(write_text(_i == 1 ? "a.gz" : "a", "one\ntwo\n", 300000));
    FILE *source = _i == 2 ? popen("cat a", "r") : NULL; // NOLINT(cert-env33-c)
    ck_assert(!source || dup2(fileno(source), STDIN_FILENO) == STDIN_FILENO);
    Reader *reader = reader_open((const char *[]){"a", "a.gz", "-"}[_i], &task);
    for (int lines = 3; lines <= 600000; lines += 599997) {
        Line line;
        assert_ok(reader_next(reader, &line));
        ck_assert_str_eq(line.text, "one");
        while (reader_line_number(reader) < lines && reader_next(reader, &line)) {
        }
        assert_ok(reader_line_number(reader) == lines && reader_rewind(reader));
    }
    ck_assert(strncmp(reader_peek(reader), "one\ntwo\n", 8) == 0);
    reader_close(reader);
    ck_assert(!source || pclose(source) == 0);
}

TEST(gzip_is_recognised_by_content_and_a_cut_is_noticed)
{
    assert_ok(write_text("a.gz", "one\ntwo\n", 1));
    ck_assert(read_file("a.gz")[0] == 0x1F && rename("a.gz", "a") == 0);
    ck_assert_str_eq(lines_of("a"), "one|two|");
    ck_assert(truncate("a", file_info("a").size - 3) == 0);
    ck_assert_str_eq(lines_of("a"), "a:1: the gzip data is cut off before its end");
}

TEST(a_folder_and_a_binary_file_are_refused)
{
    assert_contains(lines_of("."), "folder");
    write_bytes("a",
                "\x7F"
                "ELF\2\0\0\0",
                8);
    assert_contains(lines_of("a"), "a:1: this is a binary file");
}

TEST(a_line_longer_than_the_window_comes_whole_in_pieces)
{
    assert_ok(write_text("a", "0123456789", 300000));
    Reader *reader = reader_open("a", &task);
    size_t total = 0;
    for (Line line; reader_next(reader, &line); total += line.length)
        ck_assert(line.continues == (total > 0) && line.text[0] == '0' + (int)(total % 10));
    ck_assert(total == 3000000 && reader_line_number(reader) == 1);
    reader_close(reader);
}

TEST(a_write_that_fails_leaves_the_old_file_whole)
{
    write_file("a", "old");
    signal(SIGXFSZ, SIG_IGN);
    ck_assert(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1 << 20, 1 << 20}) == 0);
    ck_assert(!write_text("a", "0123456789", 300000));
    assert_contains(task.error.message, "a: cannot save: File too large");
    ck_assert_str_eq(read_file("a"), "old");
    ck_assert_int_eq(count_files("."), 1);
}
