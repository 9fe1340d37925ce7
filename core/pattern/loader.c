#include "core/pattern/loader.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/base/utf8.h"
#include "core/pattern/viewer_script.h"
#include "core/world/background.h"
#include "core/world/quadtree.h"

#include <inttypes.h>

bool loader_blame_here(const Loader *loader)
{
    return reader_blame(loader->reader, reader_line_number(loader->reader));
}

void loader_set_rule(Loader *loader, const char *text)
{
    str_copy(loader->rule_text, sizeof loader->rule_text, text);
    loader->rule_line = reader_line_number(loader->reader);
}

bool loader_set_generation(Loader *loader, const char *text)
{
    return (number_scan(&text, &loader->generation) && loader->generation >= 0 &&
            loader->generation <= MAX_GENERATION) ||
           reader_fail(loader->reader, "the round must be from 0 to the limit of 2^62");
}

bool loader_add_note(Loader *loader, NoteKind kind, const char *text)
{
    return notes_add(&loader->notes, kind, text + (*text == ' '), &loader->task->error) ||
           loader_blame_here(loader);
}

static const InlineRule *find_written(const Loader *loader, const char *name)
{
    return name ? inline_rules_find(loader->places.written, name, loader->number) : NULL;
}

/* A rule in the text or its zip comes first. The catalog has the rest of the order. */
static Rule *open_rule(const Loader *loader, const char *name, int64_t *written_line)
{
    const RulePlaces *places = &loader->places;
    const Catalog *catalog = loader->options->catalog;
    Task *task = loader->task;
    RuleSource source = {0};
    const InlineRule *written = find_written(loader, name);
    if (written) {
        *written_line = written->line;
        str_copy(source.name, sizeof source.name, name);
        source.texts[SOURCE_RULE] = written->text;
        return catalog_open_source(catalog, &source, task);
    }
    Rule *rule = NULL;
    if (!places->find_packed ||
        rule_source_find(&source, name, places->find_packed, places->packed, &task->error))
        rule = rule_source_is_empty(&source)
                   ? catalog_open_beside(catalog, name, places->folder, task)
                   : catalog_open_source(catalog, &source, task);
    rule_source_free(&source);
    return rule;
}

static bool resolve_rule(Loader *loader, const char *name)
{
    const LoadOptions *options = loader->options;
    int64_t *lines = loader->written_lines;
    loader->rule = open_rule(loader, name, &lines[0]);
    loader->file_states = loader->rule ? loader->rule->states : MAX_STATES;
    str_copy(loader->file_rule, sizeof loader->file_rule, name);
    if (!loader->rule && options->stand_in)
        loader->rule = rule_retain(options->stand_in);
    if (!options->rule)
        return loader->rule ||
               reader_blame(loader->reader, lines[0] ? lines[0] : loader->rule_line);
    Rule *own = loader->rule;
    loader->rule = open_rule(loader, options->rule, &lines[1]);
    loader->drops_traces = own && loader->rule && rule_drops_traces(own, loader->rule);
    if (!own || !loader->rule || !rule_is_same(own, loader->rule))
        loader->written_for = loader->grid;
    if (own && own->traits.is_random && loader->rule && loader->rule->is_seed_drawn)
        rule_reseed(&loader->rule, own->seed, &loader->task->error);
    rule_release(own);
    return loader->rule != NULL;
}

bool loader_has_missed_rule(const Loader *loader)
{
    const char *const names[] = {loader->file_rule, loader->options->rule};
    for (int i = 0; loader->file_rule[0] && i < LENGTH(names); i++) {
        const InlineRule *written = find_written(loader, names[i]);
        if (written && written->line != loader->written_lines[i])
            return true;
    }
    return false;
}

void loader_warn_of_unused_rule(const Loader *loader)
{
    const InlineRules *written = loader->places.written;
    if (written->count && !loader->written_lines[0] && !loader->options->rule)
        task_warn(loader->task,
                  "%s:%" PRId64 ": this rule is not used, because the pattern's is %s",
                  reader_name(loader->reader), written->items[0].line, loader->file_rule);
}

bool loader_resolve(Loader *loader)
{
    Grid grid = {0};
    char *suffix = strchr(loader->rule_text, ':');
    if (suffix) {
        *suffix++ = '\0';
        if (!grid_parse_suffix(suffix, &grid, &loader->task->error))
            return reader_blame(loader->reader, loader->rule_line);
    }
    loader->written_for = grid;
    loader->grid = grid_wish_apply(loader->options->grid, grid);
    const char *name = str_trim(loader->rule_text);
    SeedWish wish = loader->options->seed;
    return resolve_rule(loader, *name ? name : DEFAULT_RULE) &&
           (!wish.is_given || rule_reseed(&loader->rule, wish.seed, &loader->task->error));
}

static WorldSpec spec_for(const Loader *loader, Grid grid)
{
    const LoadOptions *options = loader->options;
    return (WorldSpec){options->resources,
                       loader->rule,
                       grid,
                       options->engine,
                       options->stats,
                       .is_draft = options->stand_in || !grid_equal(grid, loader->grid),
                       .is_compact = options->is_compact};
}

