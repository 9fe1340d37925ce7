#include "pattern.h"

#include "basics.h"
#include "format.h"
#include "str.h"

static const Format *const formats[] = {&rle_format, &macrocell_format};

void pattern_free(Pattern *pattern)
{
    world_free(pattern->world);
    notes_free(&pattern->notes);
    pattern->world = NULL;
}

Grid grid_wish_apply(GridWish wish, Grid grid)
{
    if (wish.edges == EDGES_UNBOUNDED)
        return (Grid){0};
    if (grid_is_unbounded(grid) && (wish.width || wish.edges != EDGES_UNSAID))
        grid = wish.usual;
    if (wish.width) {
        grid.width = wish.width;
        grid.height = wish.height;
    }
    if (wish.edges != EDGES_UNSAID)
        grid.wraps = wish.edges == EDGES_WRAP;
    return grid;
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\r\n");
    return text + (text[0] == '\r' && text[1] == '\n' ? 2 : text[0] != '\0');
}

/* The first line with at least this sign of a format decides, and the pattern starts with the
 * possible lines that lead up to it. */
static const Format *find_sign(const char *text, Sign wanted, int64_t *first_line)
{
    int64_t possible_from[LENGTH(formats)] = {0};
    for (int64_t number = 1; *text; number++, text = next_line(text))
        for (int i = 0; i < LENGTH(formats); i++) {
            Sign sign = formats[i]->recognise(text + strspn(text, " \t"));
            if (sign == SIGN_NONE || sign == SIGN_CERTAIN || !possible_from[i])
                possible_from[i] = sign == SIGN_NONE ? 0 : number;
            if (sign >= wanted) {
                *first_line = possible_from[i];
                return formats[i];
            }
        }
    return NULL;
}

static bool read_pattern(Reader *reader, const LoadOptions *options, Pattern *pattern, Task *task)
{
    if (!reader)
        return false;
    Loader loader = {.reader = reader, .options = options, .task = task};
    const char *start = reader_peek(reader);
    const Format *format = find_sign(start, SIGN_CERTAIN, &loader.first_line);
    if (!format)
        format = find_sign(start, SIGN_LIKELY, &loader.first_line);
    if (!format)
        reader_error(reader, *str_skip_space(start)
                                 ? "this is not a pattern in RLE or macrocell form"
                                 : "the file is empty");
    bool loaded = loader_end(&loader, format && format->read(&loader), pattern);
    reader_close(reader);
    return loaded;
}

bool pattern_load(const char *path, const LoadOptions *options, Pattern *pattern, Task *task)
{
    return read_pattern(reader_open(path, task), options, pattern, task);
}

bool pattern_parse(const char *name, const char *text, const LoadOptions *options, Pattern *pattern,
                   Task *task)
{
    return read_pattern(reader_from_text(name, text, task), options, pattern, task);
}

static const Format *format_named(const char *path)
{
    Path name = path_of(strcmp(path, "-") == 0 ? rle_format.extension : path);
    if (str_ends_with(name.text, ".gz"))
        name.text[strlen(name.text) - 3] = '\0';
    for (int i = 0; i < LENGTH(formats); i++)
        if (str_ends_with(name.text, formats[i]->extension))
            return formats[i];
    return NULL;
}

bool pattern_is_known_name(const char *path)
{
    return format_named(path) != NULL;
}

bool pattern_check_name(const char *path, Error *error)
{
    if (format_named(path))
        return true;
    error_set(error, "%s: the name must end in", path);
    for (int i = 0; i < LENGTH(formats); i++)
        str_append(error->message, MESSAGE_SIZE, "%s %s",
                   i == 0                    ? ""
                   : i + 1 < LENGTH(formats) ? ","
                                             : " or",
                   formats[i]->extension);
    str_append(error->message, MESSAGE_SIZE, ", with .gz after it to compress");
    return false;
}

bool pattern_save(const char *path, const Pattern *pattern, Task *task)
{
    Writer *writer =
        pattern_check_name(path, &task->error) ? writer_open(path, &task->error) : NULL;
    if (!writer)
        return false;
    bool written = format_named(path)->write(writer, pattern, task);
    if (!written && task->error.kind != ERROR_STOPPED)
        error_prefix(&task->error, "%s", path);
    return writer_close(writer, written, &task->error);
}
