#include "core/rule/sheet/sheet.h"

enum {
    SUMS_BYTES = sizeof(int32_t) * BLOCK_SIDE * BLOCK_SIDE,
    OUT_BYTES = 2 * BLOCK_SIDE * (BLOCK_SIDE + 2), /* blocks may start a cell early */
};

static int round_up(int value, int step)
{
    return (value + step - 1) / step * step;
}

static int margin_of(const Law *law)
{
    return law->reach + (law->plan.across.lags[0] || law->plan.down.lags[0] ? MAX_LAG : 0);
}

static size_t stride_of(const Law *law, int width)
{
    return (size_t)round_up(width + 2 * margin_of(law) + UNPACK_SLACK, 64);
}

/* A row more lets the first cell inside the margin start a cache line. */
static size_t entries_of(const Law *law, int width, int height)
{
    return stride_of(law, width) * (size_t)(height + 2 * margin_of(law) + 1);
}

size_t sheet_bytes(const Law *law, int width, int height)
{
    return 2 * SUMS_BYTES + OUT_BYTES +
           entries_of(law, width, height) * (size_t)(1 + law->plan.lane);
}

Sheet sheet_new(const Law *law, int width, int height, void *memory)
{
    Sheet sheet = {law, margin_of(law), .stride = (ptrdiff_t)stride_of(law, width), .sums = memory};
    sheet.spare_sums = sheet.sums + BLOCK_SIDE * BLOCK_SIDE;
    sheet.out = (uint8_t *)memory + 2 * SUMS_BYTES;
    uint8_t *cells = sheet.out + OUT_BYTES;
    ptrdiff_t first = sheet.margin * sheet.stride + round_up(sheet.margin, 64);
    sheet.cells = cells + first;
    sheet.table = (char *)cells + entries_of(law, width, height) + first * law->plan.lane;
    return sheet;
}

void sheet_fill(const Sheet *sheet, const uint64_t *const blocks[9], int top, int end)
{
    const Law *law = sheet->law;
    int margin = sheet->margin, planes = bit_length(law->definition->states - 1);
    const int edges[] = {-margin, 0, BLOCK_SIDE, BLOCK_SIDE + margin};
    for (int row = 0; row < 3; row++) {
        int y = MAX(edges[row], top - margin), height = MIN(edges[row + 1], end + margin) - y;
        for (int column = 0; height > 0 && column < 3; column++) {
            int x = edges[column];
            Cut cut = {x & (BLOCK_SIDE - 1), y & (BLOCK_SIDE - 1), edges[column + 1] - x, height};
            bytes_unpack(law->isa, blocks[3 * row + column], planes, cut,
                         sheet->cells + (y - top) * sheet->stride + x, sheet->stride);
        }
    }
}

static Summing summing_of(const Sheet *sheet)
{
    return (Summing){&sheet->law->weights, &sheet->law->plan, sheet->law->isa, sheet->stride};
}

void sheet_prepare(const Sheet *sheet, int width, int height, bool is_inverted)
{
    ptrdiff_t corner = -sheet->margin * (sheet->stride + 1);
    width = round_up(width + 2 * sheet->margin, 32);
    height += 2 * sheet->margin;
    for (int y = 0; is_inverted && y < height; y++) {
        uint8_t *row = sheet->cells + corner + y * sheet->stride;
        for (int x = 0; x < width; x++)
            row[x] ^= 1;
    }
    Summing summing = summing_of(sheet);
    if (sheet->law->has_weights)
        sums_tabulate(&summing, sheet->cells + corner, width, height,
                      sheet->table + corner * sheet->law->plan.lane);
}

/* Takes the spare sums for the cells that have this weighting. */
static void merge_sums(const Sheet *sheet, const Strip *strip, int weighting)
{
    const Weights *weights = &sheet->law->weights;
    for (int y = 0; y < weights->period; y++) {
        int32_t mask[BLOCK_SIDE];
        for (int x = 0; x < BLOCK_SIDE; x++)
            mask[x] = -(weights_index(weights, strip->x + x, strip->y + y) == weighting);
        for (int row = y; row < strip->rows; row += weights->period) {
            int32_t *sums = sheet->sums + row * BLOCK_SIDE;
            const int32_t *spare = sheet->spare_sums + row * BLOCK_SIDE;
            for (int x = 0; x < BLOCK_SIDE; x++)
                sums[x] ^= (sums[x] ^ spare[x]) & mask[x];
        }
    }
}

