#include "core/base/str.h"
#include "tests/rules/field.h"

/* A neighbourhood is drawn as rows of weights, in which '.' is 0 and 'a' to 'i' are -1 to -9. */
typedef struct {
    const char *name;
    const char *rows;
    bool is_triangular;
    const char *values; /* by state, if not only state 1 counts */
} Drawn;

static const Drawn neighbourhoods[] = {
    {"R2,C2,%s", .rows = "11111/11111/11.11/11111/11111"},
    {"R2,C4,%s,NN", .rows = "..1../.111./11.11/.111./..1.."},
    {"R2,C2,%s,NC", .rows = ".111./11111/11.11/11111/.111."},
    {"R3,C2,%s,N2", .rows = "...1.../.11111./.11111./111.111/.11111./.11111./...1..."},
    {"R2,C2,%s,NB", .rows = ".1.1./1.1.1/.1.1./1.1.1/.1.1."},
    {"R2,C2,%s,ND", .rows = "1.1.1/.1.1./1...1/.1.1./1.1.1"},
    {"R2,C2,%s,N+", .rows = "..1../..1../11.11/..1../..1.."},
    {"R2,C2,%s,NX", .rows = "1...1/.1.1./...../.1.1./1...1"},
    {"R2,C2,%s,N*", .rows = "1.1.1/.111./11.11/.111./1.1.1"},
    {"R2,C2,%s,N#", .rows = ".1.1./11111/.1.1./11111/.1.1."},
    {"R2,C2,%s,NH", .rows = "111../1111./11.11/.1111/..111"},
    {"R2,C2,%s,NA", .rows = "1.1../.11../11.11/..11./..1.1"},
    {"R2,C2,%s,N3", .rows = "..1../..1../11.../...1./....1"},
    {"R1,C2,%s,NL", "11111/11.11/.111.", .is_triangular = true},
    {"R2,C3,%s,NL", ".1111111./111111111/1111.1111/.1111111./..11111..", .is_triangular = true},
    {"R2,C2,%s,NG", .rows = "12321/24642/36963/24642/12321"},
    {"R2,C2,%s,N@e91093", .rows = "111.1/..1../.1.../..1../1..11"},
    {"R2,C2,%s,N@e91093L", "111.1/..1../.1.../..1../1..11", .is_triangular = true},
    {"R1,C2,%s,NW12a4313b3", .rows = "12b/431/3c3"},
    {"R1,C3,%s,NW090108028501000381H", .rows = "918/2e1/.3a"},
    {"R1,C2,%s,NW123401300L", "123/4.1/3..", .is_triangular = true},
    {"R1,C3,%s,NW111121111,031", "111/121/111", .values = "031"},
    {"R1,C3,%s,NW111101111,120", "111/1.1/111", .values = "120"},
};

typedef struct {
    const Drawn *drawn;
    int states;
    bool is_born[128], survives[128];
} Totals;

static int count_at(const Field *field, int x, int y, const Drawn *drawn)
{
    int width = (int)strcspn(drawn->rows, "/"),
        height = ((int)strlen(drawn->rows) + 1) / (width + 1);
    int down = drawn->is_triangular && (x + y) % 2 ? -1 : 1, count = 0;
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++) {
            char mark = drawn->rows[row * (width + 1) + column];
            int weight = mark == '.' ? 0 : mark >= 'a' ? 'a' - 1 - mark : mark - '0';
            int state = field_at(field, x + column - width / 2, y + down * (row - height / 2));
            count += weight * (drawn->values ? drawn->values[state] - '0' : state == 1);
        }
    return count;
}

static uint8_t larger_than_life(const Field *field, int x, int y, const void *data)
{
    const Totals *law = data;
    int count = count_at(field, x, y, law->drawn), state = field_at(field, x, y);
    if (state <= 1 && count >= 0 && (state ? law->survives : law->is_born)[count])
        return 1;
    return (uint8_t)(state ? (state + 1) % law->states : 0);
}

/* Single spans and lists take different code. */
TEST_EACH(each_neighbourhood_plays_as_it_is_drawn, 2 * LENGTH(neighbourhoods))
{
    Totals law = {&neighbourhoods[_i / 2], .states = neighbourhoods[_i / 2].name[4] - '0'};
    const char *counts = _i % 2 ? "S0,3-4,6,B1-2,5" : "S2-4,B2-5";
    for (int count = 0; count <= 6; count++) {
        law.survives[count] = (_i % 2 ? "o..oo.o" : "..ooo..")[count] == 'o';
        law.is_born[count] = (_i % 2 ? ".oo..o." : "..oooo.")[count] == 'o';
    }
    const char *gap = strstr(law.drawn->name, "%s");
    char name[64];
    str_format(name, sizeof name, "%.6s%s%s", law.drawn->name, counts, gap + 2);
    assert_plays_like(field_soup(20, law.states, (uint64_t)_i), name, 5, larger_than_life, &law);
}

TEST(a_range_of_1_is_a_rule_that_hashlife_can_play)
{
    World *worlds[] = {test_world("1,3,3,3,4", (Grid){0}, ENGINE_HASHLIFE),
                       test_world("Life", (Grid){0}, ENGINE_TILES)};
    for (int i = 0; i < 2; i++) {
        draw_picture(worlds[i], 0, 0, ".XX/XX./.X.");
        assert_ok(world_advance(worlds[i], 200, &task));
    }
    ck_assert(world_digest(worlds[0]) && world_digest(worlds[0]) == world_digest(worlds[1]));
}

TEST(the_hexagonal_neighbourhoods_say_so)
{
    static const char *const names[] = {"R2,C2,S2,B3,NH", "R2,C2,S2,B3,NA", "R1,C2,S2,B2,N3",
                                        "R1,C3,S2,B2,N@dbH", "R2,C2,S2,B3,N+"};
    for (int i = 0; i < LENGTH(names); i++)
        ck_assert_int_eq(test_rule(names[i], ISA_PORTABLE)->traits.lattice,
                         i < 4 ? LATTICE_HEXAGONAL : LATTICE_SQUARE);
}
