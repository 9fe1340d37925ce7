/* Vector code for History and Super rules. */
#pragma once

#include "diagram.h"

/* The two-state rule that such a rule follows. */
typedef struct {
    Conditions conditions;
    Diagram diagram;
} Base;

/* Each is the `extension` of a rule whose `data` is a Base. The one for Life is the quickest. */
const void *kernel_for_history(const char *id, const void *data);
const void *kernel_for_super(const char *id, const void *data);
const void *kernel_for_life_history(const char *id, const void *data);
