/* Golly's .rule files, as a family: the rule NAME is the file NAME.rule, or the older NAME.table
 * or NAME.tree, with its colours in NAME.colors. */
#include "table_read.h"
#include "tree.h"

#include <life/rule.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = 200 };

typedef struct {
    LifeRule rule; /* first, so that the rest can be found from it */
    Table table;
    Tree tree;
    char name[NAME_SIZE];
    /* Longer than Life keeps, so that it is Life that cuts them, between two characters. */
    char description[1024], state_names[256][128];
    const char *state_name_list[256];
    uint32_t colors[256];
} Member;

typedef enum { FILE_RULE, FILE_TABLE, FILE_TREE, FILE_COLORS } FileKind;
static const char *const suffixes[] = {".rule", ".table", ".tree", ".colors"};

static Cursor start_of(const char *text)
{
    return (Cursor){.at = text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0), .line = 1};
}

/* How sure it is that a line opens one of two sections, from 0 to 3. A line of the description may
 * start like a heading, so a heading on its own counts for more, and one as Golly wants it most. */
static int rate_heading(const char *line, const char *name, const char *other)
{
    Cursor cursor = {.at = line};
    Word word = cursor_take_word(&cursor, ":");
    if (!word_is(word, name) && !word_is(word, other))
        return 0;
    if (strcspn(line, "\r\n") == word.length &&
        (strncmp(line, name, word.length) == 0 || strncmp(line, other, word.length) == 0))
        return 3;
    return cursor_at_end(&cursor) ? 2 : 1;
}

static bool find_section(const char *text, const char *name, const char *other, Cursor *found)
{
    Cursor cursor = *found = start_of(text);
    int best = 0;
    do {
        int rating = rate_heading(cursor.at, name, other);
        if (rating > best) {
            best = rating;
            *found = cursor;
        }
    } while (best < 3 && cursor_skip_line(&cursor));
    return best;
}

static int rest_of_line(const Cursor *cursor)
{
    size_t length = strcspn(cursor->at, "\r\n");
    return length < 1000 ? (int)length : 1000;
}

/* The file's own spelling of its name, and its first paragraph. */
static void read_heading(Member *member, Cursor *cursor)
{
    cursor_take_word(cursor, "");
    Word name = cursor_take_word(cursor, "");
    if (word_is(name, member->name))
        memcpy(member->name, name.start, name.length);
    for (int last = 0; cursor_next_line(cursor) && (!last || cursor->line == last + 1);
         last = cursor->line) {
        size_t used = strlen(member->description);
        snprintf(member->description + used, sizeof member->description - used, "%s%.*s",
                 used ? " " : "", rest_of_line(cursor), cursor->at);
    }
}

static uint32_t blend(const int from[3], const int to[3], int step, int steps)
{
    uint32_t color = 0xFF; /* so that black is not taken for no colour */
    for (int i = 0; i < 3; i++)
        color = color << 8 | (uint32_t)((from[i] & 255) + ((to[i] & 255) - (from[i] & 255)) * step /
                                                              (steps ? steps : 1));
    return color;
}

/* A line is a state and its colour, or two colours for a gradient over the live states. In a
 * .colors file, "color =" or "gradient =" comes first. */
static void read_colors(Member *member, Cursor *cursor)
{
    int states = (int)member->rule.states;
    while (cursor_next_line(cursor)) {
        int numbers[6], count = 0;
        if (cursor_take(cursor, "color") || cursor_take(cursor, "gradient"))
            cursor_skip(cursor, "=");
        for (; count < 6 && cursor_take_number(cursor, &numbers[count]); count++)
            cursor_skip(cursor, ",");
        for (int state = 1; count == 6 && state < states; state++)
            member->colors[state] = blend(numbers, numbers + 3, state - 1, states - 2);
        if ((count == 4 || count == 5) && numbers[0] < states)
            member->colors[numbers[0]] = blend(numbers + 1, numbers + 1, 0, 0);
    }
}

