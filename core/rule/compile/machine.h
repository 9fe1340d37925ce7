/* Gates as machine code. Its pages are written first and only then made executable, never both. */
#pragma once

#include "core/rule/compile/encoder.h"
#include "core/rule/load/rule_path.h"

/* NULL if there is no encoder for the processor, or the system does not allow it. */
MachineCode *machine_code_new(const Gates *gates, Isa isa);
void machine_code_free(MachineCode *code);

static inline void machine_code_run(MachineCode *code, GateRun run)
{
    LifeVector spills[MAX_GATES];
    code(run.rows, run.own, run.out, spills, run.stride * sizeof(LifeVector), run.count);
}
