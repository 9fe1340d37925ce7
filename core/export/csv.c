#include "core/export/csv.h"

#include "core/text/csv_field.h"

#include <inttypes.h>

static bool write_row(Writer *writer, const World *world, Error *error)
{
    WorldSpec spec = world_spec(world);
    CellCounts counts;
    if (!world_count(world, &counts, error))
        return false;
    WorldStats stats = world_stats(world);
    writer_format(writer, "%" PRId64 ",%s", world_generation(world),
                  number_plain(counts.population).text);
    if (spec.stats)
        writer_format(writer, ",%s,%s,%" PRId64, number_plain(stats.births).text,
                      number_plain(stats.deaths).text, stats.oldest);
    else
        writer_text(writer, ",,,");
    for (int state = 1; state < spec.rule->states; state++)
        writer_format(writer, ",%s", number_plain(counts.states[state]).text);
    writer_text(writer, "\n");
    return true;
}

const World *csv_step_world(void *world, Task *task)
{
    return world_advance(world, 1, task) ? world : NULL;
}

bool csv_save(const char *path, const World *world, int64_t generations, CsvStep *step,
              void *context, Task *task)
{
    Writer *writer = world_can_advance(world, generations, &task->error)
                         ? writer_open(path, &task->error)
                         : NULL;
    if (!writer)
        return false;
    const Rule *rule = world_spec(world).rule;
    writer_text(writer, "generation,population,births,deaths,oldest");
    for (int state = 1; state < rule->states; state++)
        csv_field_write(writer, rule->state_names[state]);
    writer_text(writer, "\n");
    bool is_written = write_row(writer, world, &task->error);
    for (int64_t done = 0; is_written && done < generations && !writer_failed(writer); done++)
        is_written = task_poll(task, (double)done / (double)generations) &&
                     (world = step(context, task)) && write_row(writer, world, &task->error);
    return writer_close(writer, is_written, &task->error);
}
