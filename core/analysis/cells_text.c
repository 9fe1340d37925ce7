#include "core/analysis/cells_text.h"

#include "core/pattern/pattern.h"

enum { MAX_TEXT_BYTES = 64 << 20 };

char *cells_text(const Cells *cells, WorldSpec spec, int64_t generation, const char *name,
                 const char *const *comments, Task *task)
{
    Pattern pattern = {.world = cells_to_world(cells, spec, generation, &task->error)};
    bool is_made =
        pattern.world && (!name || notes_add(&pattern.notes, NOTE_NAME, name, &task->error));
    for (; is_made && comments && *comments; comments++)
        is_made = notes_add(&pattern.notes, NOTE_COMMENT, *comments, &task->error);
    char *text = is_made ? pattern_print(&pattern, MAX_TEXT_BYTES, task) : NULL;
    pattern_free(&pattern);
    return text;
}
