/* From a path or a text to a pattern: the package, the format, the pattern that is chosen, and the
 * rest of the text, which may hold more patterns and the rule. */
#include "core/pattern/format.h"
#include "core/pattern/package.h"
#include "core/pattern/pattern.h"
#include "core/pattern/pixels.h"

#include <inttypes.h>

typedef struct {
    Loader start; /* what each try at reading begins with */
    const Format *format;
    Opening opening;
    int choice;
    InlineRules rules;
} Text;

static bool read_chosen(const Text *text, Loader *loader, InlineRules *rules)
{
    *loader = text->start;
    Outline *outline = &loader->outline;
    *outline = outline_new(loader->reader, text->opening, rules, &loader->task->error);
    while (outline->number < text->choice)
        if (!outline_advance(outline))
            return !reader_failed(loader->reader) &&
                   reader_fail(loader->reader, "there is no pattern %d; the last is %d",
                               text->choice, outline->number);
    loader->first_line = outline->first_line;
    loader->number = outline->number;
    return text->format->read(loader);
}

/* Goes to the very end, where gzip and zip have their checksums. Gives the line on which another
 * pattern starts, or 0. */
static int64_t pass_rest(Loader *loader)
{
    int64_t next = outline_advance(&loader->outline) ? loader->outline.first_line : 0;
    while (outline_advance(&loader->outline)) {
    }
    return next;
}

/* The cells are read under the rule that is known by then, so that a large pattern is read once.
 * Only if its own rule turns up after it is it read again. */
static bool read_text(Text *text, Pattern *pattern)
{
    Loader loader;
    Task *task = text->start.task;
    bool is_read = read_chosen(text, &loader, &text->rules);
    Error first = task->error;
    bool is_hopeless = !is_read && (first.kind == ERROR_MEMORY || first.kind == ERROR_STOPPED);
    int64_t next = is_hopeless ? 0 : pass_rest(&loader);
    if (!reader_failed(loader.reader) && loader_has_missed_rule(&loader)) {
        loader_end(&loader, false, pattern);
        if (!reader_rewind(loader.reader))
            return false;
        is_read = read_chosen(text, &loader, NULL);
    } else if (!is_read && task->error.kind != ERROR_STOPPED) {
        task->error = first;
    }
    if (!loader_end(&loader, is_read, pattern))
        return false;
    pattern->has_others = next || text->choice > 1;
    if (next && !text->choice)
        task_warn(task, "%s:%" PRId64 ": another pattern starts here; only the first is read",
                  reader_name(loader.reader), next);
    else if (!pattern->has_others)
        loader_warn_of_unused_rule(&loader);
    return true;
}

static bool read_member(Package *package, size_t member, Text *text, Pattern *pattern)
{
    Loader *start = &text->start;
    ZipPlace place = {package->zip, member};
    start->places.written = &text->rules;
    start->places.find_packed = package->zip ? package_find_file : NULL;
    start->places.packed = &place;
    start->reader = package_reader(package, member, start->task);
    text->format =
        start->reader ? format_of_text(start->reader, &text->opening, start->task) : NULL;
    bool is_read = text->format && read_text(text, pattern);
    reader_close(start->reader);
    inline_rules_free(&text->rules);
    start->places.packed = NULL;
    return is_read;
}

static bool refuse_empty_zip(const Package *package, Error *error)
{
    bool has_rule = false;
    for (size_t i = 0; zip_name(package->zip, i); i++)
        has_rule |= rule_source_kind(zip_name(package->zip, i)) < SOURCE_COLORS;
    error_set(error, "%s: the zip holds %s", package->name,
              has_rule ? "a rule, and no pattern" : "no pattern; scripts are not run");
    error->kind = has_rule ? ERROR_IS_RULE : ERROR_GENERAL;
    return false;
}

static bool read_pixels(Package *package, const Text *text, Pattern *pattern)
{
    Task *task = text->start.task;
    if (text->choice > 1)
        return fail(&task->error, "%s: there is no pattern %d; the last is 1", package->name,
                    text->choice);
    Stream *png = package_stream(package, 0, &task->error);
    bool is_read = pixels_load(package->name, png, text->start.options, pattern, task);
    stream_close(png);
    return is_read;
}

/* The choice is among a zip's files, or within the file if there is only one. */
static bool read_package(Package *package, Text *text, Pattern *pattern)
{
    Task *task = text->start.task;
    if (package->is_pixels)
        return read_pixels(package, text, pattern);
    if (package->zip && !package->count)
        return refuse_empty_zip(package, &task->error);
    if (package->count <= 1)
        return read_member(package, package->zip ? package->members[0] : 0, text, pattern);

    size_t choice = (size_t)text->choice;
    if (choice > package->count)
        return fail(&task->error, "%s: there is no pattern %zu; the last is %zu", package->name,
                    choice, package->count);
    size_t member = package->members[choice ? choice - 1 : 0];
    text->choice = 0;
    if (!read_member(package, member, text, pattern))
        return false;
    pattern->has_others = true;
    if (!choice)
        task_warn(task, "%s: it holds %zu patterns; only the first, %s, is read", package->name,
                  package->count, zip_name(package->zip, member));
    return true;
}

static bool load(const char *name, const char *content, const LoadOptions *options,
                 Pattern *pattern, Task *task)
{
    Path folder = path_folder(name);
    Text text = {.start = {.options = options, .task = task}, .choice = options->choice};
    text.start.places.folder = content || strcmp(name, "-") == 0 ? NULL : folder.text;
    Package package;
    bool is_read =
        package_open(&package, name, content, task) && read_package(&package, &text, pattern);
    package_close(&package);
    return is_read;
}

bool pattern_load(const char *path, const LoadOptions *options, Pattern *pattern, Task *task)
{
    return load(path, NULL, options, pattern, task);
}

bool pattern_parse(const char *name, const char *text, const LoadOptions *options, Pattern *pattern,
                   Task *task)
{
    return load(name, text, options, pattern, task);
}
