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

bool autosave_folder_create(AutosaveFolder *store, Error *error)
{
    Path all = all_folders();
    if (!all.text[0])
        return fail(error, "there is no folder for it; set HOME or XDG_STATE_HOME");
    Path folder = path_join(all.text, path_name(whole_file_fresh_name("", "").text) + strlen("."));
    return folder_make(folder.text, error) && autosave_folder_claim(store, folder.text, error);
}

bool autosave_folder_claim(AutosaveFolder *store, const char *folder, Error *error)
{
    *store = (AutosaveFolder){path_of(folder), file_lock(path_join(folder, "lock").text, error)};
    return store->lock;
}

void autosave_folder_leave(AutosaveFolder *store)
{
    file_unlock(store->lock);
    store->lock = NULL;
}

static void remove_inside(void *context, const char *name)
{
    file_remove(path_join(((AutosaveFolder *)context)->folder.text, name).text);
}

void autosave_folder_remove(AutosaveFolder *store)
{
    Error ignored;
    if (!store->lock)
        return;
    folder_list(store->folder.text, remove_inside, store, &ignored);
    autosave_folder_leave(store);
    file_remove(store->folder.text);
}

Path autosave_folder_file(const AutosaveFolder *store, bool is_macrocell)
{
    return path_join(store->folder.text, is_macrocell ? "board.mc" : "board.rle");
}

Path autosave_folder_pattern(const AutosaveFolder *store)
{
    return autosave_folder_file(store,
                                file_info(autosave_folder_file(store, true).text).modified >
                                    file_info(autosave_folder_file(store, false).text).modified);
}

static Path read_line(const AutosaveFolder *store, const char *name)
{
    Bytes bytes = {0};
    bool is_read = whole_file_read(path_join(store->folder.text, name).text, &bytes, &(Error){0});
    Path line = path_of(is_read ? bytes.data : "");
    free(bytes.data);
    return line;
}

/* Release 1.0 kept no state. Its file is taken to be unchanged if that is older than the work. */
Origin autosave_folder_origin(const AutosaveFolder *store)
{
    Origin origin = {.path = read_line(store, "origin")};
    if (!number_parse_unsigned(read_line(store, "origin-state").text, &origin.state) &&
        file_info(origin.path.text).modified <=
            file_info(autosave_folder_pattern(store).text).modified)
        origin.state = watch_state_of(origin.path.text);
    return origin;
}

void autosave_folder_set_origin(const AutosaveFolder *store, const Origin *origin)
{
    char state[24];
    str_format(state, sizeof state, "%" PRIu64, origin->state);
    whole_file_replace(path_join(store->folder.text, "origin-state").text, state, &(Error){0});
    whole_file_replace(path_join(store->folder.text, "origin").text, origin->path.text,
                       &(Error){0});
}

/* One without a lock yet may be in the making. */
static void consider(void *context, const char *name)
{
    LeftWorkList *list = context;
    AutosaveFolder store;
    Path folder = path_join(all_folders().text, name);
    if (!file_info(path_join(folder.text, "lock").text).exists ||
        !autosave_folder_claim(&store, folder.text, &(Error){0}))
        return;
    FileInfo pattern = file_info(autosave_folder_pattern(&store).text);
    if (!pattern.exists)
        autosave_folder_remove(&store);
    else if (ARRAY_RESERVE(list->items, list->capacity, list->count + 1))
        list->items[list->count++] =
            (LeftWork){folder, read_line(&store, "origin"), pattern.modified};
    autosave_folder_leave(&store);
}

static int compare_ages(const void *first, const void *second)
{
    const LeftWork *a = first, *b = second;
    return (a->modified > b->modified) - (a->modified < b->modified);
}

void autosave_folder_find_left(LeftWorkList *list)
{
    *list = (LeftWorkList){0};
    folder_list(all_folders().text, consider, list, &(Error){0});
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, compare_ages);
}
