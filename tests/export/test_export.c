#include "core/base/str.h"
#include "core/export/csv.h"
#include "core/export/image.h"
#include "tests/support/fixtures.h"

#include <png.h>
#include <stdlib.h>

static ImageOptions options = {.colors = {0x000000, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF}};

TEST(a_picture_shows_each_cell_of_the_area_in_its_colour)
{
    World *world = world_of(test_game("#CXRLE Pos=0,0\nx = 5, y = 1, rule = QuadLife\nA.BCD!"));
    options.area = (Area){0, 0, 3, 0};
    assert_ok(image_save("a.png", &(Pattern){.world = world}, &options, &task));
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_file(&image, "a.png"));
    image.format = PNG_FORMAT_RGB;
    const size_t side = image.height;
    uint8_t *pixels = keep(malloc(3 * side * image.width));
    ck_assert(png_image_finish_read(&image, NULL, pixels, 0, NULL) && image.width == 4 * side);
    for (size_t x = 0; x < 4; x++)
        ck_assert_mem_eq(pixels + 3 * (side / 2 * image.width + x * side + side / 2),
                         &"\xFF\0\0\0\0\0\0\xFF\0\0\0\xFF"[3 * x], 3);
}

TEST(an_animation_loops_and_leaves_the_world_alone)
{
    World *world = world_of(test_game("bo$2bo$3o!"));
    options.area = AREA_EMPTY;
    options.generations = 8;
    assert_ok(image_save("a.gif", &(Pattern){.world = world}, &options, &task));
    const char *bytes = read_file("a.gif");
    size_t size = (size_t)file_info("a.gif").size;
    ck_assert_mem_eq(bytes, "GIF89a", 6);
    ck_assert(memmem(bytes, size, "NETSCAPE2.0\3\1\0\0", 15) && bytes[size - 1] == ';');
    ck_assert_int_eq(world_generation(world), 0);
}

/* Each frame starts with a graphic control extension. */
static int count_frames(const char *path)
{
    const char *bytes = read_file(path), *end = bytes + file_info(path).size;
    int count = 0;
    while ((bytes = memmem(bytes + 1, (size_t)(end - bytes - 1), "\0\x21\xF9\4", 4)))
        count++;
    return count;
}

static const struct {
    int generations, frames;
} films[] = {{0, 1}, {30, 30}, {1000, 1000}, {1050, 525}, {1009, 505}};

TEST_EACH(a_loop_does_not_show_its_first_phase_twice, LENGTH(films))
{
    World *world = world_of(test_game("24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
                                      "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"));
    options.area = films[_i].generations > 30 ? (Area){0, 4, 35, 4} : AREA_EMPTY;
    options.generations = films[_i].generations;
    assert_ok(image_save("a.gif", &(Pattern){.world = world}, &options, &task));
    ck_assert_int_eq(count_frames("a.gif"), films[_i].frames);
}

TEST(the_statistics_have_a_row_for_each_generation)
{
    World *world = world_of(test_game("3o!"));
    assert_ok(csv_save("a.csv", world, 2, csv_step_world, world, &task));
    assert_contains(read_file("a.csv"), "\n0,3,0,0,0,3\n1,3,2,2,1,3\n2,3,4,4,2,3\n");
}

TEST(the_name_of_a_state_stays_text_in_a_spreadsheet)
{
    World *world = test_world("QuadLife", (Grid){0}, ENGINE_TILES);
    Rule *rule = world_spec(world).rule;
    static const char *const names[] = {"=1+1", "3-4", "a,\"b\"", "Jade"};
    for (int i = 0; i < LENGTH(names); i++)
        str_copy(rule->state_names[i + 1], sizeof rule->state_names[0], names[i]);
    assert_ok(csv_save("a.csv", world, 0, csv_step_world, world, &task));
    assert_contains(read_file("a.csv"), ",'=1+1,'3-4,\"a,\"\"b\"\"\",Jade\n");
}

TEST(the_name_of_a_state_is_valid_text_with_no_formula_inside)
{
    World *world = test_world("QuadLife", (Grid){0}, ENGINE_TILES);
    Rule *rule = world_spec(world).rule;
    static const char *const names[] = {"Caf\xE9", "\x1B[2J\n", "a;=B1", "＝A1"};
    for (int i = 0; i < LENGTH(names); i++)
        str_copy(rule->state_names[i + 1], sizeof rule->state_names[0], names[i]);
    assert_ok(csv_save("a.csv", world, 0, csv_step_world, world, &task));
    assert_contains(read_file("a.csv"), ",Café,\"'\\x1b[2J\\x0a\",\"a;'=B1\",'＝A1\n");
}
