/* Larger than Life: births and survivals go by a count over a wide neighbourhood, which the host
 * adds up. With more than two states, a cell that does not survive fades as in Generations. */
#include "fading.h"
#include "law.h"

#include <life/rule.h>

#include <stdlib.h>

enum { BORN = 1, SURVIVES = 2 };

typedef struct {
    LifeRule rule; /* first, so that freeing it frees all */
    Law law;
    Words name, description;
    uint32_t colors[256];
    uint8_t last_state;

    /* In terms of the host's sum. The spans serve if the rule has no more than one of each. */
    Span born, survives;
    uint32_t outcome_count; /* the last of them stands for every other sum */
    uint8_t outcomes[];
} Member;

static int weight(int dx, int dy, const LifeCell *cell)
{
    const Neighbourhood *neighbourhood = &((const Member *)cell->data)->law.neighbourhood;
    bool is_upside_down = neighbourhood->tiling == TRIANGLES && (cell->x + cell->y) % 2;
    return neighbourhood_weight(neighbourhood, dx, is_upside_down ? -dy : dy);
}

static int value(uint8_t state, const LifeCell *cell)
{
    return ((const Member *)cell->data)->law.values[state];
}

static uint8_t decide(const Member *member, uint8_t state, bool is_born, bool survives)
{
    uint8_t faded = state == member->last_state ? 0 : (uint8_t)(state + 1);
    uint8_t if_live = ((state == 1) & survives) ? 1 : faded;
    return state ? if_live : is_born;
}

static bool is_within(int sum, Span span)
{
    return (sum >= span.least) & (sum <= span.most);
}

/* Unlike a look-up in a table, this becomes vector code. */
static uint8_t update_by_spans(LifeCell *cell)
{
    const Member *member = cell->data;
    return decide(member, cell->state, is_within(cell->sum, member->born),
                  is_within(cell->sum, member->survives));
}

static uint8_t look_up(const Member *member, uint8_t state, int sum)
{
    uint32_t last = member->outcome_count - 1;
    uint8_t outcome = member->outcomes[(uint32_t)sum < last ? (uint32_t)sum : last];
    return decide(member, state, outcome & BORN, outcome & SURVIVES);
}

static uint8_t update_by_table(LifeCell *cell)
{
    return look_up(cell->data, cell->state, cell->sum);
}

LIFE_LOOPS(span_loops, .update = update_by_spans);
LIFE_LOOPS(table_loops, .update = update_by_table);

/* At range 1 with two states, the host can make a circuit of this, and use HashLife. */
static uint8_t next(const uint8_t cells[9], const void *data)
{
    const Law *law = &((const Member *)data)->law;
    int sum = 0;
    for (int i = 0; i < 9; i++)
        sum +=
            law->values[cells[i]] * neighbourhood_weight(&law->neighbourhood, i % 3 - 1, i / 3 - 1);
    return look_up(data, cells[4], sum);
}

/* From the least of the sums to the greatest. */
static Span extent_of(const Counts *counts, int surplus)
{
    if (!counts->count)
        return (Span){0, -1};
    return (Span){counts->spans[0].least + surplus,
                  counts->spans[counts->count - 1].most + surplus};
}

static void note_outcome(Member *member, const Counts *counts, int surplus, uint8_t outcome)
{
    for (const Span *span = counts->spans; span < counts->spans + counts->count; span++)
        for (int count = span->least; count <= span->most; count++)
            member->outcomes[count + surplus] |= outcome;
}

static void choose_function(LifeRule *rule, const Law *law, bool has_table)
{
    const Neighbourhood *neighbourhood = &law->neighbourhood;
    rule->flags = neighbourhood->tiling == HEXAGONS ? LIFE_HEXAGONAL : 0;
    if (neighbourhood->tiling == TRIANGLES) {
        rule->flags = LIFE_PLACE_ONLY;
        rule->period = 2;
    } else if (neighbourhood->range == 1 && law->states == 2) {
        rule->next = next;
        return;
    }
    rule->update = has_table ? update_by_table : update_by_spans;
    rule->extension = has_table ? table_loops : span_loops;
    rule->range = (uint32_t)neighbourhood_reach(neighbourhood);
    rule->family_weight = weight;
    rule->family_value = law->states > 2 || law->has_values ? value : NULL;
}

static Member *member_new(const Law *law)
{
    int surplus = neighbourhood_surplus(&law->neighbourhood);
    Span born = extent_of(&law->births, 0), survives = extent_of(&law->survivals, surplus);
    bool has_table = law->births.count > 1 || law->survivals.count > 1;
    int greatest = born.most > survives.most ? born.most : survives.most;
    Member *member = calloc(1, sizeof *member + (size_t)(greatest + 2));
    if (!member)
        return NULL;
    member->law = *law;
    member->name = law_spell(law);
    member->description = law_describe(law);
    member->last_state = (uint8_t)(law->states - 1);
    member->born = born;
    member->survives = survives;
    member->outcome_count = (uint32_t)(greatest + 2);
    note_outcome(member, &law->births, 0, BORN);
    note_outcome(member, &law->survivals, surplus, SURVIVES);
    fading_colors(member->colors, (uint32_t)law->states);
    member->rule = (LifeRule){sizeof(LifeRule),
                              member->name.text,
                              (uint32_t)law->states,
                              .data = member,
                              .description = member->description.text,
                              .colors = law->states > 2 ? member->colors : NULL};
    choose_function(&member->rule, law, has_table);
    return member;
}

static LifeRule *open_member(const char *name, const LifeHost *host)
{
    Law law;
    Words problem;
    if (!law_recognise(name))
        return NULL;
    if (law_parse(name, &law, &problem))
        return (LifeRule *)member_new(&law);
    host->fail(host, problem.text);
    return NULL;
}

static void close_member(LifeRule *rule)
{
    free(rule);
}

static const LifeListing favourites[] = {
    LIFE_LISTING("Bosco", "R5,C0,M1,S34..58,B34..45,NM",
                 "Hollow blobs, known as bugs, crawl about, collide and pulse."),
    LIFE_LISTING("Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM",
                 "Bosco's rule at twice the range, with larger and smoother bugs."),
    LIFE_LISTING("Globe", "R8,C0,M1,S164..224,B74..252,NM",
                 "A seed swells into a round world with rippling bands."),
    LIFE_LISTING("Majority", "R4,C0,M1,S41..81,B41..81,NM",
                 "Each cell joins the majority around it, and noise sets into smooth coastlines."),
    LIFE_LISTING("Modern Art", "R10,C255,M1,S2..3,B3..3,NM",
                 "A few sparks lay down rectangles, which fade slowly."),
    LIFE_LISTING("Waffle", "R7,C0,M1,S100..200,B75..170,NM",
                 "A seed grows outwards, and leaves a pattern like lace inside."),
};

static const LifeListing *list(uint32_t index)
{
    return index < sizeof favourites / sizeof favourites[0] ? &favourites[index] : NULL;
}

LIFE_MODULE(.family = "Larger than Life", .list = list, .open = open_member, .close = close_member);
