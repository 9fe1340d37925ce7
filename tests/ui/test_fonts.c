#include "frontend/ui/fonts.h"
#include "tests/support/test.h"

#include <stdlib.h>

enum { WIDTH = 400, HEIGHT = 80 };

/* Kerning moves letters sideways, but leaves the ink in each row as it is. */
static void add_ink_by_row(Fonts *fonts, Font font, const char *text, int sign, long rows[HEIGHT])
{
    static uint32_t pixels[WIDTH * HEIGHT];
    memset(pixels, 0, sizeof pixels);
    Painter painter = {pixels, WIDTH, 2, {0, 0, WIDTH, HEIGHT}};
    fonts_draw(fonts, &painter, font, text, (Point){5, 20}, 0xFFFFFF);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        rows[i / WIDTH] += sign * (long)(pixels[i] & 0xFF);
}

static const char *const texts[] = {"3x3", "1->2", "S3:T9", "2*4", "B2-A", "(A)"};

TEST_EACH(each_character_is_drawn_as_it_is_drawn_alone, LENGTH(texts))
{
    Error error;
    Fonts *fonts = fonts_open(2, &error);
    for (Font font = FONT_BODY; font <= FONT_BOLD; font++) {
        long rows[HEIGHT] = {0}, ink = 0, difference = 0;
        add_ink_by_row(fonts, font, texts[_i], 1, rows);
        for (int y = 0; y < HEIGHT; y++)
            ink += rows[y];
        for (const char *c = texts[_i]; *c; c++)
            add_ink_by_row(fonts, font, (char[]){*c, '\0'}, -1, rows);
        for (int y = 0; y < HEIGHT; y++)
            difference += labs(rows[y]);
        ck_assert_msg(difference < ink / 50, "%s: %ld of %ld", texts[_i], difference, ink);
    }
    fonts_close(fonts);
}
