#include "core/base/str.h"
#include "core/os/file.h"
#include "frontend/desktop/drop.h"
#include "tests/desktop/display.h"
#include "tests/support/test.h"

#include <SDL.h>
#include <SDL_syswm.h>

static Drop drop;
static Error error;

static void drag(const char *arguments)
{
    static SDL_SysWMinfo system;
    if (!system.version.major) {
        display_start_with_sdl();
        drop_listen();
        SDL_VERSION(&system.version);
        ck_assert(SDL_GetWindowWMInfo(SDL_CreateWindow("", 0, 0, 100, 100, 0), &system));
    }
    char command[PATH_SIZE];
    str_format(command, sizeof command, "'%s' %lu %s", DRAG, system.info.x11.window, arguments);
    pid_t program = program_start(command);
    for (SDL_Event event; SDL_WaitEvent(&event) && !drop_take(&drop, &event, &error);)
        continue;
    ck_assert(program_succeeds(program));
}

static bool arrives_whole(const char *text)
{
    write_file("text", text);
    drag("text text");
    return drop.text && strcmp(drop.text, text) == 0 && !drop.file_count;
}

TEST(dropped_text_keeps_its_empty_lines_at_any_size)
{
    ck_assert(arrives_whole("\nO.O\n\n\r\n.O.\n"));
    ck_assert(arrives_whole(long_text(5 << 20)));
    static char rows[200000]; /* more lines than SDL's queue holds events */
    for (size_t i = 0; i + 1 < sizeof rows; i++)
        rows[i] = i % 2 ? '\n' : 'O';
    ck_assert(arrives_whole(rows));
}

TEST(files_text_and_addresses_can_be_dropped_in_turn)
{
    ck_assert(arrives_whole("3o!"));
    drag("files 'a b.rle' été.mc");
    ck_assert(drop.file_count == 2 && !drop.text);
    ck_assert_str_eq(drop.files[0], file_absolute("a b.rle").text);
    ck_assert_str_eq(drop.files[1], file_absolute("été.mc").text);
    drag("address https://example.org/object/xq4_153");
    ck_assert_pstr_eq(drop.text, "https://example.org/object/xq4_153\r\n");
    drag("text /dev/null");
    ck_assert(!drop.text && !drop.file_count);
    ck_assert_str_eq(error.message, "what was dropped holds no text");
    drop_clear(&drop);
}
