/* A plain rule as gates that are ready to run. It is made from the rule's answers alone: cases.h
 * collects those, synthesis.h finds the gates, and machine.h turns them into machine code. */
#pragma once

#include "core/rule/compile/machine.h"
#include "core/rule/sheet/law.h"

typedef struct Circuit {
    Gates gates;
    MachineCode *code; /* without it, the gates are interpreted */
    Isa isa;
} Circuit;

/* NULL if the rule has too many cases or gates, or there is no memory. */
Circuit *circuit_new(const Law *law);
void circuit_free(Circuit *circuit);

void circuit_interpret(const Gates *gates, GateRun run);

static inline void circuit_run(const Circuit *circuit, GateRun run)
{
    if (circuit->code)
        machine_code_run(circuit->code, run);
    else
        circuit_interpret(&circuit->gates, run);
}

/* Like a LifeRule's `extension`. The kernel that it gives takes a Circuit as its data. */
const void *circuit_extension(const char *id, const void *data);
