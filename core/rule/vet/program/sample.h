/* Rows of made-up cells to try a rule on, with all that the rule may ask about them. The sums are
 * true ones, since a rule may rely on them to agree with the cells. */
#pragma once

#include "core/rule/sheet/law.h"

/* A rule on trial. */
typedef struct {
    const LifeRule *rule;
    Extension *more;    /* LifeModule.rule_extension, or NULL */
    const char *values; /* "(R=6)" to try those in place of the defaults, or "" */
} Subject;

/* The defaults, with a subject's values over them. */
Tuning sample_usual_tuning(ParamList list, const char *values);

typedef struct {
    Law law;
    LifeSheet sheet;
    int side;       /* of what a call rewrites: 2 under a block rule, and else 1 */
    uint8_t *board; /* the sheet's cells, and a margin as wide as the range */
    int32_t sums[LIFE_SHEET_SIDE * LIFE_SHEET_SIDE];
    char setting[512]; /* ", with growth=0.5"; "" if the parameters have their defaults */
} Sample;

/* Even indices have the usual values, and odd ones others. It convicts a rule for a fault in
 * its range, weights or values. False if the host refuses those other parameters, which is no
 * fault. Free it in any case. */
bool sample_make(Sample *sample, const Subject *subject, uint32_t index, Isa isa);
void sample_free(Sample *sample);

/* How many cells a call may look at. */
static inline int64_t sample_area(const Sample *sample)
{
    return (int64_t)(2 * sample->sheet.range + 1) * (2 * sample->sheet.range + 1);
}

/* Live with the given chance. Half of the live cells get one of the first few states, on which
 * rules tend to turn. */
uint8_t sample_state(uint64_t *random, uint32_t states, uint32_t sixteenths_alive);
void sample_fill_block(Block *block, uint32_t states, uint32_t sixteenths_alive, uint64_t *random);
