#include "core/rule/compile/stepper.h"

#include "core/base/str.h"
#include "core/os/system.h"
#include "core/rule/compile/cache.h"
#include "core/rule/compile/circuit.h"
#include "core/rule/sheet/sheet.h"

#include <stdlib.h>

/* No loop beats a circuit of fewer gates. */
enum { FEW_GATES = 150 };

/* With more states, making a circuit takes too long for a slider that is being dragged. */
enum { MAX_STATES_WITH_PARAMS = 3 };

/* What the cache takes at best, for a live cell of a sparse block and for a whole full block. */
static const double CACHED_CELL_SECONDS = 40e-9, CACHED_BLOCK_SECONDS = 60e-6;

static void step_in_loop(const uint64_t *const blocks[9], uint64_t *out, const void *data)
{
    const Law *law = data;
    alignas(64) char memory[SMALL_SHEET_BYTES];
    Sheet sheet = sheet_new(law, BLOCK_SIDE, BLOCK_SIDE, memory);
    sheet_fill(&sheet, blocks, 0, BLOCK_SIDE);
    sheet_prepare(&sheet, BLOCK_SIDE, BLOCK_SIDE, false);
    sheet_advance(&sheet, &(Strip){.rows = BLOCK_SIDE}, out);
}

/* The cache looks only at the cells that are near life, and so suits a block with few. */
static void step_either_way(const uint64_t *const blocks[9], uint64_t *out, const void *data)
{
    const Stepper *stepper = data;
    int planes = bit_length(stepper->law->definition->states - 1);
    if (block_population(blocks[4], planes) >= stepper->least_for_loop)
        step_in_loop(blocks, out, stepper->law);
    else
        cache_step(blocks, out, stepper->cache);
}

/* How quick a loop is depends on the rule and on its compiler, so it is tried on a soup. The cells
 * are the same whichever way is chosen. */
static double seconds_for_a_block(const Law *law, LifeKernel kernel, const void *data)
{
    Block noise, soup, out;
    uint64_t random = 0;
    int states = (int)law->definition->states, planes = bit_length((uint64_t)states - 1);
    for (int i = 0; i < planes * PLANE_WORDS; i++)
        noise.words[i] = random_next(&random);
    block_restate(noise.words, planes, states, false, soup.words);
    const uint64_t *blocks[9];
    for (int i = 0; i < 9; i++)
        blocks[i] = soup.words;
    double best = 1;
    for (int i = 0; i < 3; i++) {
        double start = system_clock();
        kernel.step(blocks, out.words, data);
        double seconds = system_clock() - start;
        best = MIN(best, seconds);
    }
    return best;
}

static bool take_kernel(Stepper *stepper, Extension *extension, const void *data)
{
    const LifeKernel *kernel =
        stepper->law->isa == ISA_AVX2 ? extension(LIFE_KERNEL_AVX2, data) : NULL;
    kernel = kernel ? kernel : extension(LIFE_KERNEL_PORTABLE, data);
    if (!kernel || !kernel->step)
        return false;
    stepper->kernel = *kernel;
    stepper->data = data;
    return true;
}

static bool take_circuit(Stepper *stepper, const LifeRule *plain, char method[METHOD_SIZE])
{
    const Law *law = stepper->law;
    if (law->definition->params && law->loops && plain->states > MAX_STATES_WITH_PARAMS)
        return false;
    const Circuit *circuit = stepper->circuit = circuit_new(plain);
    if (!circuit || !take_kernel(stepper, circuit_extension, circuit))
        return false;
    if (circuit->is_life_like)
        str_copy(method, METHOD_SIZE, "as a circuit for Life-like rules");
    else
        str_format(method, METHOD_SIZE, "as a circuit of %d gate%s%s", circuit->gate_count,
                   circuit->gate_count > 1 ? "s" : "",
                   circuit->tally_count ? " after counting neighbours" : "");
    return circuit->gate_count < FEW_GATES || !law->loops ||
           seconds_for_a_block(law, stepper->kernel, circuit) <
               2 * seconds_for_a_block(law, (LifeKernel){step_in_loop}, law);
}

bool stepper_init(Stepper *stepper, const Law *law, const LifeRule *plain, char method[METHOD_SIZE],
                  Error *error)
{
    const LifeRule *definition = law->definition;
    *stepper = (Stepper){.law = law};
    str_copy(method, METHOD_SIZE, "on its own vector kernel");
    if ((definition->next && definition->extension &&
         take_kernel(stepper, definition->extension, definition->data)) ||
        take_circuit(stepper, plain, method))
        return true;
    stepper->cache = cache_new(plain);
    double seconds = law->loops ? seconds_for_a_block(law, (LifeKernel){step_in_loop}, law) : 1;
    if (seconds < CACHED_BLOCK_SECONDS) {
        str_copy(method, METHOD_SIZE, "in its own loop over rows of cells");
        stepper->least_for_loop = (int)(seconds / CACHED_CELL_SECONDS);
        stepper->kernel.step = step_either_way;
        stepper->data = stepper;
    } else {
        str_format(method, METHOD_SIZE, "a cell at a time, behind a cache%s",
                   law->loops ? " (with fewer branches and look-ups it could be vector code)" : "");
        stepper->kernel.step = cache_step;
        stepper->data = stepper->cache;
    }
    return stepper->cache || fail_memory(error);
}

void stepper_free(Stepper *stepper)
{
    cache_free(stepper->cache);
    free(stepper->circuit);
}

static void invert(const uint64_t *from, uint64_t *to)
{
    for (int i = 0; i < PLANE_WORDS; i++)
        to[i] = ~from[i];
}

void stepper_step_inverted(const uint64_t *const blocks[9], uint64_t *out, const void *data)
{
    const Inversion *inversion = data;
    Plane copies[9];
    const uint64_t *true_states[9];
    for (int i = 0; inversion->is_alive_now && i < 9; i++) {
        invert(blocks[i], copies[i].words);
        true_states[i] = copies[i].words;
    }
    inversion->stepper->kernel.step(inversion->is_alive_now ? true_states : blocks, out,
                                    inversion->stepper->data);
    if (inversion->is_alive_next)
        invert(out, out);
}
