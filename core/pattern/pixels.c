#include "core/pattern/pixels.h"

#include "core/pattern/enlargement.h"
#include "core/world/pen.h"

static Rule *open_rule(const LoadOptions *options, Task *task)
{
    Rule *at_hand = options->stand_in ? options->stand_in : options->picture_rule;
    Rule *rule =
        at_hand && !options->rule
            ? rule_retain(at_hand)
            : catalog_open(options->catalog, options->rule ? options->rule : DEFAULT_RULE, task);
    if (rule && options->seed.is_given)
        rule_reseed(&rule, options->seed.seed, &task->error);
    return rule;
}

static void turn_to_states(const char *name, InkPicture picture, const Rule *rule, Task *task)
{
    int highest = rule->traits.is_shades ? rule->states - 1 : 1;
    size_t count = (size_t)picture.width * (size_t)picture.height, dark = 0;
    for (size_t i = 0; i < count; i++) {
        dark += picture.pixels[i] > 127;
        picture.pixels[i] = (uint8_t)((picture.pixels[i] * highest + 127) / 255);
    }
    if (4 * dark > 3 * count)
        task_warn(
            task,
            "%s: most of it is dark, which counts as alive; invert a picture of light cells first",
            name);
}

/* The picture is centred. A rule that cannot have the plane gets a grid of the picture's size. */
static World *new_world(const LoadOptions *options, Rule *rule, Grid size, Error *error)
{
    Grid grid = grid_wish_apply(options->grid, (Grid){0});
    if (options->grid.edges == EDGES_UNSAID && !options->grid.width)
        grid = world_nearest_grid(rule, grid, size);
    WorldSpec spec = {options->resources, rule,           grid,
                      options->engine,    options->stats, .is_draft = options->stand_in,
                      options->is_compact};
    return world_new(spec, 0, error);
}

static bool write_row(Pen *pen, const uint8_t *pixels, int size, Area row, Error *error)
{
    for (int64_t x = row.left, end; x <= row.right; x = end) {
        uint8_t state = pixels[(x - row.left) * size];
        for (end = x + 1; end <= row.right && pixels[(end - row.left) * size] == state;)
            end++;
        if (state && !pen_run(pen, x, row.top, end - x, state, error))
            return false;
    }
    return true;
}

static World *make_world(const char *name, InkPicture states, Rule *rule,
                         const LoadOptions *options, Task *task)
{
    Enlargement cells;
    if (!enlargement_find(states, &cells, &task->error))
        return NULL;
    Grid size = {(states.width - cells.x - 1) / cells.size + 1,
                 (states.height - cells.y - 1) / cells.size + 1, .wraps = true};
    World *world = new_world(options, rule, size, &task->error);
    if (!world)
        return NULL;
    Pen pen;
    pen_begin(&pen, world);
    Area area = grid_area(size);
    bool is_fine = true;
    for (int64_t row = 0; is_fine && row < size.height; row++)
        is_fine =
            task_poll(task, (double)row / (double)size.height) &&
            write_row(&pen, states.pixels + (cells.y + row * cells.size) * states.width + cells.x,
                      cells.size, (Area){area.left, area.top + row, area.right, area.top + row},
                      &task->error);
    if (!pen_end(&pen, is_fine, &task->error)) {
        world_free(world);
        return NULL;
    }
    if (pen.outside > 0)
        task_warn(task, "%s: %s %s outside the grid (%s) and left out", name,
                  number_grouped(pen.outside).text, pen.outside > 1 ? "cells are" : "cell is",
                  grid_describe(world_spec(world).grid).text);
    return world;
}

bool pixels_load(const char *name, Stream *png, const LoadOptions *options, Pattern *pattern,
                 Task *task)
{
    Rule *rule = open_rule(options, task);
    InkPicture picture;
    World *world = NULL;
    if (rule && png_read_ink(png, &options->resources->budget, &picture, task)) {
        turn_to_states(name, picture, rule, task);
        world = make_world(name, picture, rule, options, task);
        budget_free(picture.pixels);
    }
    rule_release(rule);
    if (world)
        *pattern = (Pattern){.world = world};
    else if (task->error.kind != ERROR_STOPPED)
        error_prefix(&task->error, "%s", name);
    return world;
}
