#include "core/rule/compile/cellwise.h"

#include "core/os/system.h"
#include "core/rule/sheet/sheet.h"

static const double CACHED_CELL_SECONDS = 2.5e-9;

static int planes_of(const Cellwise *cellwise)
{
    return bit_length(cellwise->law->definition->states - 1);
}

/* The cells beside one that is set in any of the planes, and which rows have some. */
LIFE_INLINE uint64_t find_beside(const uint64_t *const blocks[9], int planes, Plane *beside)
{
    LifeVector rows[LIFE_VECTORS + 2] = {{0}}, any = {0};
    for (int p = 0; p < planes; p++) {
        UNROLL(18)
        for (int i = -1; i <= LIFE_VECTORS; i++) {
            LifeRow row = life_row(blocks, p, i);
            rows[i + 1] |= row.west | row.self | row.east;
        }
    }
    LIFE_UNROLL
    for (int i = 0; i < LIFE_VECTORS; i++) {
        LifeVector cells = rows[i] | rows[i + 1] | rows[i + 2];
        life_store(beside->words, 0, i, cells);
        any |= (LifeVector)(cells != 0) & UINT64_C(1) << i;
    }
    return any[0] | any[1] << 16 | any[2] << 32 | any[3] << 48;
}

LIFE_INLINE bool is_worth_the_loop(const Cellwise *cellwise, const Plane *todo)
{
    if (!cellwise_has_quick_loop(cellwise))
        return false;
    int count = 0;
    for (int i = 0; i < PLANE_WORDS && count < cellwise->least_for_loop; i++)
        count += __builtin_popcountll(todo->words[i]);
    return count >= cellwise->least_for_loop;
}

/* Works out at least the cells in `todo`, which lie in `rows`. True if it has done all others too.
 */
LIFE_INLINE bool work_out(const Cellwise *cellwise, const uint64_t *const blocks[9],
                          const Plane *todo, uint64_t rows, uint64_t *out)
{
    alignas(64) char memory[SMALL_SHEET_BYTES];
    Sheet sheet = sheet_new(cellwise->law, BLOCK_SIDE, BLOCK_SIDE, memory);
    int top = __builtin_ctzll(rows), end = bit_length(rows);
    if (is_worth_the_loop(cellwise, todo)) {
        sheet_fill(&sheet, blocks, 0, BLOCK_SIDE);
        sheet_prepare(&sheet, BLOCK_SIDE, BLOCK_SIDE, false);
        sheet_advance(&sheet, &(Strip){.rows = BLOCK_SIDE}, out);
        return true;
    }
    const Cache cache = *cellwise->cache;
    uint8_t next[BLOCK_SIDE][BLOCK_SIDE];
    memset(next[top], 0, (size_t)(end - top) * BLOCK_SIDE);
    sheet_fill(&sheet, blocks, top, end);
    for (; rows; rows &= rows - 1) {
        int y = __builtin_ctzll(rows);
        const uint8_t *cells = sheet.cells + (y - top) * sheet.stride;
        for (uint64_t row = todo->words[block_row(y)]; row; row &= row - 1) {
            int x = __builtin_ctzll(row);
            next[y][x] = cache_next(&cache, cells + x, sheet.stride);
        }
    }
    bytes_pack(cellwise->law->isa, next[top], BLOCK_SIDE, top, end - top, out, planes_of(cellwise));
    return false;
}

void cellwise_step(const uint64_t *const blocks[9], uint64_t *out, const void *data)
{
    const Cellwise *cellwise = data;
    Plane todo;
    uint64_t rows = UINT64_MAX;
    if (cellwise->fills_void)
        memset(&todo, 0xFF, sizeof todo);
    else
        rows = find_beside(blocks, planes_of(cellwise), &todo);
    memset(out, 0, (size_t)planes_of(cellwise) * PLANE_BYTES);
    if (rows)
        work_out(cellwise, blocks, &todo, rows, out);
}

