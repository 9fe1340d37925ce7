#include "core/export/forum.h"

#include "core/base/str.h"
#include "core/pattern/pattern.h"
#include "core/text/decode/lines.h"
#include "core/text/writer.h"

#include <stdlib.h>

/* Elsewhere, the line that gives them is only noise to a reader. */
static bool needs_place_and_time(WorldSpec spec)
{
    const Traits *traits = &spec.rule->traits;
    return !grid_is_unbounded(spec.grid) || !traits_allow_repeat(traits, 1) ||
           !traits_allow_shift(traits, 1, 1);
}

char *forum_print(const Pattern *pattern, size_t limit, Task *task)
{
    char *rle = pattern_print(pattern, limit, task);
    Writer *writer = rle ? writer_to_memory(limit, &task->error) : NULL;
    if (!writer) {
        free(rle);
        return NULL;
    }
    const char *rest = needs_place_and_time(world_spec(pattern->world)) ? rle : line_after(rle);
    writer_text(writer, "[code]\n");
    for (const char *tag; (tag = str_find_nocase(rest, "[/code]")); rest = tag + 1) {
        writer_put(writer, rest, (size_t)(tag - rest));
        writer_text(writer, "[ "); /* or a comment would end the block */
    }
    writer_text(writer, rest);
    writer_text(writer, "[/code]\n");
    free(rle);
    return writer_take_text(writer, true, &task->error);
}
