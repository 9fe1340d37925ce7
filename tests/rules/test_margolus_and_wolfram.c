#include "core/base/str.h"
#include "tests/rules/field.h"

static uint8_t margolus(const Field *field, int x, int y, const void *data)
{
    int column = (x + field->generation) % 2, row = (y + field->generation) % 2, block = 0;
    for (int i = 0; i < 4; i++)
        block += field_at(field, x - column + i % 2, y - row + i / 2) << i;
    return ((const uint8_t *)data)[block] >> (2 * row + column) & 1;
}

TEST_EACH(a_margolus_rule_rewrites_blocks_by_its_list, 6)
{
    uint64_t random = (uint64_t)_i;
    uint8_t becomes[16];
    char name[64] = "";
    for (int i = 0; i < 16; i++) {
        becomes[i] = random_next(&random) % 16;
        str_append(name, sizeof name, "%c%d", i ? ',' : 'M', becomes[i]);
    }
    assert_plays_like(field_soup(FIELD_SIDE, 2, random), name, 4, margolus, becomes);
}

static const char *const triangles[][2] = {
    {"W30", "....X..../...XXX.../..XX..X../.XX.XXXX./XX..X...X/"},
    {"W90", "....X..../...X.X.../..X...X../.X.X.X.X./X.......X/"},
    {"W110", "....X/...XX/..XXX/.XX.X/XXXXX/"},
    {"W60", "X..../XX.../X.X../XXXX./X...X/"},
};

TEST_EACH(a_wolfram_rule_draws_its_history_down_a_square_grid, LENGTH(triangles))
{
    World *world = test_world(triangles[_i][0], (Grid){0}, ENGINE_TILES);
    draw_picture(world, 0, 0, "X");
    assert_ok(world_advance(world, 4, &task));
    ck_assert_str_eq(picture_of(world), triangles[_i][1]);
    ck_assert_int_eq(world_spec(world).rule->traits.lattice, LATTICE_SQUARE);
}

TEST(an_mcell_file_names_these_rules_by_its_game)
{
    Game *game = test_game("#MCell 4.20\n#GAME Margolus\n#RULE MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;"
                           "14;15\n#BOARD 20x20\n#WRAP 1\n#L A\n");
    ck_assert_str_eq(world_spec(world_of(game)).rule->name, "Billiard Ball Machine");
    game =
        test_game("#MCell 4.20\n#GAME Larger than Life\n#RULE R5,C0,M1,S34..58,B34..45,NM\n#L A\n");
    ck_assert_str_eq(world_spec(world_of(game)).rule->name, "Bosco");
}
