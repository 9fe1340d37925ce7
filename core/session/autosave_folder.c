#include "core/session/autosave_folder.h"

#include "core/base/array.h"
#include "core/base/number.h"
#include "core/base/str.h"
#include "core/os/system.h"
#include "core/os/watch.h"
#include "core/os/whole_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static Path all_folders(void)
{
    Path state = system_folder(FOLDER_STATE);
    return state.text[0] ? path_join(state.text, "autosave") : state;
}

bool autosave_folder_create(AutosaveFolder *folder, Error *error)
{
    Path all = all_folders();
    if (!all.text[0])
        return fail(error, "there is no folder for it; set HOME or XDG_STATE_HOME");
    Path path = path_join(all.text, path_name(whole_file_fresh_name("", "").text) + strlen("."));
    return folder_make(path.text, error) && autosave_folder_claim(folder, path.text, error);
}

bool autosave_folder_claim(AutosaveFolder *folder, const char *path, Error *error)
{
    *folder = (AutosaveFolder){path_of(path), file_lock(path_join(path, "lock").text, error)};
    return folder->lock;
}

void autosave_folder_leave(AutosaveFolder *folder)
{
    file_unlock(folder->lock);
    folder->lock = NULL;
}

static void remove_inside(void *context, const char *name)
{
    file_remove(path_join(((AutosaveFolder *)context)->path.text, name).text);
}

void autosave_folder_remove(AutosaveFolder *folder)
{
    Error ignored;
    if (!folder->lock)
        return;
    folder_list(folder->path.text, remove_inside, folder, &ignored);
    autosave_folder_leave(folder);
    file_remove(folder->path.text);
}

Path autosave_folder_file(const AutosaveFolder *folder, bool is_macrocell)
{
    return path_join(folder->path.text, is_macrocell ? "board.mc" : "board.rle");
}

Path autosave_folder_pattern(const AutosaveFolder *folder)
{
    return autosave_folder_file(folder,
                                file_info(autosave_folder_file(folder, true).text).modified >
                                    file_info(autosave_folder_file(folder, false).text).modified);
}

static Path read_line(const AutosaveFolder *folder, const char *name)
{
    Bytes bytes = {0};
    bool is_read = whole_file_read(path_join(folder->path.text, name).text, &bytes, &(Error){0});
    Path line = path_of(is_read ? bytes.data : "");
    free(bytes.data);
    return line;
}

/* Release 1.0 kept no state. Its file is taken to be unchanged if that is older than the work. */
Origin autosave_folder_origin(const AutosaveFolder *folder)
{
    Origin origin = {.path = read_line(folder, "origin")};
    if (!number_parse_unsigned(read_line(folder, "origin-state").text, &origin.state) &&
        file_info(origin.path.text).modified <=
            file_info(autosave_folder_pattern(folder).text).modified)
        origin.state = watch_state_of(origin.path.text);
    return origin;
}

void autosave_folder_set_origin(const AutosaveFolder *folder, const Origin *origin)
{
    char state[24];
    str_format(state, sizeof state, "%" PRIu64, origin->state);
    whole_file_replace(path_join(folder->path.text, "origin-state").text, state, &(Error){0});
    whole_file_replace(path_join(folder->path.text, "origin").text, origin->path.text, &(Error){0});
}

/* A folder that has no lock file yet may be one that another window is making. */
static void consider(void *context, const char *name)
{
    AbandonedAutosaves *list = context;
    AutosaveFolder folder;
    Path path = path_join(all_folders().text, name);
    if (!file_info(path_join(path.text, "lock").text).exists ||
        !autosave_folder_claim(&folder, path.text, &(Error){0}))
        return;
    FileInfo pattern = file_info(autosave_folder_pattern(&folder).text);
    if (!pattern.exists)
        autosave_folder_remove(&folder);
    else if (ARRAY_RESERVE(list->items, list->capacity, list->count + 1))
        list->items[list->count++] =
            (AbandonedAutosave){path, read_line(&folder, "origin"), pattern.modified};
    autosave_folder_leave(&folder);
}

static int compare_ages(const void *first, const void *second)
{
    const AbandonedAutosave *a = first, *b = second;
    return (a->modified > b->modified) - (a->modified < b->modified);
}

void autosave_folder_find_abandoned(AbandonedAutosaves *list)
{
    *list = (AbandonedAutosaves){0};
    folder_list(all_folders().text, consider, list, &(Error){0});
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, compare_ages);
}
