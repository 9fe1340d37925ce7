#include "core/export/csv.h"

#include "core/base/printable.h"
#include "core/base/str.h"
#include "core/text/writer.h"

#include <inttypes.h>

/* Whether a spreadsheet leaves a field as it is. It would run "=A1", also when written with the
 * full-width signs from U+FF00 on, and take "3-4" for a date. */
static bool is_plain_word(const char *text)
{
    char first = str_lower(text[0]);
    bool is_letter = (first >= 'a' && first <= 'z') ||
                     ((unsigned char)first >= 0x80 && !str_after_nocase(text, "\xEF\xBC"));
    return is_letter && !str_equal_nocase(text, "true") && !str_equal_nocase(text, "false");
}

/* An apostrophe marks what follows as text. Where a spreadsheet parts fields by semicolons or
 * tabs, it sees a new field after each, whatever the quotes say. */
static void write_text(Writer *writer, const char *text)
{
    const char *quote = strpbrk(text, ",;\"\t\r\n") ? "\"" : "";
    writer_format(writer, ",%s%s", quote, is_plain_word(text) ? "" : "'");
    while (*text) {
        char first = *text;
        PrintableCharacter shown = printable_next(&text);
        writer_text(writer, first == '"' ? "\"\"" : first == '\t' ? "\t" : shown.text);
        if ((first == ';' || first == '\t') && strspn(text + strspn(text, " \""), "=+-@"))
            writer_text(writer, "'");
    }
    writer_text(writer, quote);
}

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
        write_text(writer, rule->state_names[state]);
    writer_text(writer, "\n");
    bool is_written = write_row(writer, world, &task->error);
    for (int64_t done = 0; is_written && done < generations && !writer_failed(writer); done++)
        is_written = task_poll(task, (double)done / (double)generations) &&
                     (world = step(context, task)) && write_row(writer, world, &task->error);
    return writer_close(writer, is_written, &task->error);
}