static void read_state_names(Member *member, Cursor *cursor)
{
    for (int state; cursor_next_line(cursor);)
        if (cursor_take_number(cursor, &state) && state < 256 && !cursor_at_end(cursor)) {
            snprintf(member->state_names[state], sizeof member->state_names[state], "%.*s",
                     rest_of_line(cursor), cursor->at);
            member->state_name_list[state] = member->state_names[state];
        }
}

static bool read_rule(Member *member, const char *text, FileKind kind, Cursor *cursor)
{
    LifeRule *rule = &member->rule;
    bool has_heading = find_section(text, "@TABLE", "@TREE", cursor);
    cursor->has_no_heading = !has_heading;
    if (!has_heading && kind == FILE_RULE)
        return cursor_fail(cursor, "the file has neither a @TABLE nor a @TREE");
    bool is_tree = has_heading ? cursor_take(cursor, "@TREE") : kind == FILE_TREE;
    if (!(is_tree ? tree_read(&member->tree, cursor) : table_read(&member->table, cursor)))
        return false;
    *rule = (LifeRule){sizeof *rule,
                       member->name,
                       (uint32_t)(is_tree ? member->tree.states : member->table.states),
                       is_tree ? tree_next : table_next,
                       is_tree ? (void *)&member->tree : &member->table,
                       .description = member->description,
                       .state_names = member->state_name_list,
                       .colors = member->colors};
    if (find_section(text, "@RULE", "@RULE", cursor))
        read_heading(member, cursor);
    if (find_section(text, "@COLORS", "@COLOURS", cursor))
        read_colors(member, cursor);
    if (find_section(text, "@NAMES", "@NAMES", cursor))
        read_state_names(member, cursor);
    return true;
}

static void close_member(LifeRule *rule)
{
    Member *member = (Member *)rule;
    table_free(&member->table);
    free(member->tree.nodes);
    free(member);
}

static const char *read_file(const LifeHost *host, const char *name, FileKind kind)
{
    char file[NAME_SIZE + sizeof ".colors"];
    snprintf(file, sizeof file, "%s%s", name, suffixes[kind]);
    return strlen(name) < NAME_SIZE ? host->read_file(host, file) : NULL;
}

static void read_colors_file(Member *member, const LifeHost *host)
{
    const char *text = read_file(host, member->name, FILE_COLORS);
    Cursor cursor = start_of(text ? text : "");
    cursor.has_no_heading = true;
    read_colors(member, &cursor);
}

/* The name goes into every pattern that is saved, or printed in a terminal. */
static bool has_controls(const char *name)
{
    for (const unsigned char *c = (const unsigned char *)name; *c; c++)
        if (*c < ' ' || *c == 0x7F || (*c == 0xC2 && c[1] < 0xA0))
            return true;
    return false;
}

static LifeRule *open_member(const char *name, const LifeHost *host)
{
    FileKind kind = FILE_RULE;
    const char *text;
    while (!(text = read_file(host, name, kind)) && kind < FILE_TREE)
        kind++;
    if (text && has_controls(name)) {
        host->fail(host, "a rule's name cannot hold control characters");
        return NULL;
    }
    Member *member = text ? calloc(1, sizeof *member) : NULL;
    if (!member)
        return NULL;
    snprintf(member->name, sizeof member->name, "%s", name);
    Cursor cursor;
    if (!read_rule(member, text, kind, &cursor)) {
        char reason[NAME_SIZE + sizeof cursor.problem + 32];
        snprintf(reason, sizeof reason, "%s%s:%d: %s", name, suffixes[kind], cursor.line,
                 cursor.problem);
        host->fail(host, reason);
        close_member(&member->rule);
        return NULL;
    }
    if (kind != FILE_RULE)
        read_colors_file(member, host);
    return &member->rule;
}

LIFE_MODULE(.family = "Rule files", .open = open_member, .close = close_member,
            .file_suffix = ".rule");
