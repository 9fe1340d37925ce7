#include "core/pattern/package.h"

#include "core/base/array.h"
#include "core/base/str.h"
#include "core/pattern/format.h"
#include "core/pattern/png.h"
#include "core/text/unwrap.h"

#include <stdlib.h>

Stream *package_stream(Package *package, size_t member, Error *error)
{
    Stream *stream = package->zip ? zip_member(package->zip, member, error) : package->stream;
    package->stream = NULL;
    if (!stream)
        error_prefix(error, "%s/%s", package->name, zip_name(package->zip, member));
    return stream;
}

Reader *package_reader(Package *package, size_t member, Task *task)
{
    Path name = path_of(package->name);
    if (package->zip)
        str_append(name.text, PATH_SIZE, "/%s", zip_name(package->zip, member));
    return reader_from_stream(name.text, package_stream(package, member, &task->error), unwrap_text,
                              task);
}

static bool has_pattern_name(Package *package, size_t member, Task *task)
{
    (void)task;
    return format_of_name(zip_name(package->zip, member)) != NULL;
}

/* Scripts and web pages have patterns in them too, but are not patterns. */
static bool is_pattern_in_text(Package *package, size_t member, Task *task)
{
    const char *name = path_name(zip_name(package->zip, member));
    if (strchr(name, '.') && !str_ends_with_nocase(name, ".txt") &&
        !str_ends_with_nocase(name, ".csv"))
        return false;
    Reader *reader = package_reader(package, member, task);
    bool is_pattern = reader && format_of_text(reader, &(Opening){0}, task);
    reader_close(reader);
    return is_pattern;
}

static bool choose_members(Package *package, bool (*suits)(Package *, size_t, Task *), Task *task)
{
    for (size_t i = 0; zip_name(package->zip, i); i++) {
        if (!suits(package, i, task))
            continue;
        if (!ARRAY_RESERVE(package->members, package->capacity, package->count + 1))
            return fail_memory(&task->error);
        package->members[package->count++] = i;
    }
    return task_poll(task, PROGRESS_UNKNOWN);
}

static bool open_zip(Package *package, Task *task)
{
    package->zip = zip_open(package->stream, task);
    stream_close(package->stream);
    package->stream = NULL;
    return package->zip && choose_members(package, has_pattern_name, task) &&
           (package->count || choose_members(package, is_pattern_in_text, task));
}

static bool open_png(Package *package, Task *task)
{
    if (!png_read_pattern(package->stream, &package->carried, task))
        return false;
    package->is_pixels = !package->carried;
    if (package->carried) {
        stream_close(package->stream);
        package->stream =
            stream_from_memory(package->carried, strlen(package->carried), &task->error);
    }
    return package->stream;
}

bool package_open(Package *package, const char *name, const char *text, Task *task)
{
    Error *error = &task->error;
    *package = (Package){.name = text ? name : stream_name(name)};
    package->stream =
        text ? stream_from_memory(text, strlen(text), error) : stream_open(name, error);
    if (!package->stream)
        return false;
    bool is_zip, is_png;
    if (stream_starts_with(package->stream, ZIP_MAGIC, &is_zip, error) &&
        stream_starts_with(package->stream, PNG_MAGIC, &is_png, error) &&
        (!is_zip || open_zip(package, task)) && (!is_png || open_png(package, task)))
        return true;
    if (error->kind != ERROR_STOPPED)
        error_prefix(error, "%s", package->name);
    return false;
}

void package_close(Package *package)
{
    stream_close(package->stream);
    zip_close(package->zip);
    free(package->members);
    free(package->carried);
}

bool package_find_file(const void *place, const char *file, char **text, Error *error)
{
    const ZipPlace *from = place;
    Path folder = path_folder(zip_name(from->zip, from->member));
    size_t found = SIZE_MAX;
    const char *name;
    for (size_t i = 0; (name = zip_name(from->zip, i)); i++)
        if (str_equal_nocase(path_name(name), file) &&
            (found == SIZE_MAX || strcmp(path_folder(name).text, folder.text) == 0))
            found = i;
    if (found == SIZE_MAX)
        return true;
    bool is_whole;
    *text = reader_take_start(zip_member(from->zip, found, error), MAX_WHOLE_FILE_MB << 20,
                              &is_whole, error);
    if (*text && is_whole)
        return true;
    if (*text)
        error_set(error, "it is larger than the limit of %d MB", MAX_WHOLE_FILE_MB);
    error_prefix(error, "%s", zip_name(from->zip, found));
    return false;
}