bool loader_make_quadtree(Loader *loader)
{
    WorldSpec spec = spec_for(loader, (Grid){0});
    loader->world = quadtree_new(spec, loader->generation, &loader->task->error);
    return loader->world || reader_blame(loader->reader, loader->rule_line);
}

bool loader_begin_pen(Loader *loader, Grid grid, Pen *pen)
{
    loader->world = world_new(spec_for(loader, grid), loader->generation, &loader->task->error);
    if (!loader->world)
        return reader_blame(loader->reader, loader->rule_line);
    pen_begin(pen, loader->world);
    return true;
}

bool loader_end_pen(Loader *loader, Pen *pen, bool succeeded)
{
    bool is_written = pen_end(pen, succeeded, &loader->task->error);
    loader->outside += pen->outside;
    return is_written || (succeeded && loader_blame_here(loader));
}

/* What the file claims holds unless the cells or the grid show it to be wrong. */
static int64_t middle(int64_t claimed, int64_t first_cell, int64_t last_cell, int64_t grid_side)
{
    if (claimed > last_cell && (claimed <= grid_side || !grid_side))
        return claimed / 2;
    return last_cell < first_cell ? 0 : first_cell + (last_cell - first_cell + 1) / 2;
}

bool loader_centre(Loader *loader, int64_t width, int64_t height)
{
    CellCounts counts;
    if (!world_count(loader->world, &counts, &loader->task->error))
        return reader_blame(loader->reader, loader->first_line);
    loader->shift_x = -middle(width, counts.bounds.left, counts.bounds.right, loader->grid.width);
    loader->shift_y = -middle(height, counts.bounds.top, counts.bounds.bottom, loader->grid.height);
    return true;
}

bool loader_refuse_character(const Loader *loader, const char *text, const char *hint)
{
    return reader_fail(loader->reader, "\"%.*s\" does not belong among the cells%s",
                       utf8_length(text), text, hint);
}

bool loader_take_state(const Loader *loader, int64_t given, uint8_t *state)
{
    if (given < 0 || given >= loader->file_states)
        return reader_fail(loader->reader, "a cell has state %" PRId64 ", but %s has only 0 to %d",
                           given, loader->file_rule, loader->file_states - 1);
    given = loader->drops_traces ? given % 2 : given;
    bool is_lacking = given >= (loader->is_two_tone ? 2 : loader->rule->states);
    bool keeps_parity = loader->rule->traits.has_traces && !loader->is_two_tone;
    *state = (uint8_t)(!is_lacking ? given : keeps_parity ? given % 2 : 1);
    return true;
}

static bool move_cells(Loader *loader)
{
    const LoadOptions *options = loader->options;
    WorldSpec now = world_spec(loader->world);
    bool in_place = grid_equal(now.grid, loader->grid) && !loader->shift_x && !loader->shift_y;
    if (in_place && now.engine == options->engine)
        return true;

    CellCounts before, after;
    Error *error = &loader->task->error;
    World *moved = world_move(loader->world, spec_for(loader, loader->grid), loader->shift_x,
                              loader->shift_y, loader->task);
    bool done =
        moved && world_count(loader->world, &before, error) && world_count(moved, &after, error);
    world_free(loader->world);
    loader->world = moved;
    if (done)
        loader->outside += before.population - after.population;
    return done || reader_blame(loader->reader, loader->rule_line);
}

static bool flip_cells(Loader *loader)
{
    Area area = background_flipped_area(loader->rule, loader->generation, loader->written_for,
                                        loader->grid);
    return background_flip(loader->world, area, loader->task) ||
           reader_blame(loader->reader, loader->rule_line);
}

static void warn(const Loader *loader)
{
    const char *name = reader_name(loader->reader);
    if (loader->cut_line)
        task_warn(loader->task,
                  "%s:%" PRId64 ": the file may be cut short: it has no \"!\" and fewer rows than "
                  "its header says",
                  name, loader->cut_line);
    if (loader->outside > 0)
        task_warn(loader->task, "%s:%" PRId64 ": %s %s outside the grid (%s) and left out", name,
                  loader->first_line, number_grouped(loader->outside).text,
                  loader->outside > 1 ? "cells are" : "cell is", grid_describe(loader->grid).text);
    const char *command = viewer_script_adding_cells(&loader->notes);
    if (command)
        task_warn(loader->task,
                  "%s:%" PRId64 ": its LifeViewer script is not run, so the cells that %s would "
                  "add are missing",
                  name, loader->first_line, command);
}

bool loader_end(Loader *loader, bool succeeded, Pattern *pattern)
{
    succeeded =
        succeeded && !reader_failed(loader->reader) && move_cells(loader) && flip_cells(loader) &&
        (notes_charge(&loader->notes, &loader->options->resources->budget, &loader->task->error) ||
         reader_blame(loader->reader, loader->first_line));
    if (succeeded)
        warn(loader);
    Pattern loaded = {.world = loader->world, .notes = loader->notes};
    if (succeeded)
        *pattern = loaded;
    else
        pattern_free(&loaded);
    rule_release(loader->rule);
    return succeeded;
}
