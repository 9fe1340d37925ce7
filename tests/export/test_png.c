#include "core/export/image.h"
#include "core/pattern/pattern.h"
#include "tests/support/fixtures.h"

#include <png.h>
#include <stdlib.h>

static Game *try_opening(const char *path, const char *rule)
{
    Game *game = test_game("o!");
    Overrides overrides = NO_OVERRIDES;
    overrides.rule = rule;
    return game_load(game, path, overrides, &task) ? game : NULL;
}

static Game *opened(const char *path, const char *rule)
{
    Game *game = try_opening(path, rule);
    assert_ok(game);
    return game;
}

static const char *text_of(const Game *game)
{
    return keep(pattern_print(&game_board(game)->pattern, SIZE_MAX, &task));
}

static const char *const boards[] = {
    "#CXRLE Pos=-3,2 Gen=77\n#N Größe\nx = 3, y = 1, rule = "
    "ForestFire(growth=0.5,seed=3):T20,10\nA.B!",
    "x = 1, y = 1, rule = Own\nB!\n@RULE "
    "Own\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n",
    "[M2]\n**$*$\n4 1 0 0 1\n5 2 0 0 2\n",
};

TEST_EACH(an_exported_png_opens_as_exactly_that_board, LENGTH(boards))
{
    Game *game = test_game(boards[_i]);
    assert_ok(image_save("a.png", &game_board(game)->pattern, &(ImageOptions){.area = AREA_EMPTY},
                         &task));
    ck_assert_str_eq(text_of(opened("a.png", NULL)), text_of(game));
}

TEST(a_png_of_a_part_carries_only_that_part)
{
    Game *game =
        test_game("#CXRLE Pos=0,0 Gen=5\n#C Secret\nx = 7, y = 1, rule = B3/S23:T20,20\n2o2b3o!");
    assert_ok(image_save("a.png", &game_board(game)->pattern, &(ImageOptions){.area = {3, 0, 7, 1}},
                         &task));
    ck_assert_str_eq(text_of(opened("a.png", NULL)),
                     "#CXRLE Pos=4,0 Gen=5\nx = 3, y = 1, rule = B3/S23:T20,20\n3o!\n");
}

static void write_png(const char *path, int width, int height, unsigned format,
                      const uint8_t *pixels)
{
    png_image image = {
        .version = PNG_IMAGE_VERSION, (png_uint_32)width, (png_uint_32)height, format};
    ck_assert(png_image_write_to_file(&image, path, false, pixels, 0, NULL));
}

/* Squares of `size` pixels, of which the first `line` are a grid line, less `cut` at the top left.
 */
static const struct {
    const char *cells;
    int size, line, cut;
    uint8_t line_grey;
} drawings[] = {
    {".X./..X/XXX/", .size = 1},
    {"XX/XX/", .size = 1},
    {"XX......XX/XX......XX/", .size = 1},
    {"XXX/", .size = 1},
    {".X./..X/XXX/", .size = 2},
    {"XXX/", .size = 7},
    {"X.......X/", .size = 4},
    {".X./..X/XXX/", 16, .line = 1, .line_grey = 200},
    {"XX/XX/", 8, .line = 1, .cut = 3, .line_grey = 0},
    {"XX.X/X.XX/", 13, .line = 2, .cut = 9, .line_grey = 255},
};

TEST_EACH(any_other_png_opens_as_its_dark_cells_however_large_they_are, LENGTH(drawings))
{
    const char *cells = drawings[_i].cells;
    int size = drawings[_i].size, cut = drawings[_i].cut;
    int columns = (int)strcspn(cells, "/"), rows = (int)strlen(cells) / (columns + 1);
    int width = (columns + 2) * size - cut, height = (rows + 2) * size - cut;
    uint8_t *pixels = keep(malloc((size_t)width * (size_t)height));
    for (int i = 0; i < width * height; i++) {
        int x = i % width + cut, y = i / width + cut, column = x / size - 1, row = y / size - 1;
        bool is_alive = column >= 0 && column < columns && row >= 0 && row < rows &&
                        cells[row * (columns + 1) + column] == 'X';
        pixels[i] = MIN(x % size, y % size) < drawings[_i].line ? drawings[_i].line_grey
                    : is_alive                                  ? 90
                                                                : 240;
    }
    write_png("a.png", width, height, PNG_FORMAT_GRAY, pixels);
    ck_assert_str_eq(picture_of(world_of(opened("a.png", NULL))), cells);
}

TEST(a_picture_that_is_mostly_dark_gets_a_warning)
{
    write_png("a.png", 5, 1, PNG_FORMAT_GRAY, (const uint8_t[]){0, 0, 255, 0, 0});
    ck_assert_str_eq(picture_of(world_of(opened("a.png", NULL))), "XX.XX/");
    assert_contains(warnings, "a.png: most of it is dark");
}

TEST(in_a_rule_of_shades_darker_is_higher_and_what_is_clear_is_empty)
{
    write_png("a.png", 4, 1, PNG_FORMAT_RGBA,
              (const uint8_t[]){0, 0, 0, 255, 155, 155, 155, 255, 0, 0, 0, 0, 0, 0, 0, 51});
    CellCounts counts = counts_of(world_of(opened("a.png", "Lenia")));
    ck_assert(counts.population == 3 && counts.states[255] == 1 && counts.states[100] == 1 &&
              counts.states[51] == 1);
    ck_assert_int_eq(world_spec(world_of(opened("a.png", "ForestFire"))).grid.width, 4);
}

TEST(a_damaged_png_is_refused_rather_than_read_as_pixels)
{
    Game *game = test_game("3o!");
    assert_ok(image_save("a.png", &game_board(game)->pattern, &(ImageOptions){.area = AREA_EMPTY},
                         &task));
    size_t size = (size_t)file_info("a.png").size;
    char *bytes = memcpy(keep(malloc(size)), read_file("a.png"), size);
    write_bytes("short.png", bytes, 40);
    ck_assert(!try_opening("short.png", NULL));
    assert_contains(task.error.message, "short.png: the PNG is damaged: it is cut short");

    ((char *)memmem(bytes, size, "Life pattern", 12))[30] ^= 1;
    write_bytes("flipped.png", bytes, size);
    ck_assert(!try_opening("flipped.png", NULL));
    assert_contains(task.error.message, "flipped.png: the PNG is damaged");
}

TEST(a_png_past_the_limit_is_refused_by_its_header)
{
    static const char header[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0\1\0\0\0\0"
                                 "\104\377\015\116\0\0\0\1IDAT";
    write_bytes("a.png", header, sizeof header);
    ck_assert(!try_opening("a.png", NULL));
    assert_contains(task.error.message, "a.png: the picture is 65536 × 65536, and the limit is");
}
