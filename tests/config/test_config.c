#include "config/config.h"
#include "tests/support/fixtures.h"

static Settings read_text(const char *text)
{
    Settings settings;
    write_file("life.ini", text);
    assert_ok(config_read("life.ini", &settings, &task));
    return settings;
}

TEST(the_default_file_shows_every_key_and_is_never_overwritten)
{
    Path path = config_locate(NULL);
    assert_contains(path.text, ".config/life/life.ini");
    assert_ok(config_create(path.text, &task.error));
    for (int i = 0; setting_at(i); i++)
        assert_contains(read_file(path.text), setting_at(i)->key);
    Settings settings = read_text(read_file(path.text));
    ck_assert(settings.grid_width == 96 && settings.speed == 15 && settings.density == 0.35 &&
              !warnings[0]);

    write_file("life.ini", "; mine");
    ck_assert_str_eq(config_locate(NULL).text, "life.ini");
    assert_ok(config_create(config_locate(NULL).text, &task.error));
    ck_assert_str_eq(read_file("life.ini"), "; mine");
}

static const char *const spellings[] = {
    "[grid]\nwidth = 48\n[simulation]\nmemory_mb = 1024\n[random]\ndensity = 0.25\n[colors]\ncell "
    "= #ff8800",
    "[ Grid ]\r\n  WIDTH=48\r\n[SIMULATION]\r\n\tMemory MB : "
    "1,024\r\n[random]\r\ndensity=0,25\r\n[colours]\r\ncell=F80",
    "[grid] ; size\nwidth = \"48\" # cells\n[simulation]\nmemory-mb = '1024';\n[random]\ndensity = "
    "“25 %”\n[colors]\ncell = \"#f80\" # orange",
};

TEST_EACH(settings_are_read_as_people_type_them, LENGTH(spellings))
{
    Settings settings = read_text(spellings[_i]);
    ck_assert_str_eq(warnings, "");
    ck_assert(settings.grid_width == 48 && settings.memory_mb == 1024 && settings.density == 0.25);
    ck_assert_int_eq(settings.cell, 0xFF8800);
}

TEST(a_bad_line_is_a_warning_and_the_rest_applies)
{
    Settings settings = read_text("[grid]\nwidth = -5\nedges = round\nnonsense\n[simulation]\nsped "
                                  "= 3\nspeed = max\n[oops\n");
    ck_assert(settings.grid_width == 96 && settings.speed == SPEED_MAX);
    assert_contains(warnings,
                    "life.ini:2: width must be a whole number from 1 to 1048576, not \"-5\"");
    assert_contains(warnings, "life.ini:3: edges must be wrap, dead or unbounded");
    assert_contains(warnings, "life.ini:4: this line is neither");
    assert_contains(warnings,
                    "life.ini:6: unknown key \"sped\" in [simulation]; the nearest is speed");
    assert_contains(warnings, "life.ini:8: this line is neither");
}

TEST(a_value_past_its_limit_is_a_warning)
{
    Settings settings = read_text("[simulation]\nthreads = 65\nspeed = 1,000 // a second\n"
                                  "[window]\nscale = 4.5\n[colors]\ncell = #ff88\n");
    ck_assert(settings.threads == 0 && settings.scale == 0 && settings.cell == COLOR_AUTO);
    ck_assert(settings.speed == 1000);
    assert_contains(warnings, "life.ini:2: threads must be a whole number from 0 to 64");
    assert_contains(warnings, "life.ini:5: scale must be a number from 1 to 4 or auto");
    assert_contains(warnings, "life.ini:7: cell must be auto or a colour");
}

TEST(a_line_that_is_too_long_is_a_warning_and_no_part_of_it_applies)
{
    char text[300];
    snprintf(text, sizeof text, "[grid]\nwidth = 5%200s0\nheight = 7\n", "");
    Settings settings = read_text(text);
    ck_assert(settings.grid_width == 96 && settings.grid_height == 7);
    ck_assert_str_eq(warnings, "life.ini:2: this line is too long\n");
}

/* Both inih and the reader part a line: the one at 200 bytes, the other at a megabyte. */
TEST_EACH(the_tail_of_a_long_comment_is_no_setting, 2)
{
    static char text[3 << 20];
    snprintf(text, sizeof text, "[grid]\n;%*swidth = 5\n", _i ? 5 << 19 : 198, "");
    ck_assert(read_text(text).grid_width == 96 && !warnings[0]);
}

TEST(a_slip_in_a_file_that_is_read_again_keeps_the_value_in_force)
{
    Settings settings;
    write_file("life.ini", "[grid]\nwidth = 400\nheight = 300\n");
    assert_ok(config_read("life.ini", &settings, &task));
    write_file("life.ini", "[grid]\nwidth = 40o\nhieght = 300\n");
    assert_ok(config_read_again("life.ini", &settings, &task));
    ck_assert(settings.grid_width == 400 && settings.grid_height == 300);
    assert_contains(warnings, "it stays 400");
    write_file("life.ini", "[grid]\nwidth = 40\n");
    assert_ok(config_read_again("life.ini", &settings, &task));
    ck_assert(settings.grid_width == 40 && settings.grid_height == 60);
}
