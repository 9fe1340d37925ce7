/* Changing the board by hand, and the cells on their way onto it or off it. */
#include "core/actions/groups.h"

#include "core/base/str.h"
#include "core/export/forum.h"

#include <stdlib.h>

enum { CLIP_SAMPLES = 1024 };

static bool undo(const Call *call)
{
    return game_undo(call->game, call->task);
}

static bool redo(const Call *call)
{
    game_redo(call->game, call->task);
    return true;
}

static bool paint(const Call *call)
{
    return game_paint(call->game, call->arguments[0].segment, call->task);
}

static bool clear(const Call *call)
{
    return game_clear(call->game, call->task);
}

static bool set_notes(const Call *call)
{
    return game_set_notes(call->game, &call->arguments[0].notes, call->task);
}

static bool copy(const Call *call)
{
    Pattern part = {.world = game_extract(call->game, call->arguments[0].area, call->task)};
    size_t limit = (size_t)call->arguments[1].number;
    *call->result = ARG_TEXT(part.world ? pattern_print(&part, limit, call->task) : NULL);
    pattern_free(&part);
    return call->result->text;
}

static bool copy_for_forum(const Call *call)
{
    Area area = call->arguments[0].area;
    size_t limit = (size_t)call->arguments[1].number;
    Pattern part = {.world =
                        area_is_empty(area) ? NULL : game_extract(call->game, area, call->task)};
    const Pattern *pattern = area_is_empty(area) ? &game_board(call->game)->pattern : &part;
    *call->result = ARG_TEXT(pattern->world ? forum_print(pattern, limit, call->task) : NULL);
    pattern_free(&part);
    return call->result->text;
}

static bool take_apgcode(const Call *call, const Identity *identity)
{
    Error *error = &call->task->error;
    if (!identity_comes_back(identity))
        return fail(error, "only a still life, an oscillator or a spaceship has an apgcode");
    if (identity->apgcode[0] != 'x')
        return fail(error,
                    "that has no apgcode: it is too large, or no single object on the plane");
    *call->result = ARG_TEXT(str_duplicate(identity->apgcode));
    return call->result->text || fail_memory(error);
}

static bool copy_apgcode(const Call *call)
{
    Area area = call->arguments[0].area;
    World *world = area_is_empty(area) ? world_copy(call_world(call), &call->task->error)
                                       : game_extract(call->game, area, call->task);
    Identity *identity =
        world ? identify_world(world, IDENTIFY_GENERATIONS, DEPTH_KIND, call->task) : NULL;
    bool is_named = identity && take_apgcode(call, identity);
    identity_free(identity);
    world_free(world);
    return is_named;
}

static bool cut(const Call *call)
{
    return copy(call) && game_erase(call->game, call->arguments[0].area, "Cut", call->task);
}

static bool erase(const Call *call)
{
    return game_erase(call->game, call->arguments[0].area, "Delete", call->task);
}

static bool crop(const Call *call)
{
    return game_crop(call->game, call->arguments[0].area, call->task);
}

static bool move(const Call *call)
{
    return game_move(call->game, call->arguments[0].area, call->arguments[1].placement, call->task);
}

static bool turn_hexagons(const Call *call)
{
    *call->result = ARG_AREA(AREA_EMPTY);
    return game_turn_hexagons(call->game, call->arguments[0].area,
                              call->arguments[1].placement.turn, &call->result->area, call->task);
}

static bool fill(const Call *call)
{
    return game_fill(call->game, call->arguments[0].area, call->arguments[1].soup, call->task);
}

static bool shrink(const Call *call)
{
    RegionCount count;
    if (!region_count(call_world(call), call->arguments[0].area, &count, call->task))
        return false;
    *call->result = ARG_AREA(count.bounds);
    return count.population > 0 || fail(&call->task->error, "there are no cells in the selection");
}

static bool flood(const Call *call)
{
    return game_flood(call->game, call->arguments[0].segment, call->arguments[1].area, call->task);
}

static bool show_clip(const Call *call)
{
    const Clip *clip = game_clip(call->game);
    *call->result =
        (Value){VALUE_PREVIEW,
                .preview = preview_new(clip->world, clip->area, CLIP_SAMPLES, &call->task->error)};
    return call->result->preview;
}

static bool clip_area(const Call *call)
{
    return game_clip_from_board(call->game, call->arguments[0].area, call->task) && show_clip(call);
}

static bool clip_pattern(const Call *call, const char *path, const char *text)
{
    uint8_t brush = (uint8_t)call->arguments[1].number;
    return game_clip_from_pattern(call->game, path, text, brush, call->task) && show_clip(call);
}

