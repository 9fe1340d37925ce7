/* Reads an apgcode, alone on its line or in the address of its page on Catagolue. */
#include "core/pattern/apgcode.h"

#include "core/base/str.h"
#include "core/pattern/format.h"

#include <inttypes.h>

static const char *find_code(const char *line)
{
    if (str_after_nocase(line, "http")) {
        const char *end = line + strcspn(line, " \t\r\n");
        while (line < end && !str_after_nocase(line, "/object/"))
            line++;
        line += line < end ? strlen("/object/") : 0;
    }
    if (line[0] != 'x' || !line[1] || !strchr("spq", line[1]) || !str_is_digit(line[2]))
        return NULL;
    const char *cells = line + 2 + strspn(line + 2, "0123456789");
    const char *end = cells + strspn(cells, APG_DIGITS "_");
    return *cells == '_' && end > cells + 1 && (*end == '/' || format_is_line_end(end)) ? line
                                                                                        : NULL;
}

static Sign recognise(const char *line, bool is_first)
{
    (void)is_first;
    return find_code(line) ? SIGN_LIKELY : SIGN_NONE;
}

static bool draw_strips(Loader *loader, Pen *pen, const char *text, int64_t *population)
{
    for (int64_t x = 0, y = 0; *text && *text != '/'; text++) {
        if (*text == '_')
            return reader_fail(loader->reader, "only apgcodes of two states can be read");
        int digit = (int)(strchr(APG_DIGITS, *text) - APG_DIGITS);
        if (*text == 'y' && !*++text)
            return reader_fail(loader->reader, "a digit or a letter must follow 'y'");
        if (digit == 'y' - 'a' + 10)
            x += 3 + (int64_t)strcspn(APG_DIGITS, (const char[]){*text, '\0'});
        for (int row = 0; digit < 1 << APG_STRIP_ROWS && row < APG_STRIP_ROWS; row++)
            if (digit >> row & 1 &&
                (++*population, !pen_run(pen, x, y + row, 1, 1, &loader->task->error)))
                return loader_blame_here(loader);
        x += digit == 'w' - 'a' + 10 ? 2 : digit == 'x' - 'a' + 10 ? 3 : 1;
        if (digit == 'z' - 'a' + 10) {
            x = 0;
            y += APG_STRIP_ROWS;
        }
    }
    return true;
}

static bool read_code(Loader *loader, const char *code)
{
    const char *rule = strchr(code, '/'), *cells = code + 2;
    int64_t number, population = 0;
    if (rule)
        loader_set_rule(loader, rule + 1);
    if (!number_scan(&cells, &number))
        return reader_fail(loader->reader, "the number in the apgcode is too large");
    char name[64];
    str_format(name, sizeof name, "%.*s", (int)strcspn(code, "/"), code);
    Pen pen;
    if (!loader_add_note(loader, NOTE_NAME, name) || !loader_resolve(loader) ||
        !loader_begin_pen(loader, (Grid){0}, &pen) ||
        !loader_end_pen(loader, &pen, draw_strips(loader, &pen, cells + 1, &population)))
        return false;
    if (code[1] == 's' && population != number)
        return reader_fail(loader->reader, "the apgcode says %" PRId64 " cells, but draws %" PRId64,
                           number, population);
    return grid_is_unbounded(loader->grid) || loader_centre(loader, 0, 0);
}

static bool apgcode_read(Loader *loader)
{
    bool has_warned = false;
    for (Line line; reader_next(loader->reader, &line);) {
        const char *code = find_code(str_trim(line.text));
        if (line.continues && reader_line_number(loader->reader) == loader->first_line)
            return reader_fail(loader->reader, "the apgcode is longer than the limit of 1 MB");
        if (code && !loader->world && !read_code(loader, code))
            return false;
        if (code && reader_line_number(loader->reader) > loader->first_line && !has_warned) {
            loader_warn_of_second_pattern(loader);
            has_warned = true;
        }
    }
    return loader->world ||
           (!reader_failed(loader->reader) && reader_fail(loader->reader, "there is no apgcode"));
}

const Format apgcode_format = {"apgcode", ".apg", recognise, .read = apgcode_read};
