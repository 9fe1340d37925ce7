#include "core/pattern/contents.h"

void pattern_free(Pattern *pattern)
{
    world_free(pattern->world);
    notes_free(&pattern->notes);
    pattern->world = NULL;
}
