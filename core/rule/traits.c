#include "core/rule/traits.h"

#include "core/base/basics.h"
#include "core/rule/sheet/survey.h"

/* A neighbourhood is nine cells in reading order. A shape has a bit for each that is not 0. */
enum { NORTH_WEST = 0, NORTH_EAST = 2, SELF = 4, SOUTH_WEST = 6, SOUTH_EAST = 8, SHAPES = 1 << 9 };

static const Orientation square_orientations[] = {
    {1, 0, 0, 1},  {0, -1, 1, 0}, {-1, 0, 0, -1}, {0, 1, -1, 0},  /* quarter turns */
    {-1, 0, 0, 1}, {0, 1, 1, 0},  {1, 0, 0, -1},  {0, -1, -1, 0}, /* mirrors */
};

static const Orientation hexagonal_orientations[] = {
    {1, 0, 0, 1},   {1, -1, 1, 0},  {0, -1, 1, -1}, /* sixths of a turn */
    {-1, 0, 0, -1}, {-1, 1, -1, 0}, {0, 1, -1, 1},  /* and half a turn more */
    {0, 1, 1, 0},   {1, 0, 1, -1},  {1, -1, 0, -1}, /* mirrors */
    {0, -1, -1, 0}, {-1, 0, -1, 1}, {-1, 1, 0, 1},  /* and those at right angles to them */
};

typedef struct {
    uint8_t cells[9], next;
} Sample;

/* The first SHAPES samples are every neighbourhood of the states 0 and 1, in the order of their
 * shapes. A rule with more states gets each shape once more, in other states. */
typedef struct {
    const Law *law;
    const LifeRule *rule;
    Sample samples[2 * SHAPES];
    int count;
} Survey;

static uint8_t ask(const LifeRule *rule, const uint8_t cells[9])
{
    uint8_t state = rule->next(cells, rule->data);
    return state < rule->states ? state : 0;
}

/* A table's transitions have few different states each, so a sample has at most four. */
static void take_samples(Survey *survey)
{
    uint32_t states = survey->rule->states;
    uint64_t random = 0;
    survey->count = states > 2 ? LENGTH(survey->samples) : SHAPES;
    for (int i = 0; i < survey->count; i++) {
        Sample *sample = &survey->samples[i];
        uint64_t bits = random_next(&random);
        uint8_t palette[4] = {1, 1, 1, 1};
        for (int k = 0; i >= SHAPES && k < LENGTH(palette); k++, bits >>= 8)
            palette[k] = (uint8_t)(1 + ((bits & 0xFF) * (states - 1) >> 8));
        for (int k = 0; k < 9; k++, bits >>= 2)
            sample->cells[k] = i >> k & 1 ? palette[bits & (i % 3 ? 3 : 1)] : 0;
        sample->next = ask(survey->rule, sample->cells);
    }
}

/* Whether the answers stay the same if each cell k is replaced by cell from[k], or by 0 for -1. */
static bool is_indifferent(const Survey *survey, const int from[9])
{
    for (const Sample *it = survey->samples; it < survey->samples + survey->count; it++) {
        uint8_t cells[9];
        for (int k = 0; k < 9; k++)
            cells[k] = from[k] < 0 ? 0 : it->cells[from[k]];
        if (ask(survey->rule, cells) != it->next)
            return false;
    }
    return true;
}

static bool ignores_corners(const Survey *survey, int one, int other)
{
    int from[9];
    for (int k = 0; k < 9; k++)
        from[k] = k == one || k == other ? -1 : k;
    return is_indifferent(survey, from);
}

static bool is_symmetric(const Survey *survey, const Traits *traits, Orientation way)
{
    if (!traits->is_plain)
        return !traits->is_random && traits->place_period == 1 &&
               survey_is_symmetric(survey->law, way, traits->lattice);
    int from[9];
    for (int k = 0; k < 9; k++) {
        int x = k % 3 - 1, y = k / 3 - 1;
        from[k] = traits_sees(traits, x, y)
                      ? SELF + (way.xx * x + way.xy * y) + 3 * (way.yx * x + way.yy * y)
                      : -1;
    }
    return is_indifferent(survey, from);
}

/* Whether two of the symmetries found so far make this one, which then needs no test. */
static bool is_implied(const Traits *traits, Orientation way)
{
    const Orientation *end = traits->symmetries + traits->symmetry_count;
    for (const Orientation *a = traits->symmetries; a < end; a++)
        for (const Orientation *b = traits->symmetries; b < end; b++)
            if (a->xx * b->xx + a->xy * b->yx == way.xx &&
                a->xx * b->xy + a->xy * b->yy == way.xy &&
                a->yx * b->xx + a->yy * b->yx == way.yx && a->yx * b->xy + a->yy * b->yy == way.yy)
                return true;
    return false;
}

static void find_symmetries(const Survey *survey, Traits *traits)
{
    bool is_hexagonal = survey->rule->flags & LIFE_HEXAGONAL ||
                        (traits->is_plain && ignores_corners(survey, NORTH_EAST, SOUTH_WEST) &&
                         !ignores_corners(survey, NORTH_WEST, NORTH_WEST) &&
                         !ignores_corners(survey, SOUTH_EAST, SOUTH_EAST));
    const Orientation *ways = is_hexagonal ? hexagonal_orientations : square_orientations;
    int count = is_hexagonal ? LENGTH(hexagonal_orientations) : LENGTH(square_orientations);
    traits->lattice = is_hexagonal ? LATTICE_HEXAGONAL : LATTICE_SQUARE;
    for (int i = 0; i < count; i++)
        if (i == 0 || is_implied(traits, ways[i]) || is_symmetric(survey, traits, ways[i]))
            traits->symmetries[traits->symmetry_count++] = ways[i];
}