LIFE_INLINE void take_block(const Block *next, int planes, const Plane *todo, uint64_t *out,
                            uint64_t *changes)
{
    for (int i = 0; i < LIFE_VECTORS; i++) {
        LifeVector mask = life_load(todo->words, 0, i), changed = {0};
        for (int p = 0; p < planes; p++) {
            LifeVector old = life_load(out, p, i),
                       flips = (life_load(next->words, p, i) ^ old) & mask;
            life_store(out, p, i, old ^ flips);
            changed |= flips;
        }
        life_store(changes, 0, i, changed);
    }
}

LIFE_INLINE void revise(const Cellwise *cellwise, const uint64_t *const blocks[9],
                        const uint64_t *const news[9], uint64_t *out, uint64_t *changes)
{
    Plane todo;
    Block next;
    uint64_t rows = find_beside(news, 1, &todo);
    if (rows && work_out(cellwise, blocks, &todo, rows, next.words)) {
        take_block(&next, planes_of(cellwise), &todo, out, changes);
        return;
    }
    memset(changes, 0, PLANE_BYTES);
    for (int planes = planes_of(cellwise); rows; rows &= rows - 1) {
        int word = block_row(__builtin_ctzll(rows));
        uint64_t changed = 0;
        for (int i = word; i < planes * PLANE_WORDS; i += PLANE_WORDS) {
            uint64_t flips = (next.words[i] ^ out[i]) & todo.words[word];
            out[i] ^= flips;
            changed |= flips;
        }
        changes[word] = changed;
    }
}

LIFE_TARGET_AVX2 static void revise_avx2(const Cellwise *cellwise, const uint64_t *const blocks[9],
                                         const uint64_t *const news[9], uint64_t *out,
                                         uint64_t *changes)
{
    revise(cellwise, blocks, news, out, changes);
}

void cellwise_revise(const Cellwise *cellwise, const uint64_t *const blocks[9],
                     const uint64_t *const news[9], uint64_t *out, uint64_t *changes)
{
    if (cellwise->law->isa == ISA_AVX2)
        revise_avx2(cellwise, blocks, news, out, changes);
    else
        revise(cellwise, blocks, news, out, changes);
}

/* How quick a loop is depends on the rule and on its compiler, so it is tried on a soup. The cells
 * are the same whichever way is chosen. */
static double seconds_for_a_block(const Cellwise *cellwise)
{
    Block noise, soup, out;
    uint64_t random = 0;
    for (int i = 0; i < planes_of(cellwise) * PLANE_WORDS; i++)
        noise.words[i] = random_next(&random);
    block_restate(noise.words, planes_of(cellwise), (int)cellwise->law->definition->states, false,
                  soup.words);
    const uint64_t *blocks[9];
    for (int i = 0; i < 9; i++)
        blocks[i] = soup.words;
    double best = 1;
    for (int i = 0; i < 3; i++) {
        double start = system_clock();
        cellwise_step(blocks, out.words, cellwise);
        double seconds = system_clock() - start;
        best = MIN(best, seconds);
    }
    return best;
}

/* A soup of many states has more neighbourhoods than the cache holds, so a loop that is several
 * times as slow as the cache at its best is still the better way for a block that is full. */
bool cellwise_init(Cellwise *cellwise, const Law *law, const LifeRule *plain)
{
    enum { CELLS = BLOCK_SIDE * BLOCK_SIDE, SLOWEST_LOOP = 6 * CELLS };
    *cellwise = (Cellwise){law, cache_new(plain),
                           .fills_void = plain->next((const uint8_t[9]){0}, plain->data) != 0};
    double cells = law->loops ? seconds_for_a_block(cellwise) / CACHED_CELL_SECONDS : SLOWEST_LOOP;
    cellwise->least_for_loop = cells < SLOWEST_LOOP ? (int)MIN(cells, CELLS / 2.0) : CELLS;
    return cellwise->cache;
}

void cellwise_free(Cellwise *cellwise)
{
    cache_free(cellwise->cache);
}
