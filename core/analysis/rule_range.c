#include "core/analysis/rule_range.h"

#include "core/analysis/places.h"
#include "core/base/str.h"

#include <stdlib.h>

enum { MIDDLE = 1 << 4, NEIGHBOURS = 0x1FF & ~MIDDLE, MAX_LETTERS = 13 };

/* Hensel's letters for one to four neighbours, and one way for each to lie. An octal digit is a
 * row, the top one last. Five to seven neighbours have the letter of the cells that are empty. */
static const struct {
    const char *letters;
    uint16_t cells[MAX_LETTERS];
} classes[] = {
    {" ", {0}},
    {"ce", {0001, 0002}},
    {"aceikn", {0003, 0005, 0012, 0050, 0014, 0104}},
    {"aceijknqry", {0013, 0105, 0052, 0007, 0016, 0142, 0015, 0106, 0051, 0141}},
    {"aceijknqrtwyz",
     {0017, 0505, 0252, 0055, 0152, 0143, 0107, 0146, 0053, 0151, 0116, 0145, 0154}},
};

bool rule_range_applies(const Traits *traits, int states)
{
    return traits->is_plain && (states == 2 || traits->has_traces) && !traits->fills_void &&
           traits->background == BACKDROP_NONE && traits->lattice == LATTICE_SQUARE &&
           traits->symmetry_count == 8;
}

/* What each place within sight of a live cell sees, and whether it is alive next. */
typedef struct {
    Interner places;
    uint16_t *sights;
    Grid grid;
} Watch;

enum { ALIVE_NEXT = 1 << 9 };

static bool mark(Watch *watch, int64_t x, int64_t y, int bit)
{
    if (!watch->grid.wraps && !area_contains(grid_area(watch->grid), x, y))
        return true;
    int64_t place = interner_add(&watch->places, place_key(watch->grid, x, y, 0));
    if (place != INTERNER_NONE)
        watch->sights[place] |= (uint16_t)bit;
    return place != INTERNER_NONE;
}

bool rule_range_watch(Transitions *transitions, const Cells *now, const Cells *next, Grid grid,
                      Error *error)
{
    Watch watch = {.sights = calloc(9 * now->count + next->count + 1, sizeof(uint16_t)), grid};
    bool is_marked = watch.sights;
    for (size_t i = 0; is_marked && i < 9 * now->count; i++) {
        int k = (int)(i % 9);
        is_marked =
            mark(&watch, now->items[i / 9].x + 1 - k % 3, now->items[i / 9].y + 1 - k / 3, 1 << k);
    }
    for (size_t i = 0; is_marked && i < next->count; i++)
        is_marked = mark(&watch, next->items[i].x, next->items[i].y, ALIVE_NEXT);
    for (size_t i = 0; is_marked && i < watch.places.count; i++)
        transitions->seen[watch.sights[i] % ALIVE_NEXT][watch.sights[i] / ALIVE_NEXT] = true;
    interner_free(&watch.places);
    free(watch.sights);
    return is_marked || fail_memory(error);
}

/* In any of its eight orientations. Empty space is always seen to stay so. */
static bool was_seen(const Transitions *transitions, int cells, bool is_alive_next)
{
    bool is_seen = !cells && !is_alive_next;
    for (int way = 0; way < 8; way++) {
        int turned = 0;
        for (int i = 0; i < 9; i++) {
            int x = way & 1 ? 2 - i % 3 : i % 3, y = way & 2 ? 2 - i / 3 : i / 3;
            turned |= (cells >> i & 1) << (way & 4 ? 3 * x + y : 3 * y + x);
        }
        is_seen |= transitions->seen[turned][is_alive_next];
    }
    return is_seen;
}

/* Appends the transitions of one count. False if one of them was seen to go both ways. */
static bool write_count(const Transitions *transitions, int middle, int count, bool is_most,
                        char *text)
{
    int row = MIN(count, 8 - count);
    char in[MAX_LETTERS + 1] = "", out[MAX_LETTERS + 1] = "";
    for (int i = 0; classes[row].letters[i]; i++) {
        int cells = middle | (classes[row].cells[i] ^ (count > 4 ? NEIGHBOURS : 0));
        bool dies = was_seen(transitions, cells, false), lives = was_seen(transitions, cells, true);
        if (dies && lives)
            return false;
        str_append((is_most ? !dies : lives) ? in : out, sizeof in, "%c", classes[row].letters[i]);
    }
    bool has_minus = *out && strlen(out) < strlen(in);
    if (*in)
        str_append(text, RULE_RANGE_SIZE, "%d%s%s", count, has_minus ? "-" : "",
                   !*out || has_minus ? out : in);
    return true;
}

static void write_rule(const Transitions *transitions, bool is_most, char *text)
{
    *text = '\0';
    for (int i = 0; i < 2 * 9; i++) {
        if (i % 9 == 0)
            str_append(text, RULE_RANGE_SIZE, i ? "/S" : "B");
        if (!write_count(transitions, i < 9 ? 0 : MIDDLE, i % 9, is_most, text)) {
            *text = '\0';
            return;
        }
    }
}

void rule_range_write(const Transitions *transitions, char fewest[RULE_RANGE_SIZE],
                      char most[RULE_RANGE_SIZE])
{
    write_rule(transitions, false, fewest);
    write_rule(transitions, true, most);
}
