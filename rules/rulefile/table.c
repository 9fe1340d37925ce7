#include "table.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TRANSITIONS = 1 << 22, MAX_BYTES = 1 << 28 };

/* Life asks a rule of this many states, or fewer, about every neighbourhood. */
enum { MAX_TABULATED_STATES = 5 };

static size_t chunk_words(const Table *table)
{
    return (size_t)table->neighbourhood->count * (size_t)table->states;
}

static bool grow(Table *table)
{
    size_t capacity = table->capacity ? 2 * table->capacity : 64;
    size_t bytes = capacity / 64 * chunk_words(table) * sizeof *table->chunks;
    uint64_t *chunks =
        capacity <= MAX_TRANSITIONS && bytes <= MAX_BYTES ? realloc(table->chunks, bytes) : NULL;
    table->chunks = chunks ? chunks : table->chunks;
    uint8_t *outputs = chunks ? realloc(table->outputs, capacity) : NULL;
    if (outputs) {
        table->outputs = outputs;
        table->capacity = capacity;
    }
    return outputs;
}

static bool add_one(Table *table, const StateSet *const inputs[9], uint8_t output)
{
    if (table->count == table->capacity && !grow(table))
        return false;
    uint64_t *word = table->chunks + table->count / 64 * chunk_words(table);
    if (table->count % 64 == 0)
        memset(word, 0, chunk_words(table) * sizeof *word);
    for (int i = 0; i < table->neighbourhood->count; i++, word += table->states)
        for (int first = 0; first < table->states; first += 64)
            for (uint64_t set = inputs[i]->words[first / 64]; set; set &= set - 1)
                word[first + __builtin_ctzll(set)] |= UINT64_C(1) << table->count % 64;
    table->outputs[table->count++] = output;
    return true;
}

/* Every distinct order of the inputs from `first` on. */
static bool add_permutations(Table *table, const StateSet *inputs[9], int first, uint8_t output)
{
    if (first == table->neighbourhood->count)
        return add_one(table, inputs, output);
    for (int i = first; i < table->neighbourhood->count; i++) {
        int twin = first;
        while (memcmp(inputs[twin], inputs[i], sizeof(StateSet)) != 0)
            twin++;
        if (twin < i)
            continue;
        const StateSet *swapped[9];
        memcpy(swapped, inputs, sizeof swapped);
        swapped[first] = inputs[i];
        swapped[i] = inputs[first];
        if (!add_permutations(table, swapped, first + 1, output))
            return false;
    }
    return true;
}

bool table_add(Table *table, const StateSet *const inputs[9], uint8_t output)
{
    Symmetry symmetry = table->symmetry;
    const StateSet *moved[9];
    memcpy(moved, inputs, sizeof moved);
    if (symmetry.permutes)
        return add_permutations(table, moved, 1, output);
    int ring = table->neighbourhood->count - 1;
    for (int way = 1; way >= (symmetry.mirrors ? -1 : 1); way -= 2)
        for (int turn = 0; turn < symmetry.turns; turn++) {
            for (int i = 0; i < ring; i++)
                moved[1 + i] = inputs[1 + (ring + way * i + turn * ring / symmetry.turns) % ring];
            if (!add_one(table, moved, output))
                return false;
        }
    return true;
}

/* Those transitions of a chunk that match the inputs so far. */
typedef struct {
    const uint64_t *chunk;
    const uint8_t *outputs;
    uint64_t matches;
} Candidates;

/* Writes the `size` answers that the inputs from `input` on can lead to. Each state of an input
 * narrows the list down once for all that follow, into the room behind the list. */
static void tabulate(const Table *table, int input, Candidates *list, Candidates *end,
                     uint8_t *answers, size_t size)
{
    size_t part = size / (size_t)table->states;
    for (int state = 0; state < table->states; state++, answers += part) {
        Candidates *rest_end = end;
        for (const Candidates *it = list; it < end && (part > 1 || rest_end == end); it++) {
            *rest_end = *it;
            rest_end->matches &= it->chunk[input * table->states + state];
            rest_end += rest_end->matches != 0;
        }
        if (input == 0) /* a cell that nothing matches stays as it is */
            memset(answers, state, part);
        if (rest_end > end && part > 1)
            tabulate(table, input + 1, end, rest_end, answers, part);
        else if (rest_end > end)
            *answers = end->outputs[__builtin_ctzll(end->matches)];
    }
}

bool table_finish(Table *table)
{
    if (table->states > MAX_TABULATED_STATES)
        return true;
    size_t size = 1, chunk_count = (table->count + 63) / 64;
    for (int i = table->neighbourhood->count; i-- > 0; size *= (size_t)table->states)
        table->strides[table->neighbourhood->cells[i]] = (int)size;
    Candidates *lists = malloc((10 * chunk_count + 1) * sizeof *lists);
    table->answers = lists ? malloc(size) : NULL;
    if (table->answers) {
        for (size_t i = 0; i < chunk_count; i++)
            lists[i] = (Candidates){table->chunks + i * chunk_words(table), table->outputs + 64 * i,
                                    UINT64_MAX};
        tabulate(table, 0, lists, lists + chunk_count, table->answers, size);
    }
    free(lists);
    return table->answers;
}

static uint8_t look_up(const Table *table, const uint8_t cells[9])
{
    int index = 0;
    for (int i = 0; i < 9; i++)
        index += cells[i] * table->strides[i];
    return table->answers[index];
}

uint8_t table_next(const uint8_t cells[9], const void *data)
{
    const Table *table = data;
    if (table->answers)
        return look_up(table, cells);
    const Neighbourhood *neighbourhood = table->neighbourhood;
    const uint64_t *chunk = table->chunks;
    for (size_t first = 0; first < table->count; first += 64, chunk += chunk_words(table)) {
        uint64_t matches = UINT64_MAX;
        for (int i = 0; matches && i < neighbourhood->count; i++)
            matches &= chunk[i * table->states + cells[neighbourhood->cells[i]]];
        if (matches)
            return table->outputs[first + (size_t)__builtin_ctzll(matches)];
    }
    return cells[4];
}

void table_free(Table *table)
{
    free(table->chunks);
    free(table->outputs);
    free(table->answers);
}
