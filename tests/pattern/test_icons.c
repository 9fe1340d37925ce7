#include "core/base/str.h"
#include "core/pattern/icons.h"
#include "tests/support/fixtures.h"

#define ROWS(first, second) "\"" first "\"\n\"" second "\"\n" REST REST REST REST REST
#define REST "\".......\"\n"

static Icons icons;

/* The section starts on line 7 of the rule's file. */
static bool read_section(const char *section)
{
    char text[2048];
    str_format(text, sizeof text,
               "@RULE Art\n@TABLE\nn_states:4\nneighborhood:Moore\nsymmetries:none\n\n@ICONS\n%s",
               section);
    write_file("Art.rule", text);
    write_file("a.rle", "x = 1, y = 1, rule = Art\nA!");
    Game *game = test_game("o!");
    assert_ok(game_load(game, "a.rle", NO_OVERRIDES, &task));
    return icons_read(&icons, world_spec(world_of(game)).rule, &task.error);
}

TEST(an_xpm_gives_an_icon_to_each_state)
{
    assert_ok(read_section("XPM\n/* size */\n\"7 14 3 1\"\n\". c #000000\"\n\"# c #FFFF80800000\"\n"
                           "\"B c #FFFFFF\"\n" ROWS("#......", ".......") "\n" ROWS(
                               ".......", "..B....") "@COLORS\n1 2 3 4\n"));
    const IconStrip *strip = icons_for_size(&icons, 40);
    ck_assert(strip->side == 7 && strip->count == 2 && !strip->is_grey);
    ck_assert(strip->pixels[0] == 0xFF8000 && strip->pixels[8 * 7 + 2] == 0xFFFFFF);
}

TEST(a_named_shape_is_grey_and_serves_where_an_xpm_is_too_small)
{
    assert_ok(
        read_section("circles\nXPM\n\"7 7 1 1\"\n\". c #000000\"\n" ROWS(".......", ".......")));
    ck_assert_int_eq(icons_for_size(&icons, 7)->side, 7);
    const IconStrip *strip = icons_for_size(&icons, 8);
    int middle = strip->side / 2 * (strip->side + 1);
    ck_assert(strip->is_grey && !strip->pixels[0] && strip->pixels[middle] == 0xFFFFFF);
}

static const struct {
    const char *section, *complaint;
} faults[] = {
    {"XPM\n\"7 8 1 1\"\n", "Art.rule:9: an XPM starts with"},
    {"XPM\n\"7 7 1 1\"\n\". c black\"\n", "Art.rule:10: a colour"},
    {"XPM\n\"7 7 1 1\"\n\". c #000000\"\n\"...\"\n", "Art.rule:11: this line needs 7"},
    {"XPM\n\"7 7 1 1\"\n\". c #000000\"\n\"...X...\"\n", "Art.rule:11: pixel 4"},
    {"XPM\n\"7 7 1 1\"\n\". c #000000\"\n" REST, "Art.rule:12: a line in quotes is missing"},
};

TEST_EACH(a_fault_in_the_icons_is_named_with_its_line, LENGTH(faults))
{
    ck_assert(!read_section(faults[_i].section) && !icons_for_size(&icons, 31));
    assert_contains(task.error.message, faults[_i].complaint);
}
