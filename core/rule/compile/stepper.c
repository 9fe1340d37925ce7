#include "core/rule/compile/stepper.h"

#include "core/base/str.h"
#include "core/rule/compile/circuit.h"

/* With more states, making a circuit takes too long for a slider that is being dragged, or to be
 * worth it beside a rule's own kernel. */
enum { FEW_STATES = 3 };

static bool take_kernel(Stepper *stepper, Extension *extension, const void *data, Isa isa)
{
    const LifeKernel *kernel = isa == ISA_AVX2 ? extension(LIFE_KERNEL_AVX2, data) : NULL;
    kernel = kernel ? kernel : extension(LIFE_KERNEL_PORTABLE, data);
    if (!kernel || !kernel->step)
        return false;
    stepper->kernel = *kernel;
    stepper->data = data;
    return true;
}

static void describe_cellwise(const Cellwise *cellwise, char method[METHOD_SIZE])
{
    if (cellwise_has_quick_loop(cellwise))
        str_copy(method, METHOD_SIZE, "in its own loop over rows of cells");
    else
        str_format(method, METHOD_SIZE, "a cell at a time, behind a cache%s",
                   cellwise->law->loops
                       ? " (with fewer branches and look-ups it could be vector code)"
                       : "");
}

bool stepper_init(Stepper *stepper, const Law *law, const LifeRule *plain, char method[METHOD_SIZE],
                  Error *error)
{
    const LifeRule *definition = law->definition;
    *stepper = (Stepper){0};
    bool has_kernel = definition->next && definition->extension &&
                      take_kernel(stepper, definition->extension, definition->data, law->isa);
    bool is_in_a_hurry = has_kernel || (definition->params && law->loops);
    if (!is_in_a_hurry || definition->states <= FEW_STATES)
        stepper->circuit = circuit_new(law);

    if (has_kernel) {
        str_copy(method, METHOD_SIZE, "on its own vector kernel");
    } else if (stepper->circuit) {
        int gates = stepper->circuit->gates.count;
        take_kernel(stepper, circuit_extension, stepper->circuit, law->isa);
        str_format(method, METHOD_SIZE, "as a circuit of %d gate%s%s", gates, gates == 1 ? "" : "s",
                   stepper->circuit->code ? ", in machine code" : "");
    } else if (cellwise_init(&stepper->cellwise, law, plain)) {
        stepper->kernel.step = cellwise_step;
        stepper->data = &stepper->cellwise;
        describe_cellwise(&stepper->cellwise, method);
    }
    return stepper->kernel.step || fail_memory(error);
}

void stepper_free(Stepper *stepper)
{
    cellwise_free(&stepper->cellwise);
    circuit_free(stepper->circuit);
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