/* A wall stays what it is even where a dead cell would be born. */
static bool is_wall(const LifeRule *rule, Sample birth, uint8_t state)
{
    birth.cells[SELF] = state;
    return ask(rule, birth.cells) == state;
}

/* Whether a neighbourhood of 0 and 1 comes to life the same if its dead cells are given even states
 * and its live cells odd ones, and the dead neighbours make no difference at all. */
static bool goes_by_parity(const LifeRule *rule, Sample plain, const uint8_t *traces, int count,
                           uint64_t *random)
{
    uint8_t dressed[9], without_traces[9];
    uint64_t bits = random_next(random);
    for (int k = 0; k < 9; k++, bits >>= 7) {
        if (plain.cells[k])
            dressed[k] = (uint8_t)(((bits & 127) * (rule->states / 2) >> 7) * 2 + 1);
        else
            dressed[k] = traces[(bits & 127) * (uint64_t)count >> 7];
        without_traces[k] = plain.cells[k] || k == SELF ? dressed[k] : 0;
    }
    uint8_t next = ask(rule, dressed);
    return next % 2 == plain.next % 2 && next == ask(rule, without_traces);
}

static bool has_traces(const Survey *survey)
{
    const LifeRule *rule = survey->rule;
    const Sample *birth = survey->samples, *end = survey->samples + SHAPES;
    while (birth < end && (birth->cells[SELF] || birth->next % 2 == 0))
        birth++;
    if (birth == end || rule->flags & (LIFE_SPECIES | LIFE_SHADES))
        return false;
    uint8_t traces[MAX_STATES / 2];
    int count = 0;
    for (uint32_t state = 0; state < rule->states; state += 2)
        if (!is_wall(rule, *birth, (uint8_t)state))
            traces[count++] = (uint8_t)state;
    if (count < 2)
        return false;
    uint64_t random = 0;
    for (int i = 0; i < 2 * SHAPES; i++)
        if (!goes_by_parity(rule, i % 2 ? survey->samples[i / 2] : *birth, traces, count, &random))
            return false;
    return true;
}

/* Blocks come round every other generation and every other cell. */
static int period_with_blocks(const Law *law, int period)
{
    return law->definition->block && period % 2 ? 2 * period : period;
}

bool traits_find(Traits *traits, const Law *law, const LifeRule *plain)
{
    unsigned from_void = survey_uniform_board(law, 0);
    *traits = (Traits){law->range,
                       law->reach,
                       period_with_blocks(law, law->time_period),
                       period_with_blocks(law, law->place_period),
                       law->is_random,
                       .is_block = law->definition->block != NULL,
                       .is_shades = plain->flags & LIFE_SHADES,
                       .fills_void = from_void & SOME_ALIVE};
    traits->is_plain =
        law->reach == 1 && traits->period == 1 && traits->place_period == 1 && !law->is_random;
    traits->is_sampled = plain->states > 2 || !traits->is_plain;
    Survey survey = {law, .rule = plain};
    if (traits->is_plain)
        take_samples(&survey);
    traits->has_traces = plain->flags & LIFE_TRACES || (traits->is_plain && has_traces(&survey));
    traits->is_staggered = traits->is_block && law->place_period == 1 && law->time_period == 1;
    find_symmetries(&survey, traits);
    return from_void != 0;
}

Backdrop traits_possible_background(const Traits *traits, const Law *law)
{
    if (!traits->fills_void || traits->is_random || law->definition->states > 2 ||
        law->time_period > 1 || survey_uniform_board(law, 0) != SOME_ALIVE)
        return BACKDROP_NONE;
    unsigned from_full = survey_uniform_board(law, 1);
    return from_full == SOME_ALIVE  ? BACKDROP_ALIVE
           : from_full == SOME_DEAD ? BACKDROP_FLASHING
                                    : BACKDROP_NONE;
}

Traits traits_against(Traits traits, Backdrop background)
{
    traits.background = background;
    traits.fills_void = false;
    traits.is_staggered &= background != BACKDROP_FLASHING;
    traits.period = background == BACKDROP_FLASHING ? 2 : traits.period;
    return traits;
}

bool traits_sees(const Traits *traits, int dx, int dy)
{
    int skew = traits->lattice == LATTICE_HEXAGONAL && traits->is_plain ? dx - dy : 0;
    return MAX(MAX(dx, dy), skew) <= traits->reach && MIN(MIN(dx, dy), skew) >= -traits->reach;
}

bool traits_allow_shift(const Traits *traits, int64_t dx, int64_t dy)
{
    return dx % traits->place_period == 0 && dy % traits->place_period == 0;
}

bool traits_allow_repeat(const Traits *traits, int64_t generations)
{
    return !traits->is_random && generations % traits->period == 0;
}

bool traits_allow_sleep(const Traits *traits)
{
    return traits_allow_repeat(traits, 2);
}

bool traits_allow_hashing(const Traits *traits)
{
    return traits_allow_repeat(traits, 2) && traits_allow_shift(traits, 2, 2) &&
           traits->reach <= 2 && !traits->fills_void;
}

bool traits_allow_naming(const Traits *traits)
{
    return !traits->is_random && !traits->fills_void;
}
