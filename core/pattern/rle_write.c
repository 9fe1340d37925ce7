/* Writes RLE. */
#include "core/pattern/rle.h"
#include "core/pattern/scan.h"

#include <inttypes.h>

enum { LINE_WIDTH = 70 };

typedef struct {
    Writer *writer;
    int planes;
    int64_t left;
    int64_t x, y;    /* the cell after the last that was given */
    uint64_t length; /* of the run that ends there and has not been written */
    uint8_t state;
    char line[LINE_WIDTH + 1];
    size_t line_length;
} Output;

static void end_line(Output *out)
{
    out->line[out->line_length++] = '\n';
    writer_put(out->writer, out->line, out->line_length);

    out->line_length = 0;
}

static void put_token(Output *out, uint64_t count, char prefix, char tag)
{
    char token[24], *end = token + sizeof token, *start = end;
    *--start = tag;
    if (prefix)
        *--start = prefix;
    for (count = count > 1 ? count : 0; count; count /= 10)
        *--start = (char)('0' + count % 10);
    if (out->line_length + (size_t)(end - start) > LINE_WIDTH)
        end_line(out);
    while (start < end)
        out->line[out->line_length++] = *start++;
}

static void put_run(Output *out, uint64_t length, uint8_t state)
{
    if (!length)
        return;
    if (out->planes == 1)
        put_token(out, length, 0, state ? 'o' : 'b');
    else if (!state)
        put_token(out, length, 0, '.');
    else
        put_token(out, length, (char)(state > 24 ? 'o' + (state - 1) / 24 : 0),
                  (char)('A' + (state - 1) % 24));
}

static void add_cells(void *context, int64_t x, int64_t y, int length, uint8_t state)
{
    Output *out = context;
    if (x != out->x || y != out->y || state != out->state) {
        put_run(out, out->length, out->state);
        if (y != out->y) {
            put_token(out, (uint64_t)y - (uint64_t)out->y, 0, '$');
            out->x = out->left;
        }
        put_run(out, (uint64_t)x - (uint64_t)out->x, 0);
        out->length = 0;
    }
    out->x = x + length;
    out->y = y;
    out->length += (uint64_t)length;
    out->state = state;
}

static bool is_done_for(void *context)
{
    const Writer *writer = ((Output *)context)->writer;
    return writer_failed(writer) || writer_size(writer) > MAX_WRITTEN;
}

/* A line that would end the rule when it is read back becomes a comment. */
static void write_rule(Writer *writer, const char *text)
{
    writer_text(writer, "\n");
    for (RuleSection section = {0}; *text; text = line_after(text)) {
        RuleSection next = section;
        if (!rule_section_take(&next, text) ||
            (section.has_body && rle_is_header(line_skip_blanks(text))))
            writer_text(writer, "#");
        else
            section = next;
        writer_put(writer, text, line_length(text) + 1);
    }
}

bool rle_write(Writer *writer, const Pattern *pattern, Task *task)
{
    CellCounts counts;
    if (!world_count(pattern->world, &counts, &task->error))
        return false;
    WorldSpec spec = world_spec(pattern->world);
    Area bounds = counts.bounds;
    Area corner = area_is_empty(bounds) ? (Area){0} : bounds;

    /* Golly looks for this line only at the very top. */
    writer_format(writer, "#CXRLE Pos=%" PRId64 ",%" PRId64, corner.left, corner.top);
    if (world_generation(pattern->world))
        writer_format(writer, " Gen=%" PRId64, world_generation(pattern->world));
    writer_text(writer, "\n");
    format_write_notes(writer, &pattern->notes, 'C');
    writer_format(writer, "x = %" PRIu64 ", y = %" PRIu64 ", rule = %s%s\n", area_width(bounds),
                  area_height(bounds), spec.rule->notation, grid_suffix(spec.grid).text);

    Output out = {writer, spec.rule->planes, corner.left, .x = corner.left, .y = corner.top};
    if (!scan_world(pattern->world, &counts, (Scan){add_cells, is_done_for, &out}, task))
        return false;
    put_run(&out, out.length, out.state);
    put_token(&out, 1, 0, '!');
    end_line(&out);
    if (rule_own_text(spec.rule))
        write_rule(writer, rule_own_text(spec.rule));
    return writer_size(writer) <= MAX_WRITTEN || format_too_large(&task->error);
}
