#include "frontend/window/board/camera.h"
#include "tests/support/test.h"

#include <math.h>
#include <stdlib.h>

TEST(a_cell_is_drawn_where_a_click_finds_it_anywhere_on_the_plane)
{
    int wrong = 0;
    for (int size = 1; size < 40; size++) {
        Camera camera = {.box = {3, 80, 1004, 773}};
        int64_t far = size % 2 ? -7 : INT64_C(1) << 50;
        camera_fit(&camera, (Area){far, 0, far + 9, 8}, size);
        for (int x = 3; x < 1004; x++) {
            int64_t cell, row;
            camera_cell_at(&camera, x, 400, &cell, &row);
            wrong += camera_pixel_x(&camera, cell) > x || camera_pixel_x(&camera, cell + 1) <= x;
        }
    }
    ck_assert_int_eq(wrong, 0);
}

TEST(zooming_keeps_the_cell_under_the_pointer)
{
    Camera camera = {.box = {0, 0, 1000, 700}};
    camera_fit(&camera, (Area){-48, -30, 47, 29}, 40);
    int64_t cell, row;
    camera_cell_at(&camera, 835, 100, &cell, &row);
    for (int step = 0; step < 40; step++) {
        camera_zoom_at(&camera, step < 10 ? 1 : -1, 835, 100);
        ck_assert_int_le(abs(camera_pixel_x(&camera, cell) - 835), camera.cell_size + 4);
    }
    ck_assert_int_gt(camera.level, 0);
}

TEST(a_hexagon_has_its_six_neighbours_around_it_and_all_in_view_are_rastered)
{
    Camera camera = {.box = {0, 0, 1000, 700}, .is_hexagonal = true};
    camera_fit(&camera, (Area){-5, -5, 5, 5}, 40);
    Box box = camera_box_of(&camera, (Area){2, -3, 2, -3});
    static const int neighbours[6][2] = {{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}};
    int64_t x, y;
    for (int i = 0; i < 6; i++) {
        camera_cell_at(&camera, (box.left + box.right) / 2 + (int)(24 * cos(i * M_PI / 3)),
                       (box.top + box.bottom) / 2 + (int)(24 * sin(i * M_PI / 3)), &x, &y);
        ck_assert(x == 2 + neighbours[i][0] && y == -3 + neighbours[i][1]);
    }

    Viewport view = camera_viewport(&camera, (Grid){0});
    Area rastered = area_move((Area){0, 0, view.width - 1, view.height - 1}, view.column,
                              view.row + grid_origin_y((Grid){0}));
    for (int corner = 0; corner < 4; corner++) {
        camera_cell_at(&camera, corner % 2 * 999, corner / 2 * 699, &x, &y);
        ck_assert(area_contains(rastered, x, y));
    }
}
