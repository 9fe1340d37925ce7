#include "core/export/golly_rule.h"

#include "core/base/array.h"
#include "core/base/interner.h"
#include "core/base/printable.h"
#include "core/base/str.h"
#include "core/text/writer.h"

#include <stdlib.h>

/* Every neighbourhood is looked at, and eight states have 134 million. */
enum { MAX_EXPORTED_STATES = 8 };

static const char signature[] = "Exported from a rule module by Life.";

typedef struct {
    uint32_t level, children[MAX_EXPORTED_STATES];
} TreeNode;

typedef struct {
    const Rule *rule;
    Task *task;
    uint8_t cells[9];
    Interner halves, wholes; /* a node's children are too many for one key */
    TreeNode *nodes;
    size_t capacity;
    bool failed;
} Export;

Path golly_rule_name(const Rule *rule)
{
    Path name = path_of(strchr(rule->notation, '/') ? rule->name : rule->notation);
    for (char *c = name.text; *c; c++)
        if (!str_is_digit(*c) && *c != '-' && (str_lower(*c) < 'a' || str_lower(*c) > 'z'))
            *c = '_';
    return name;
}

static uint32_t number_node(Export *export, TreeNode node)
{
    const uint32_t *child = node.children;
    int64_t half =
        interner_add(&export->halves, (Key){{node.level, child[0], child[1], child[2], child[3]}});
    int64_t number = interner_add(&export->wholes,
                                  (Key){{(uint32_t)half, child[4], child[5], child[6], child[7]}});
    if (half == INTERNER_NONE || number == INTERNER_NONE ||
        !ARRAY_RESERVE(export->nodes, export->capacity, export->wholes.count))
        export->failed = !fail_memory(&export->task->error);
    else
        export->nodes[number] = node;
    return (uint32_t)number;
}

/* A node of level 1 asks for the middle cell, and the root for the north-west one. */
static uint32_t build_node(Export *export, uint32_t level)
{
    static const int cell_at[] = {-1, 4, 7, 5, 3, 1, 8, 6, 2, 0};
    TreeNode node = {.level = level};
    for (int state = 0; state < export->rule->states && !export->failed; state++) {
        export->cells[cell_at[level]] = (uint8_t)state;
        node.children[state] =
            level > 1 ? build_node(export, level - 1) : rule_next(export->rule, export->cells);
        if (level == 6 && !task_poll(export->task, (double)export->cells[0] / export->rule->states))
            export->failed = true;
    }
    return number_node(export, node);
}

static void write_tree(Writer *writer, const Export *export)
{
    writer_format(writer, "\n@TREE\nnum_states=%d\nnum_neighbors=8\nnum_nodes=%zu\n",
                  export->rule->states, export->wholes.count);
    for (const TreeNode *node = export->nodes; node < export->nodes + export->wholes.count;
         node++) {
        writer_format(writer, "%u", node->level);
        for (int state = 0; state < export->rule->states; state++)
            writer_format(writer, " %u", node->children[state]);
        writer_text(writer, "\n");
    }
}

/* Up to any of `ends`. A line break in a name would start a line of Golly's own syntax. */
static void write_line(Writer *writer, const char *text, const char *ends)
{
    while (*text && !strchr(ends, *text))
        writer_text(writer, printable_next(&text).text);
    writer_text(writer, "\n");
}

static bool write_file(const char *path, const Export *export, Error *error)
{
    const Rule *rule = export->rule;
    Writer *writer = writer_open(path, error);
    if (!writer)
        return false;
    writer_format(writer, "@RULE %s\n\n", golly_rule_name(rule).text);
    write_line(writer, rule->description, "\r\n@");
    writer_format(writer, "\n%s\n", signature);
    write_tree(writer, export);
    writer_text(writer, "\n@COLORS\n");
    for (int state = 0; state < rule->states; state++)
        if (rule->colors[state])
            writer_format(writer, "%d %u %u %u\n", state, rule->colors[state] >> 16 & 255,
                          rule->colors[state] >> 8 & 255, rule->colors[state] & 255);
    writer_text(writer, "\n@NAMES\n");
    for (int state = 0; state < rule->states; state++) {
        writer_format(writer, "%d ", state);
        write_line(writer, rule->state_names[state], "\r\n");
    }
    return writer_close(writer, true, error);
}

static bool may_replace(const char *path, Error *error)
{
    Bytes old = {0};
    bool is_free = !file_info(path).exists ||
                   (whole_file_read(path, &old, error) && strstr(old.data, signature));
    free(old.data);
    return is_free || fail(error, "%s: a file of that name is in the way", path);
}

bool golly_rule_save(const char *path, const Rule *rule, Task *task)
{
    const Traits *traits = &rule->traits;
    if (!traits->is_plain)
        return fail(&task->error, "%s %s, and a .rule file has only the 3 × 3 cells to go by",
                    rule->name,
                    traits->is_random   ? "plays by chance"
                    : traits->is_block  ? "works on blocks"
                    : traits->range > 1 ? "looks further than the next cell"
                                        : "depends on the place or the generation");
    if (traits->fills_void)
        return fail(&task->error,
                    "%s makes cells in empty space, which Golly does not do for a .rule file",
                    rule->name);
    if (rule->states > MAX_EXPORTED_STATES)
        return fail(&task->error, "%s has %d states, and only rules of up to %d can be exported",
                    rule->name, rule->states, MAX_EXPORTED_STATES);
    if (!may_replace(path, &task->error))
        return false;
    Export export = {.rule = rule, .task = task};
    build_node(&export, 9);
    bool is_saved = !export.failed && write_file(path, &export, &task->error);
    interner_free(&export.halves);
    interner_free(&export.wholes);
    free(export.nodes);
    return is_saved;
}