static bool clip_file(const Call *call)
{
    return clip_pattern(call, call->arguments[0].text, NULL);
}

static bool clip_text(const Call *call)
{
    return clip_pattern(call, NULL, call->arguments[0].text);
}

/* Once it has turned it must not fail, or it would be tried again. So the preview may be NULL. */
static bool turn_clip(const Call *call)
{
    if (!game_turn_clip(call->game, call->arguments[0].placement.turn, call->task))
        return false;
    show_clip(call);
    return true;
}

/* Likewise. */
static bool advance_clip(const Call *call)
{
    if (!game_advance_clip(call->game, CLAMP(call->arguments[0].number, -MAX_STEP, MAX_STEP),
                           call->task))
        return false;
    show_clip(call);
    return true;
}

static bool place_clip(const Call *call)
{
    Placement place = call->arguments[0].placement;
    return game_paste(call->game, place.x, place.y, (PasteMode)call->arguments[1].number,
                      call->task);
}

static bool can_undo(const Frame *frame)
{
    return frame->undo_label;
}

static bool can_redo(const Frame *frame)
{
    return frame->redo_label;
}

// clang-format off
const Action edit_actions[] = {
    {"edit.undo", .role = ROLE_EDITS, "Undoing", undo, can_undo},
    {"edit.redo", .role = ROLE_EDITS, "Redoing", redo, can_redo},
    {"edit.paint", {VALUE_SEGMENT}, ROLE_EDITS, "Editing", .perform = paint},
    /* From the segment's start, in its state. The area is the selection, and may be empty. */
    {"edit.flood", {VALUE_SEGMENT, VALUE_AREA}, ROLE_EDITS, "Editing", .perform = flood},
    {"edit.clear", .role = ROLE_EDITS, "Editing", clear},
    {"edit.notes", {VALUE_NOTES}, ROLE_EDITS, "Editing", .perform = set_notes},

    /* The result is RLE. The number is the most bytes that it may have. */
    {"edit.copy", {VALUE_AREA, VALUE_NUMBER}, ROLE_EXPORTS, "Copying", copy,
     .means_what_is_shown = true},
    {"edit.cut", {VALUE_AREA, VALUE_NUMBER}, ROLE_EDITS, "Copying", cut,
     .means_what_is_shown = true},
    /* With an empty area, these two are of the whole board. */
    {"edit.copy_for_forum", {VALUE_AREA, VALUE_NUMBER}, ROLE_EXPORTS, "Copying", copy_for_forum,
     .means_what_is_shown = true},
    {"edit.copy_apgcode", {VALUE_AREA}, ROLE_EXPORTS, "Identifying", copy_apgcode,
     .means_what_is_shown = true},
    {"edit.delete", {VALUE_AREA}, ROLE_EDITS, "Editing", .perform = erase},
    {"edit.crop", {VALUE_AREA}, ROLE_EDITS, "Editing", .perform = crop},
    {"edit.move", {VALUE_AREA, VALUE_PLACEMENT}, ROLE_EDITS, "Editing", .perform = move},
    {"edit.fill", {VALUE_AREA, VALUE_SOUP}, ROLE_EDITS, "Editing", .perform = fill},

    /* The result is the area that the cells are in afterwards. */
    {"edit.turn_hexagons", {VALUE_AREA, VALUE_PLACEMENT}, ROLE_EDITS, "Editing",
     .perform = turn_hexagons},
    /* The result is the box around the area's cells. */
    {"edit.shrink", {VALUE_AREA}, ROLE_READS, "Measuring", shrink, .means_what_is_shown = true},

    /* The result is a preview of the clip. The number is the state that the player paints with. */
    {"clip.from_area", {VALUE_AREA}, ROLE_READS, "Copying", .perform = clip_area},
    {"clip.from_file", {VALUE_TEXT, VALUE_NUMBER}, ROLE_READS, "Loading", .perform = clip_file},
    {"clip.from_text", {VALUE_TEXT, VALUE_NUMBER}, ROLE_READS, "Loading", .perform = clip_text},
    {"clip.turn", {VALUE_PLACEMENT}, ROLE_READS, "Turning", .perform = turn_clip},
    /* By so many generations, or back. */
    {"clip.advance", {VALUE_NUMBER}, ROLE_READS, "Playing ahead", .perform = advance_clip},
    /* The number is a PasteMode. */
    {"clip.place", {VALUE_PLACEMENT, VALUE_NUMBER}, ROLE_EDITS, "Editing", .perform = place_clip},
    {0},
};
// clang-format on
