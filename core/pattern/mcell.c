/* Mirek's Cellebration (.mcl): settings in '#' lines, and runs in those that start with "#L". */
#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/pattern/format.h"
#include "core/pattern/runs.h"

typedef struct {
    Loader *loader;
    char game[64], rule[RULE_NAME_SIZE], golly_rule[RULE_NAME_SIZE];
    Grid board;
    int64_t rule_line;
    Runs runs;
} MCell;

static bool is_header(const char *line)
{
    return str_after_nocase(line, "#MCell");
}

/* What follows a tag that is a word of its own, or NULL. */
static const char *after_tag(const char *text, const char *tag)
{
    text = str_after_nocase(text, tag);
    return text && (!*text || str_is_space(*text)) ? text : NULL;
}

static bool read_setting(MCell *file, const char *text)
{
    Loader *loader = file->loader;
    const char *value;
    if ((value = after_tag(text, "#D")))
        return loader_add_note(loader, NOTE_COMMENT, value);
    if ((value = after_tag(text, "#BOARD")))
        return grid_parse_size(value, &file->board, &loader->task->error) ||
               loader_blame_here(loader);
    if ((value = after_tag(text, "#WRAP"))) {
        file->board.wraps = *str_skip_space(value) == '1';
    } else if ((value = after_tag(text, "#GAME"))) {
        str_copy(file->game, sizeof file->game, str_skip_space(value));
    } else if ((value = after_tag(text, "#RULE"))) { /* a long one goes on over several lines */
        str_append(file->rule, sizeof file->rule, "%s", str_skip_space(value));
        file->rule_line = reader_line_number(loader->reader);
    } else if ((value = after_tag(text, "#GOLLY"))) {
        str_copy(file->golly_rule, sizeof file->golly_rule, str_skip_space(value));
    }
    return true;
}

static bool is_spelt_as_ours(const char *game)
{
    static const char *const games[] = {"", "Life", "Generations", "Larger than Life", "Margolus"};
    for (int i = 0; i < LENGTH(games); i++)
        if (str_equal_nocase(game, games[i]))
            return true;
    return false;
}

/* The rules of the other games are named with their game, so that none passes for one of ours. */
static bool begin_cells(MCell *file)
{
    Loader *loader = file->loader;
    if (loader->world)
        return true;
    char rule[sizeof loader->rule_text];
    if (file->golly_rule[0] || is_spelt_as_ours(file->game))
        str_copy(rule, sizeof rule, file->golly_rule[0] ? file->golly_rule : file->rule);
    else
        str_format(rule, sizeof rule, "%s %.40s", file->game, file->rule);
    if (!strchr(rule, ':'))
        str_append(rule, sizeof rule, "%s", grid_suffix(file->board).text);
    loader_set_rule(loader, rule);
    loader->rule_line = file->rule_line ? file->rule_line : loader->rule_line;
    if (!loader_resolve(loader))
        return false;
    if (loader->file_states == 2) /* higher states are only the colours of older cells */
        loader->file_states = MAX_STATES, loader->is_two_tone = true;
    return runs_begin(&file->runs, loader, (Grid){0}, RUNS_OF_MCELL, 0, 0);
}

static bool read_lines(MCell *file)
{
    Loader *loader = file->loader;
    bool in_cells = false;
    for (Line line; loader_next(loader, &line);) {
        const char *text = str_trim(line.text);
        in_cells = line.continues ? in_cells : after_tag(text, "#L") != NULL;
        if (in_cells
                ? !begin_cells(file) || !runs_read(&file->runs, line.continues ? text : text + 2)
                : !read_setting(file, text))
            return false;
    }
    return !reader_failed(loader->reader) && begin_cells(file);
}

static bool mcell_read(Loader *loader)
{
    MCell file = {.loader = loader, .runs.loader = loader};
    return runs_end(&file.runs, read_lines(&file)) && loader_centre(loader, 0, 0);
}

const Format mcell_format = {"MCell", ".mcl", {.is_header = is_header}, .read = mcell_read};