static const char *table_of(const Sheet *sheet, const Strip *strip)
{
    return sheet->table + (strip->top * sheet->stride + strip->left) * sheet->law->plan.lane;
}

static void add_up(const Sheet *sheet, const Strip *strip)
{
    Summing summing = summing_of(sheet);
    const char *table = table_of(sheet, strip);
    sums_add_up(&summing, 0, table, strip->rows, sheet->sums);
    for (int weighting = 1; weighting < sheet->law->weights.count; weighting++) {
        sums_add_up(&summing, weighting, table, strip->rows, sheet->spare_sums);
        merge_sums(sheet, strip, weighting);
    }
}

/* The columns or the rows of a strip, as the rule visits them. */
typedef struct {
    int64_t first, before;
    int early; /* 1 if the first block starts before the strip */
    int step, count;
} Axis;

static Axis axis_of(const Law *law, int64_t first, int64_t before, int length, int64_t generation)
{
    if (!law->definition->block)
        return (Axis){first, before, 0, 1, length};
    int early = (int)((first ^ generation) & 1);
    return (Axis){first, before, early, 2, length / 2 + early};
}

static int64_t place_on(Axis axis, int index)
{
    return axis.early && !index ? axis.before : axis.first - axis.early + index * axis.step;
}

static void set_places(LifeSheet *job, const Law *law, Axis across, Axis down, int64_t generation)
{
    for (int i = 0; law->place_period > 1 && i < across.count; i++)
        job->x[i] = (int32_t)modulo(place_on(across, i), law->place_period);
    for (int i = 0; law->place_period > 1 && i < down.count; i++)
        job->y[i] = (int32_t)modulo(place_on(down, i), law->place_period);
    if (!law->is_random)
        return;
    uint64_t salt = law_salt(law, generation);
    for (int i = 0; i < across.count; i++)
        job->column_counters[i] = law_column_counter(salt, place_on(across, i));
    for (int i = 0; i < down.count; i++) {
        Dice dice = law_row_dice(salt, place_on(down, i));
        job->row_counters[i] = dice.counter;
        job->row_keys[i] = dice.key;
    }
}

/* Returns where in `out` the strip's first cell is. */
static const uint8_t *run_loops(const Sheet *sheet, const Strip *strip)
{
    static const int32_t no_sums[BLOCK_SIDE * BLOCK_SIDE];
    const Law *law = sheet->law;
    const LifeRule *rule = law->definition;
    Axis across = axis_of(law, strip->x, strip->x_before, BLOCK_SIDE, strip->generation);
    Axis down = axis_of(law, strip->y, strip->y_before, strip->rows, strip->generation);
    LifeSheet job = {sheet->cells + (strip->top - down.early) * sheet->stride + strip->left -
                         across.early,
                     sheet->stride,
                     across.count,
                     down.count,
                     law->range,
                     law->weights.total,
                     (int32_t)modulo(strip->generation, law->time_period),
                     (uint8_t)(rule->states - 1),
                     rule->data,
                     .sums = law->has_weights ? sheet->sums : no_sums};
    memcpy(job.params, law->values, sizeof job.params);
    set_places(&job, law, across, down, strip->generation);
    if (law->has_weights)
        add_up(sheet, strip);
    if (law->loops)
        law->loops->run(&job, sheet->out);
    else
        life_run_sheet(rule, &job, sheet->out);
    return sheet->out + down.early * 2 * BLOCK_SIDE + across.early;
}

static const uint8_t *judge_sums(const Sheet *sheet, const Strip *strip)
{
    Summing summing = summing_of(sheet);
    sums_judge(&summing, sheet->law->spans, table_of(sheet, strip),
               sheet->cells + strip->top * sheet->stride + strip->left, strip->rows, sheet->out);
    return sheet->out;
}

void sheet_advance(const Sheet *sheet, const Strip *strip, uint64_t *block)
{
    const Law *law = sheet->law;
    const uint8_t *next = law->has_spans ? judge_sums(sheet, strip) : run_loops(sheet, strip);
    bytes_pack(law->isa, next, law->definition->block ? 2 * BLOCK_SIDE : BLOCK_SIDE, strip->row,
               strip->rows, block, bit_length(law->definition->states - 1));
    for (int y = 0; strip->is_inverted && y < strip->rows; y++)
        block[block_row(strip->row + y)] ^= UINT64_MAX;
}
