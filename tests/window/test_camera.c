#include "frontend/window/board/camera.h"
#include "tests/support/test.h"

#include <stdlib.h>

TEST(a_cell_is_drawn_where_a_click_finds_it_anywhere_on_the_plane)
{
    int wrong = 0;
    for (int size = 1; size < 40; size++) {
        Camera camera = {.box = {3, 80, 1004, 773}};
        int64_t far = size % 2 ? -7 : INT64_C(1) << 50;
        camera_fit(&camera, (Area){far, 0, far + 9, 8}, size);
        for (int x = 3; x < 1004; x++) {
            int64_t cell = camera_cell_x(&camera, x);
            wrong += camera_pixel_x(&camera, cell) > x || camera_pixel_x(&camera, cell + 1) <= x;
        }
    }
    ck_assert_int_eq(wrong, 0);
}

TEST(zooming_keeps_the_cell_under_the_pointer)
{
    Camera camera = {.box = {0, 0, 1000, 700}};
    camera_fit(&camera, (Area){-48, -30, 47, 29}, 40);
    int64_t cell = camera_cell_x(&camera, 835);
    for (int step = 0; step < 40; step++) {
        camera_zoom_at(&camera, step < 10 ? 1 : -1, 835, 100);
        ck_assert_int_le(abs(camera_pixel_x(&camera, cell) - 835), camera.cell_size + 4);
    }
    ck_assert_int_gt(camera.level, 0);
}
