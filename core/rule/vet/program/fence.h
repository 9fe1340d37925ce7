/* Memory between two pages that cannot be touched, so that a step past either end is a crash. */
#pragma once

#include <stdint.h>

typedef struct {
    uint8_t *start, *middle, *end;
} Fence;

/* It is zeroed, and lasts as long as the process. */
Fence fence_new(void);
