#include "core/pattern/macrocell.h"

#include "core/base/basics.h"
#include "core/base/interner.h"
#include "core/world/quadtree.h"

#include <inttypes.h>

typedef struct {
    Writer *writer;
    int planes;
    bool has_pictures;
    Interner lines; /* the nodes written so far, by level and parts */
    bool out_of_memory;
} Output;

static void write_picture(Writer *writer, uint64_t cells)
{
    char text[PICTURE_SIDE * (PICTURE_SIDE + 1) + 1], *out = text;
    for (; cells; cells >>= PICTURE_SIDE) {
        for (uint8_t row = (uint8_t)cells; row; row >>= 1)
            *out++ = row & 1 ? '*' : '.';
        *out++ = '$';
    }
    *out++ = '\n';
    writer_put(writer, text, (size_t)(out - text));
}

/* Backwards from the end of the line. With printf, this would be half of all the work. */
static void write_node(Writer *writer, uint32_t level, const uint32_t parts[4])
{
    char text[5 * sizeof "4294967295"], *end = text + sizeof text, *start = end;
    for (int i = 3; i >= -1; i--) {
        uint32_t number = i < 0 ? level : parts[i];
        *--start = i == 3 ? '\n' : ' ';
        do
            *--start = (char)('0' + number % 10);
        while (number /= 10);
    }
    writer_put(writer, start, (size_t)(end - start));
}

/* The node's number, after writing it if it is new. The key is four parts and then the level. */
static uint32_t number_node(Output *out, Key key)
{
    const uint32_t *part = key.part;
    if (!(part[0] | part[1] | part[2] | part[3]))
        return 0;
    size_t known = out->lines.count;
    int64_t index = interner_add(&out->lines, key);
    out->out_of_memory |= index == INTERNER_NONE;
    if (out->lines.count > known && out->has_pictures && part[4] == PICTURE_LEVEL)
        write_picture(out->writer, part[0] | (uint64_t)part[1] << 32);
    else if (out->lines.count > known)
        write_node(out->writer, part[4], part);
    return (uint32_t)(index + 1);
}

static bool is_empty(const Output *out, const Plate *plate, int level, int x, int y)
{
    uint32_t cells = 0;
    for (int p = 0; p < out->planes; p++)
        for (int row = y; row < y + (1 << level); row++)
            cells |= plate->rows[p][row];
    return !(cells >> x & low_bits(1 << level));
}

/* For the square of `level` at (x, y) in a plate. At level 0, the number is the cell's state. */
static uint32_t number_in_plate(Output *out, const Plate *plate, int level, int x, int y)
{
    Key key = {.part[4] = (uint32_t)level};
    if (level == 0) {
        for (int p = 0; p < out->planes; p++)
            key.part[0] |= (plate->rows[p][y] >> x & 1) << p;
        return key.part[0];
    }
    if (is_empty(out, plate, level, x, y))
        return 0;
    if (level == PICTURE_LEVEL && out->has_pictures) {
        for (int row = 0; row < PICTURE_SIDE; row++)
            key.part[row / 4] |= (plate->rows[0][y + row] >> x & 0xFF) << row % 4 * PICTURE_SIDE;
        return number_node(out, key);
    }
    for (int i = 0, half = 1 << (level - 1); i < 4; i++)
        key.part[i] = number_in_plate(out, plate, level - 1, x + (i & 1) * half, y + i / 2 * half);
    return number_node(out, key);
}

static uint32_t number_square(void *context, const SquareView *square)
{
    Output *out = context;
    const uint32_t *quarter = square->quarters;
    if (writer_failed(out->writer))
        return 0;
    return square->plate ? number_in_plate(out, square->plate, square->level, 0, 0)
                         : number_node(out, (Key){{quarter[NW], quarter[NE], quarter[SW],
                                                   quarter[SE], (uint32_t)square->level}});
}

/* Golly reads pictures only under a rule that is given by its notation, such as B3/S23. One with a
 * module or a file to itself it would look for in a .rule file, which takes nodes of level 1. */
static bool takes_pictures(const Rule *rule)
{
    bool has_own_file =
        rule->member.rule ? rule->member.sources != 0 : !strchr(rule->notation, '/');
    return rule->states == 2 && !has_own_file;
}

static void write_rule(Writer *writer, const char *text)
{
    for (; text && *text; text = line_after(text)) {
        writer_text(writer, INLINE_RULE_QUOTE);
        writer_put(writer, text, line_length(text) + 1);
    }
}

static bool macrocell_write(Writer *writer, const Pattern *pattern, Task *task)
{
    WorldSpec spec = world_spec(pattern->world);
    writer_format(writer, "[M2] (Life)\n#R %s%s\n", spec.rule->notation,
                  grid_suffix(spec.grid).text);
    if (world_generation(pattern->world))
        writer_format(writer, "#G %" PRId64 "\n", world_generation(pattern->world));
    format_write_notes(writer, &pattern->notes, 'C');
    write_rule(writer, rule_own_text(spec.rule));
    Output out = {writer, spec.rule->planes, .has_pictures = takes_pictures(spec.rule)};
    bool done = quadtree_walk(pattern->world, number_square, &out, task);
    interner_free(&out.lines);
    return done && (!out.out_of_memory || fail_memory(&task->error));
}

const Format macrocell_format = {"macrocell",
                                 ".mc",
                                 {.is_header = macrocell_is_header},
                                 .read = macrocell_read,
                                 .write = macrocell_write};
