/* Names the patterns in a zip or a text, in the order in which LoadOptions.choice counts them. */
#include "core/base/array.h"
#include "core/base/str.h"
#include "core/pattern/format.h"
#include "core/pattern/package.h"
#include "core/pattern/pattern.h"
#include "core/pattern/summary.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MAX_LISTED = 100000 };

static bool add_name(PatternList *list, const char *name, Error *error)
{
    if (list->count == MAX_LISTED)
        return fail(error, "there are more patterns than the limit of %s that can be listed",
                    number_grouped(MAX_LISTED).text);
    if (!ARRAY_RESERVE(list->names, list->capacity, list->count + 1))
        return fail_memory(error);
    str_copy(list->names[list->count++].text, sizeof list->names->text, name);
    return true;
}

static PatternName name_current(Outline *outline, const Format *format)
{
    PatternName name;
    Summary summary = {0};
    str_format(name.text, sizeof name.text, "The pattern on line %" PRId64, outline->first_line);
    for (Line line; outline_next(outline, &line);) {
        const char *text = str_trim(line.text);
        if (format == &apgcode_format && format->recognise(text, false))
            str_copy(name.text, sizeof name.text, text);
        else if (!line.continues)
            summary_take_line(&summary, text);
    }
    const char *title = summary.name[0] ? summary.name : summary.description;
    if (*title)
        str_format(name.text, sizeof name.text, "%.*s", (int)line_length(title), title);
    return name;
}

static bool list_text(Reader *reader, PatternList *list, Task *task)
{
    Opening opening;
    const Format *format = reader ? format_of_text(reader, &opening, task) : NULL;
    if (!format)
        return false;
    Outline outline = outline_new(reader, opening, NULL, &task->error);
    do
        if (!add_name(list, name_current(&outline, format).text, &task->error))
            return reader_give_up(reader);
    while (outline_advance(&outline));
    return !reader_failed(reader);
}

static bool list_package(Package *package, PatternList *list, Task *task)
{
    if (package->zip && package->count != 1) {
        for (size_t i = 0; i < package->count; i++)
            if (!add_name(list, zip_name(package->zip, package->members[i]), &task->error))
                return false;
        return true;
    }
    Reader *reader = package_reader(package, package->zip ? package->members[0] : 0, task);
    bool is_listed = list_text(reader, list, task);
    reader_close(reader);
    return is_listed;
}

bool pattern_list(const char *path, const char *text, PatternList *list, Task *task)
{
    *list = (PatternList){0};
    Package package;
    bool is_listed = package_open(&package, path ? path : "pattern", text, task) &&
                     list_package(&package, list, task);
    package_close(&package);
    if (!is_listed)
        pattern_list_free(list);
    return is_listed;
}

void pattern_list_free(PatternList *list)
{
    free(list->names);
    *list = (PatternList){0};
}
