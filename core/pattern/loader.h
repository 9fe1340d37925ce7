/* What every format needs while it reads: a rule, a grid and a world to put cells in. */
#pragma once

#include "core/pattern/contents.h"
#include "core/pattern/load_options.h"
#include "core/pattern/outline.h"
#include "core/world/pen.h"

/* Where a pattern's rule may be, besides the catalog. */
typedef struct {
    const InlineRules *written; /* in its text, as far as that has been read */
    FileFinder *find_packed;    /* in its zip, or NULL */
    const void *packed;
    const char *folder; /* beside its file, or NULL */
} RulePlaces;

typedef struct {
    Reader *reader;
    Outline outline;
    RulePlaces places;
    const LoadOptions *options;
    Task *task;
    int number; /* of the pattern in its text */
    int64_t first_line;

    /* What the file has said so far. */
    Notes notes;
    int64_t generation;
    char rule_text[RULE_TEXT_SIZE + 64];
    int64_t rule_line;

    /* Set by loader_resolve. */
    Rule *rule;
    Grid grid;
    Grid written_for; /* the grid that gives the cells their meaning under a rule with B0 */
    int file_states;  /* of the file's own rule; all there can be, if we lack that */
    char file_rule[RULE_TEXT_SIZE];
    int64_t written_lines[2]; /* of the text's rules that served as the file's and the chosen one */
    bool drops_traces;        /* as rule_drops_traces says of the file's rule and `rule` */
    bool is_two_tone;         /* every state but 0 means 1 */

    /* The cells. loader_end moves them to the grid and engine that are wanted. */
    World *world;
    int64_t shift_x, shift_y;
    Count outside;
    int64_t cut_line; /* where the file seems to be cut short, or 0 */
} Loader;

static inline bool loader_next(Loader *loader, Line *line)
{
    return outline_next(&loader->outline, line);
}

/* All of these fail with the current line in the message. */

/* Takes "RULE" or "RULE:GRID". */
void loader_set_rule(Loader *loader, const char *text);
bool loader_set_generation(Loader *loader, const char *text);

/* Keeps what follows the tag of a "#C text" line. */
bool loader_add_note(Loader *loader, NoteKind kind, const char *text);

/* Settles the rule and the grid. Due before the first cell. */
bool loader_resolve(Loader *loader);

/* Whether the text has since turned out to hold a rule that loader_resolve should have taken. */
bool loader_has_missed_rule(const Loader *loader);
void loader_warn_of_unused_rule(const Loader *loader);

/* Makes loader->world, for cells that come as the squares of a quadtree. */
bool loader_make_quadtree(Loader *loader);

/* Makes it for cells that come through a pen. A zeroed pen may be ended too. */
bool loader_begin_pen(Loader *loader, Grid grid, Pen *pen);
bool loader_end_pen(Loader *loader, Pen *pen, bool succeeded);

/* Has the cells centred in the end. The size, if not 0, is what the file claims from (0, 0). */
bool loader_centre(Loader *loader, int64_t width, int64_t height);

/* Puts the current line in front of the task's error, and returns false. */
bool loader_blame_here(const Loader *loader);

/* Fails for the character at `text`. `hint` is added to the message. */
bool loader_refuse_character(const Loader *loader, const char *text, const char *hint);

/* Checks a state from the file, and turns it into one that the rule has. */
bool loader_take_state(const Loader *loader, int64_t given, uint8_t *state);

/* Hands over the pattern, with any warnings, if `succeeded`, and frees the rest. */
bool loader_end(Loader *loader, bool succeeded, Pattern *pattern);
