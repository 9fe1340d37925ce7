#include "core/pattern/macrocell.h"

#include "core/base/array.h"
#include "core/base/str.h"
#include "core/world/quadtree.h"

#include <inttypes.h>
#include <stdlib.h>

/* A line of the file. From the level of a plate up, it has become a square of the world. */
typedef struct {
    uint8_t level;
    bool is_picture;
    union {
        Square square;
        uint32_t parts[4]; /* node numbers, or states at level 1 */
        uint8_t picture[PICTURE_SIDE];
    };
} FileNode;

typedef struct {
    Loader *loader;
    FileNode *nodes; /* from number 1 */
    size_t count, capacity;
} Macrocell;

bool macrocell_is_header(const char *line)
{
    return *line == '[' && str_after_nocase(line, "[M2]");
}

static void draw(const Macrocell *file, const FileNode *node, int x, int y, Plate *plate)
{
    for (int row = 0; node->is_picture && row < PICTURE_SIDE; row++)
        plate->rows[0][y + row] |= (uint32_t)node->picture[row] << x;
    for (int i = 0; !node->is_picture && i < 4; i++) {
        int half = 1 << (node->level - 1), left = x + (i & 1) * half, top = y + i / 2 * half;
        uint32_t part = node->parts[i];
        if (node->level > 1 && part)
            draw(file, &file->nodes[part - 1], left, top, plate);
        for (int p = 0; node->level == 1 && part >> p; p++)
            plate->rows[p][top] |= (part >> p & 1) << left;
    }
}

/* A node that is smaller than a plate is drawn into the middle of one. */
static bool plant(const Macrocell *file, FileNode *node)
{
    Loader *loader = file->loader;
    if (node->level <= PLATE_LEVEL) {
        Plate plate;
        int corner = (PLATE_SIDE - (1 << node->level)) / 2;
        memset(&plate, 0, sizeof *plate.rows * (size_t)loader->rule->planes);
        draw(file, node, corner, corner, &plate);
        return quadtree_add_plate(loader->world, &plate, &node->square, &loader->task->error);
    }
    Square quarters[4];
    for (int i = 0; i < 4; i++)
        quarters[i] = node->parts[i] ? file->nodes[node->parts[i] - 1].square : EMPTY_SQUARE;
    return quadtree_add_node(loader->world, quarters, &node->square, &loader->task->error);
}

static bool parse_picture(const Macrocell *file, const char *text, FileNode *node)
{
    *node = (FileNode){.level = PICTURE_LEVEL, .is_picture = true};
    for (int y = 0; *text; y++) {
        unsigned row = 0;
        for (int x = 0; x < PICTURE_SIDE && (*text == '.' || *text == '*'); x++)
            row |= (unsigned)(*text++ == '*') << x;
        if (y == PICTURE_SIDE || (*text && *text++ != '$'))
            return reader_fail(file->loader->reader,
                               "a leaf is at most 8 rows of 8 cells, in '.', '*' and '$'");
        node->picture[y] = (uint8_t)row;
    }
    return true;
}

static bool take_part(const Macrocell *file, int level, int64_t given, uint32_t *part)
{
    const Reader *reader = file->loader->reader;
    if (level == 1) {
        uint8_t state = 0;
        bool is_valid = loader_take_state(file->loader, given, &state);
        *part = state;
        return is_valid;
    }
    if (given < 0 || (uint64_t)given > file->count)
        return reader_fail(reader, "node %" PRId64 " is used before it is defined", given);
    if (given && file->nodes[given - 1].level != level - 1)
        return reader_fail(reader,
                           "node %" PRId64 " has level %d, and cannot be a quarter of level %d",
                           given, file->nodes[given - 1].level, level);
    *part = (uint32_t)given;
    return true;
}

static bool parse_node(const Macrocell *file, const char *text, FileNode *node)
{
    const Reader *reader = file->loader->reader;
    if (!str_is_digit(*text))
        return parse_picture(file, text, node);
    int64_t numbers[5];
    for (int i = 0; i < 5; i++)
        if (!number_scan(&text, &numbers[i]) || (i == 4 && *text))
            return reader_fail(reader, "a node is five numbers: its level and its quarters");
    if (numbers[0] < 1 || numbers[0] > MAX_SQUARE_LEVEL)
        return reader_fail(reader, "a node's level must be from 1 to the limit of %d",
                           MAX_SQUARE_LEVEL);
    *node = (FileNode){.level = (uint8_t)numbers[0]};
    for (int i = 0; i < 4; i++)
        if (!take_part(file, node->level, numbers[1 + i], &node->parts[i]))
            return false;
    return true;
}

static bool begin_cells(Loader *loader)
{
    return loader->world || (loader_resolve(loader) && loader_make_quadtree(loader));
}

static bool read_node(Macrocell *file, const char *text)
{
    Loader *loader = file->loader;
    Error *error = &loader->task->error;
    FileNode node;
    if (!begin_cells(loader) || !parse_node(file, text, &node))
        return false;
    if (!budget_check(&loader->options->resources->budget, file->count * sizeof node, error) ||
        !(ARRAY_RESERVE(file->nodes, file->capacity, file->count + 1) || fail_memory(error)) ||
        (node.level >= PLATE_LEVEL && !plant(file, &node)))
        return loader_blame_here(loader);
    file->nodes[file->count++] = node;
    return true;
}

static bool read_comment(Loader *loader, const char *text)
{
    switch (text[1]) {
    case 'R':
        loader_set_rule(loader, text + 2);
        return true;
    case 'G':
        return loader_set_generation(loader, text + 2);
    case NOTE_NAME:
    case NOTE_AUTHOR:
    case NOTE_COMMENT:
        return loader_add_note(loader, (NoteKind)text[1], text + 2);
    default:
        return loader_add_note(loader, NOTE_COMMENT, text + (text[1] == 'D' ? 2 : 1));
    }
}

static bool take_root(const Macrocell *file, FileNode root)
{
    Loader *loader = file->loader;
    return ((root.level >= PLATE_LEVEL || plant(file, &root)) &&
            quadtree_set_root(loader->world, root.square, MAX(root.level, PLATE_LEVEL),
                              &loader->task->error)) ||
           loader_blame_here(loader);
}

static bool read_lines(Macrocell *file)
{
    Loader *loader = file->loader;
    for (Line line; loader_next(loader, &line);) {
        if (reader_line_number(loader->reader) <= loader->first_line || line.continues)
            continue;
        const char *text = str_trim(line.text);
        if (*text && !(*text == '#' ? read_comment(loader, text) : read_node(file, text)))
            return false;
    }
    return !reader_failed(loader->reader) && begin_cells(loader);
}

bool macrocell_read(Loader *loader)
{
    Macrocell file = {.loader = loader};
    bool done = read_lines(&file) && (!file.count || take_root(&file, file.nodes[file.count - 1]));
    free(file.nodes);
    return done;
}
