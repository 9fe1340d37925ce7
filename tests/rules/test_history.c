#include "core/base/str.h"
#include "tests/rules/field.h"
#include "tests/world/odd_rules.h"

/* A two-state rule, and its neighbours in reading order. */
static const char *const bases[][2] = {
    {"B3/S23", "oooo.oooo"},    {"B36/S23", "oooo.oooo"},     {"B2-a/S12", "oooo.oooo"},
    {"B2/S34H", "oo.o.o.oo"},   {"B13/S012V", ".o.o.o.o."},   {"B03/S23", "oooo.oooo"},
    {"MAPAQ9P/w", ".o.o.o.o."}, {LOPSIDED_RULE, "oooo.oooo"},
};

typedef struct {
    const Rule *rule;
    const char *neighbours;
} Base;

static uint8_t newborn(const bool beside[26])
{
    int kinds[13], count = 0;
    bool all_are_high = true;
    for (int state = 1; state < 26; state += 2)
        if (beside[state]) {
            kinds[count++] = state;
            all_are_high &= state == 7 || state >= 13;
        }
    if (count == 1 && kinds[0] >= 9)
        return (uint8_t)kinds[0];
    if (count == 2 &&
        ((kinds[0] == 3 && kinds[1] >= 13) || (kinds[0] == 7 && (kinds[1] == 9 || kinds[1] == 11))))
        return (uint8_t)kinds[1];
    return count && all_are_high ? 13 : 1;
}

static uint8_t label(uint8_t self, const bool beside[26], bool is_touched)
{
    static const uint8_t catches[26] = {[18] = 22, [20] = 18, [22] = 20};
    if (self == 16 && (is_touched || beside[14]))
        return 14;
    if (self == 24 && (is_touched || beside[14] || beside[18]))
        return 18;
    return self == 14 ? 0 : catches[self] && beside[catches[self]] ? catches[self] : self;
}

static uint8_t super(const Field *field, int x, int y, const void *data)
{
    const Base *base = data;
    uint8_t self = field_at(field, x, y), parities[9];
    bool beside[26] = {0}, is_touched = false;
    for (int i = 0; i < 9; i++) {
        uint8_t state = field_at(field, x + i % 3 - 1, y + i / 3 - 1);
        parities[i] = state % 2;
        beside[state] |= base->neighbours[i] == 'o';
        is_touched |= base->neighbours[i] == 'o' && state % 2;
    }
    bool lives = rule_next(base->rule, parities);
    if ((self == 7 || self == 8 || self >= 13) && beside[6])
        return 0;
    if (self % 2)
        return lives && !beside[6] ? self : self >= 13 ? 0 : self == 5 ? 4 : self + 1;
    if (lives)
        return self == 4 ? 3 : self == 6 ? 6 : self == 8 ? 7 : newborn(beside);
    return label(self, beside, is_touched);
}

TEST_EACH(history_and_super_follow_their_rule, 3 * LENGTH(bases))
{
    Base base = {test_rule(bases[_i / 3][0], ISA_PORTABLE), bases[_i / 3][1]};
    char name[RULE_NAME_SIZE];
    str_format(name, sizeof name, "%s%s", base.rule->notation, _i % 3 ? "Super" : "History");
    Field soup = field_soup(FIELD_SIDE, _i % 3 ? 26 : 7, (uint64_t)_i);
    for (int i = 0; _i % 3 == 2 && i < FIELD_SIDE * FIELD_SIDE; i++) { /* parents that agree */
        uint8_t *cell = &soup.cells[i / FIELD_SIDE][i % FIELD_SIDE];
        *cell = *cell ? (uint8_t[]){3, 15, 7, 9, 7, 11, 21, 7}[i / 200 / 2 * 2 + *cell % 2] : 0;
    }
    assert_plays_like(soup, name, 6, super, &base);

    const Rule *rule = test_rule(name, ISA_PORTABLE);
    ck_assert_int_eq(kernel_mistakes(rule, (uint64_t)_i), 0);
    ck_assert(rule->traits.has_traces && rule->traits.lattice == base.rule->traits.lattice);
}

TEST(only_the_odd_states_are_alive_even_if_nothing_is_ever_born)
{
    ck_assert(test_rule("B/S23History", ISA_PORTABLE)->traits.has_traces);
}

static const char *const conversions[][3] = {
    {"B36/S23", "AA.A", "B36/S23History:XX.X/"},
    {"B36/S23History", "ABCDEFBA", "B36/S23:X.X.X..X/"},
    {"LifeHistory", "ABCDEF", "LifeSuper:X23456/"},
    {"LifeSuper", "ABCDEFGHIJMNpA", "LifeHistory:X23456X.X.X.X/"},
    {"LifeSuper", "ABCFIJM", "Life:X.X.X.X/"},
};

TEST_EACH(a_board_is_converted_by_a_change_of_rule_or_on_loading, LENGTH(conversions))
{
    char text[100], to[40];
    str_format(text, sizeof text, "x = 0, y = 0, rule = %s\n%s!", conversions[_i][0],
               conversions[_i][1]);
    const char *cells = strchr(conversions[_i][2], ':') + 1;
    str_format(to, sizeof to, "%.*s", (int)(cells - 1 - conversions[_i][2]), conversions[_i][2]);
    Game *game = test_game(text);
    WorldSpec tree = world_spec(world_of(game));
    tree.engine = ENGINE_HASHLIFE;
    World *compact = keep(world_convert(world_of(game), tree, &task));
    assert_ok(game_set_rule(game, to, &task));
    ck_assert_str_eq(picture_of(world_of(game)), cells);

    tree.rule = world_spec(world_of(game)).rule;
    ck_assert_str_eq(picture_of(keep(world_convert(compact, tree, &task))), cells);

    Overrides overrides = NO_OVERRIDES;
    overrides.rule = to;
    assert_ok(game_load_text(game, text, overrides, &task));
    ck_assert_str_eq(picture_of(world_of(game)), cells);
}
