#include "core/rule/vet/program/report.h"

#include "core/base/number.h"
#include "core/base/str.h"
#include "core/os/system.h"
#include "core/rule/compile/cases.h"
#include "core/rule/sheet/sheet.h"
#include "core/rule/vet/program/sample.h"

#include <stdlib.h>

enum { SOUP_SIXTEENTHS = 6, SHEET_SIDE = 4 * BLOCK_SIDE };
#define MEASURE_SECONDS 0.04

/* These two give cell updates a second. */
static double speed_of_kernel(const Rule *rule)
{
    static Block soup, out;
    const uint64_t *around[9];
    uint64_t random = 0;
    sample_fill_block(&soup, (uint32_t)rule->states, SOUP_SIXTEENTHS, &random);
    for (int i = 0; i < 9; i++)
        around[i] = soup.words;
    double start = system_clock(), steps = 0;
    while (system_clock() < start + MEASURE_SECONDS)
        for (int i = 0; i < 64; i++, steps++)
            rule_step(rule, around, out.words);
    return steps * BLOCK_SIDE * BLOCK_SIDE / (system_clock() - start);
}

/* A costly rule is timed on as few rows as there is time for. */
static double speed_on_sheet(const Rule *rule)
{
    static Block out;
    size_t size = sheet_bytes(&rule->law, SHEET_SIDE, SHEET_SIDE);
    void *memory = system_pages_new(size);
    if (!memory)
        _Exit(EXIT_FAILURE);
    Sheet sheet = sheet_new(&rule->law, SHEET_SIDE, SHEET_SIDE, memory);
    uint64_t random = 0;
    for (int y = -sheet.margin; y < SHEET_SIDE + sheet.margin; y++)
        for (int x = -sheet.margin; x < SHEET_SIDE + sheet.margin; x++)
            sheet.cells[y * sheet.stride + x] =
                sample_state(&random, (uint32_t)rule->states, SOUP_SIXTEENTHS);

    int rows = rule->traits.range > 30 ? SUM_ROWS : BLOCK_SIDE;
    double preparing = 1e9, advancing = 1e9, end = system_clock() + MEASURE_SECONDS;
    for (int i = 0; i < 2 || system_clock() < end; i++) {
        double start = system_clock();
        sheet_prepare(&sheet, SHEET_SIDE, SHEET_SIDE, false);
        double middle = system_clock();
        sheet_advance(&sheet, &(Strip){.rows = rows}, out.words);
        double finish = system_clock();
        preparing = MIN(preparing, middle - start);
        advancing = MIN(advancing, finish - middle);
    }
    system_pages_free(memory, size);
    return 1 / (preparing / (SHEET_SIDE * SHEET_SIDE) + advancing / (BLOCK_SIDE * rows));
}

void report_append(char *text, size_t size, const Rule *rule, const char *values, size_t tried,
                   RowFindings findings)
{
    const Traits *traits = &rule->traits;
    bool is_exhaustive = rule->definition.next && rule->states <= MAX_TABLED_STATES;
    double speed = traits->is_plain ? speed_of_kernel(rule) : speed_on_sheet(rule);
    str_append(text, size,
               "%s%s is sound: %d states, checked on %s %s neighbourhoods.\n"
               "  It runs %s, at %.3g × 10^9 cell updates a second on one core.\n",
               rule->name, values, rule->states, is_exhaustive ? "all" : "a sample of",
               number_grouped(tried).text, rule->method, speed / 1e9);
    const struct {
        bool applies;
        const char *words;
    } notes[] = {
        {findings.is_scalar && !traits->is_plain,
         "Its loop is not vector code, which is several times as fast. Build it without --debug, "
         "put LIFE_UNROLL before each short loop, use & | ?: for && || if, and avoid tables and "
         "calls. Integer division by a variable, as in sum / total, also prevents it: divide "
         "floats."},
        {traits->is_random && !findings.draws, "It was never seen to call life_random. Without "
                                               "LIFE_RANDOM, still areas would cost nothing."},
        {findings.misses_period, "It reads cell->x, y or generation, which are 0 without .period."},
        {findings.misses_weight, "It reads cell->sum, which is 0 without .weight."},
        {findings.misses_param,
         "It reads a cell->params[i] that .params does not list, and gets 0."},
        {traits->fills_void && !rule->twin,
         "Cells are born from nothing, so it needs a bounded grid."},
    };
    for (int i = 0; i < LENGTH(notes); i++)
        if (notes[i].applies)
            str_append(text, size, "  %s\n", notes[i].words);
}
