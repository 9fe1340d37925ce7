#include "core/rule/vet/program/fence.h"

#include "core/os/system.h"

#include <stdlib.h>

enum { LARGEST_PAGE = 1 << 16 };

Fence fence_new(void)
{
    uint8_t *pages = system_pages_new(3 * LARGEST_PAGE);
    if (!pages || !system_pages_forbid(pages, LARGEST_PAGE) ||
        !system_pages_forbid(pages + 2 * LARGEST_PAGE, LARGEST_PAGE))
        _Exit(EXIT_FAILURE);
    uint8_t *start = pages + LARGEST_PAGE;
    return (Fence){start, start + LARGEST_PAGE / 2, start + LARGEST_PAGE};
}
