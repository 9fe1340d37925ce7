#include "core/pattern/runs.h"

#include "core/base/basics.h"
#include "core/base/str.h"

/* The cells that a character adds are what the one before gives, masked by what it takes itself:
 *
 *                       gives                          takes
 *     a state's letter  ALWAYS | 1                     LENGTH_BITS
 *     1 to 9            ALWAYS | AFTER_DIGIT | digit   AFTER_DIGIT
 *     the rest, 0 too                                  ALWAYS
 *
 * A flag that gets through is more cells than a word has room for, which ends the quick loop. */
enum { LENGTH_BITS = 0x0F, AFTER_DIGIT = 0x40, ALWAYS = 0x80 };
enum { LETTERS = 24, PREFIXES = 10 };

bool runs_begin(Runs *runs, Loader *loader, Grid grid, RunsDialect dialect, int64_t left,
                int64_t top)
{
    *runs = (Runs){.loader = loader, .left = left, .x = left, .y = top, .dialect = dialect};
    int states = loader->is_two_tone ? 2 : MIN(loader->file_states, loader->rule->states);
    for (int c = 0; c < LENGTH(runs->codes); c++) {
        int state = c == 'b' || c == '.' ? 0 : c == 'o' ? 1 : c >= 'A' && c <= 'X' ? c - '@' : -1;
        bool is_plain = state >= 0 && state < states && (dialect == RUNS_OF_RLE || c < 'a');
        runs->codes[c] = (RunCode){ALWAYS | 1, is_plain ? LENGTH_BITS : ALWAYS, (uint8_t)state, 1};
    }
    for (int digit = 1; digit < 10; digit++)
        runs->codes['0' + digit] =
            (RunCode){(uint8_t)(ALWAYS | AFTER_DIGIT | digit), AFTER_DIGIT, 0, (1U << digit) - 1};
    return loader_begin_pen(loader, grid, &runs->pen);
}

static bool too_far(const Runs *runs)
{
    return reader_fail(runs->loader->reader, "a count goes past the limit of 2^62 cells");
}

static bool flush_row(Runs *runs)
{
    uint64_t live = 0;
    for (int p = 0; p < MAX_PLANES; p++)
        live |= runs->row[p];
    if (runs->x > MAX_COORDINATE - runs->used)
        return too_far(runs);
    if (live &&
        !pen_word(&runs->pen, runs->x, runs->y, live, runs->row, &runs->loader->task->error))
        return loader_blame_here(runs->loader);
    memset(runs->row, 0, sizeof runs->row);
    runs->x += runs->used;
    runs->used = 0;
    return true;
}

static int64_t take_count(Runs *runs)
{
    int64_t count = runs->count ? runs->count : 1;
    runs->count = 0;
    return count;
}

static bool add_run(Runs *runs, int given)
{
    int64_t count = take_count(runs);
    uint8_t state;
    if (!loader_take_state(runs->loader, given, &state) ||
        (count >= BLOCK_SIDE - runs->used && !flush_row(runs)))
        return false;
    if (count < BLOCK_SIDE) {
        for (int p = 0; state >> p; p++)
            runs->row[p] |= state >> p & 1 ? low_bits((int)count) << runs->used : 0;
        runs->used += (int)count;
        return true;
    }
    if (runs->x > MAX_COORDINATE - count)
        return too_far(runs);
    if (state && !pen_run(&runs->pen, runs->x, runs->y, count, state, &runs->loader->task->error))
        return loader_blame_here(runs->loader);
    runs->x += count;
    return true;
}

static bool end_rows(Runs *runs)
{
    int64_t count = take_count(runs);
    if (!flush_row(runs))
        return false;
    if (runs->y > MAX_COORDINATE + 1 - count)
        return too_far(runs);
    runs->x = runs->left;
    runs->y += count;
    return true;
}

static bool read_prefixed(Runs *runs, char letter)
{
    int high = runs->prefix - (int)runs->dialect + 1;
    runs->prefix = '\0';
    if (letter < 'A' || letter > 'X')
        return reader_fail(runs->loader->reader, "a letter from A to X must follow '%c'",
                           (int)runs->dialect + high - 1);
    return add_run(runs, high * LETTERS + letter - '@');
}

/* Any one character, with every check. */
static bool read_slowly(Runs *runs, const char *text)
{
    char c = *text;
    bool is_two_state = runs->loader->file_states == 2;
    if (str_is_space(c))
        return true;
    if (runs->prefix)
        return read_prefixed(runs, c);
    if (str_is_digit(c)) {
        if (runs->count > (INT64_MAX - 9) / 10)
            return too_far(runs);
        runs->count = runs->count * 10 + (c - '0');
        return true;
    }
    if (c == '$')
        return end_rows(runs);
    if (c == '!')
        return runs->ended = true;
    if (c >= (int)runs->dialect && c < (int)runs->dialect + PREFIXES &&
        (!is_two_state || (text[1] >= 'A' && text[1] <= 'X'))) {
        runs->prefix = c;
        return true;
    }
    if (c == 'b' || c == '.')
        return add_run(runs, 0);
    if (c >= 'A' && c <= 'X')
        return add_run(runs, c - '@');
    if (c == 'o' || (is_two_state && c >= 'a' && c <= 'z'))
        return add_run(runs, 1);
    return loader_refuse_character(runs->loader, text, "");
}

/* Runs of up to nine cells, for as long as they fit the word in hand. In a soup nobody can predict
 * whether a digit or a letter comes next, so the two are handled alike, without a branch. */
LIFE_INLINE const char *read_quickly(Runs *runs, const char *text, int planes)
{
    uint64_t row[MAX_PLANES];
    for (int p = 0; p < planes; p++)
        row[p] = runs->row[p];
    unsigned used = (unsigned)runs->used;
    const RunCode *last = &runs->codes[runs->count ? '0' + runs->count : '.'];
    for (;; text++) {
        const RunCode *code = &runs->codes[(unsigned char)*text];
        unsigned end = used + (last->gives & code->takes);
        if (end >= BLOCK_SIDE)
            break;
        for (int p = 0; p < planes; p++)
            row[p] |= (uint64_t)(last->cells * (planes == 1 ? code->state : code->state >> p & 1))
                      << used;
        used = end;
        last = code;
    }
    for (int p = 0; p < planes; p++)
        runs->row[p] = row[p];
    runs->count = last->gives & AFTER_DIGIT ? last->gives & LENGTH_BITS : 0;
    runs->used = (int)used;
    return text;
}

const char *runs_read(Runs *runs, const char *text)
{
    int planes = runs->loader->rule->planes;
    while (!runs->ended) {
        if (!runs->prefix && runs->count < 10)
            text = planes == 1 ? read_quickly(runs, text, 1) : read_quickly(runs, text, planes);
        if (!*text)
            break;
        if (!read_slowly(runs, text++))
            return NULL;
    }
    return text;
}

bool runs_end(Runs *runs, bool succeeded)
{
    if (succeeded && !runs->ended && (runs->count || runs->prefix))
        succeeded = reader_fail(runs->loader->reader, "the file ends in the middle of a run");
    return loader_end_pen(runs->loader, &runs->pen, succeeded && flush_row(runs));
}
