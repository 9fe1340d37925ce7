#include "core/pattern/pattern.h"

#include "core/base/str.h"
#include "core/pattern/format.h"

bool pattern_is_known_name(const char *path)
{
    return format_of_name(path) || str_ends_with_nocase(path, ".zip") ||
           str_ends_with_nocase(path, ".png");
}

bool pattern_is_writable_name(const char *path)
{
    return format_of_name(path) && format_of_name(path)->write;
}

bool pattern_is_complete_name(const char *path)
{
    return pattern_is_writable_name(path) && !format_of_name(path)->is_bare;
}

bool pattern_check_name(const char *path, Error *error)
{
    if (pattern_is_writable_name(path))
        return true;
    error_set(error, "%s: the name must end in one of", path);
    for (int i = 0; format_at(i); i++)
        if (format_at(i)->write)
            str_append(error->message, MESSAGE_SIZE, " %s,", format_at(i)->extension);
    str_append(error->message, MESSAGE_SIZE, " with .gz after it to compress");
    return false;
}

bool pattern_fits(const char *path, const Pattern *pattern, Error *loss)
{
    if (!pattern_check_name(path, loss))
        return false;
    WorldSpec spec = world_spec(pattern->world);
    const char *lost[3];
    int count = 0;
    if (strcmp(spec.rule->notation, DEFAULT_RULE) != 0 || rule_own_text(spec.rule))
        lost[count++] = "the rule";
    if (!grid_is_unbounded(spec.grid))
        lost[count++] = "the grid";
    if (world_generation(pattern->world))
        lost[count++] = "the round";
    if (!count || !format_of_name(path)->is_bare)
        return true;
    error_set(loss, "%s: %s has no place for", path, format_of_name(path)->name);
    for (int i = 0; i < count; i++)
        str_append(loss->message, MESSAGE_SIZE, "%s %s",
                   !i              ? ""
                   : i + 1 < count ? ","
                                   : " or",
                   lost[i]);
    str_append(loss->message, MESSAGE_SIZE, "; .rle keeps everything");
    return false;
}

static bool check_states(const Format *format, const World *world, Error *error)
{
    CellCounts counts;
    return !format->is_bare ||
           (world_count(world, &counts, error) &&
            (counts.states[1] == counts.population ||
             fail(error, "%s cannot tell %s apart; save it as .rle", format->name,
                  world_spec(world).rule->has_species ? "species" : "states")));
}

bool pattern_save(const char *path, const Pattern *pattern, Task *task)
{
    Writer *writer =
        pattern_check_name(path, &task->error) ? writer_open(path, &task->error) : NULL;
    if (!writer)
        return false;
    const Format *format = format_of_name(path);
    bool written =
        check_states(format, pattern->world, &task->error) && format->write(writer, pattern, task);
    if (!written && task->error.kind != ERROR_STOPPED)
        error_prefix(&task->error, "%s", path);
    if (!writer_close(writer, written, &task->error))
        return false;
    Error loss;
    if (!pattern_fits(path, pattern, &loss))
        task_warn(task, "%s", loss.message);
    return true;
}

static char *print_as(const Format *format, const Pattern *pattern, size_t limit, Task *task)
{
    Writer *writer = writer_to_memory(limit, &task->error);
    return writer ? writer_take_text(writer, format->write(writer, pattern, task), &task->error)
                  : NULL;
}

char *pattern_print(const Pattern *pattern, size_t limit, Task *task)
{
    return print_as(&rle_format, pattern, limit, task);
}

char *pattern_print_compactly(const Pattern *pattern, size_t limit, Task *task)
{
    return print_as(world_is_compact(pattern->world) ? &macrocell_format : &rle_format, pattern,
                    limit, task);
}
