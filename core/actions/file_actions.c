/* Making, opening, saving and exporting a board. */
#include "core/actions/groups.h"
#include "core/export/csv.h"
#include "core/export/image.h"

static bool new_board(const Call *call)
{
    RuleChoice rule = call->arguments[0].rule;
    Grid grid = call->arguments[1].grid;
    const Soup *soup = call->arguments[2].type == VALUE_SOUP ? &call->arguments[2].soup : NULL;
    return rule.open ? game_new_board_under(call->game, rule.open, grid, soup, call->task)
                     : game_new_board(call->game, rule.name, grid, soup, call->task);
}

/* If none was chosen of several patterns, it opens the first, and the result names them all. */
static bool open_pattern(const Call *call, const char *path, const char *text)
{
    Overrides overrides = call->arguments[1].overrides;
    bool is_chosen = overrides.choice;
    overrides.choice = MAX(overrides.choice, 1);
    if (!(path ? game_load(call->game, path, overrides, call->task)
               : game_load_text(call->game, text, overrides, call->task)))
        return false;
    PatternList list;
    if (!is_chosen && game_board(call->game)->pattern.has_others &&
        pattern_list(path, text, &list, call->task))
        *call->result = (Value){VALUE_PATTERN_LIST, .patterns = list};
    return true;
}

static bool open_file(const Call *call)
{
    return open_pattern(call, call->arguments[0].text, NULL);
}

static bool open_text(const Call *call)
{
    return open_pattern(call, NULL, call->arguments[0].text);
}

static bool recover(const Call *call)
{
    return autosave_recover(&call->live->autosave, call->game, call->arguments[0].text,
                            call->arguments[1].overrides, call->task);
}

static bool reload(const Call *call)
{
    return game_reload(call->game, call->task);
}

static bool fork_game(const Call *call)
{
    *call->result = (Value){VALUE_GAME, .game = game_fork(call->game, call->task)};
    return call->result->game;
}

static bool save(const Call *call)
{
    return game_save(call->game, NULL, call->task);
}

static bool save_as(const Call *call)
{
    return game_save(call->game, call->arguments[0].text, call->task);
}

static bool save_area(const Call *call)
{
    Pattern part = {.world = game_extract(call->game, call->arguments[1].area, call->task)};
    bool is_saved = part.world && pattern_save(call->arguments[0].text, &part, call->task);
    pattern_free(&part);
    return is_saved;
}

static bool export_image(const Call *call)
{
    return image_save(call->arguments[0].text, &game_board(call->game)->pattern,
                      &call->arguments[1].image, call->task);
}

static bool preview_image(const Call *call)
{
    Proof *proof = proof_new(call_world(call), &call->arguments[0].image, call->arguments[1].number,
                             call->task);
    *call->result = (Value){VALUE_PROOF, .proof = proof};
    return proof;
}

/* From the last edit to where the board is. */
static bool export_csv(const Call *call)
{
    const Timeline *timeline = game_board(call->game)->timeline;
    World *start = timeline ? timeline_before(timeline, timeline->first) : call_world(call);
    World *world = world_copy(start, &call->task->error);
    bool is_saved = world && csv_save(call->arguments[0].text, world,
                                      call->generation - world_generation(world), csv_step_world,
                                      world, call->task);
    world_free(world);
    return is_saved;
}

static bool has_file(const Frame *frame)
{
    return frame->path.text[0];
}

// clang-format off
const Action file_actions[] = {
    {"file.new", {VALUE_RULE, VALUE_GRID}, ROLE_OPENS, "Preparing the board", .perform = new_board},
    {"file.new_random", {VALUE_RULE, VALUE_GRID, VALUE_SOUP}, ROLE_OPENS, "Preparing the board",
     .perform = new_board},

    /* From a path, from a pattern's text, and from an autosave folder. */
    {"file.open", {VALUE_TEXT, VALUE_OVERRIDES}, ROLE_OPENS, "Loading", .perform = open_file},
    {"file.open_text", {VALUE_TEXT, VALUE_OVERRIDES}, ROLE_OPENS, "Loading", .perform = open_text},
    {"file.recover", {VALUE_TEXT, VALUE_OVERRIDES}, ROLE_OPENS, "Loading", .perform = recover},
    {"file.reload", .role = ROLE_EDITS, "Loading", reload, has_file},

    /* The result is another game. */
    {"file.fork", .role = ROLE_READS, "Copying", fork_game, .means_what_is_shown = true},

    /* The text is a path. */
    {"file.save", .role = ROLE_SAVES, "Saving", save, .means_what_is_shown = true},
    {"file.save_as", {VALUE_TEXT}, ROLE_SAVES, "Saving", save_as, .means_what_is_shown = true},
    {"file.save_area", {VALUE_TEXT, VALUE_AREA}, ROLE_SAVES, "Saving", save_area,
     .means_what_is_shown = true},
    {"file.export_image", {VALUE_TEXT, VALUE_IMAGE}, ROLE_EXPORTS, "Exporting", export_image,
     .means_what_is_shown = true},
    {"file.export_csv", {VALUE_TEXT}, ROLE_EXPORTS, "Exporting", export_csv,
     .means_what_is_shown = true},

    /* The number says whether it is to be animated. The result is a proof. */
    {"file.preview_image", {VALUE_IMAGE, VALUE_NUMBER}, ROLE_READS, "Previewing", .perform = preview_image},
    {0},
};
// clang-format on
