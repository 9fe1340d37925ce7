#include "core/session/autosave_folder.h"

#include "core/os/system.h"
#include "core/os/whole_file.h"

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

void autosave_folder_demolish(AutosaveFolder *store)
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

Path autosave_folder_origin(const AutosaveFolder *store)
{
    Bytes bytes;
    Error ignored;
    Path origin = path_of(
        whole_file_read(path_join(store->folder.text, "origin").text, &bytes, &ignored) ? bytes.data
                                                                                        : "");
    free(bytes.data);
    return origin;
}

void autosave_folder_set_origin(const AutosaveFolder *store, const char *path)
{
    Error ignored;
    whole_file_replace(path_join(store->folder.text, "origin").text, path, &ignored);
}

typedef struct {
    Orphan *orphan;
    int64_t latest;
} Search;

/* One without a lock yet may be in the making. */
static void consider(void *context, const char *name)
{
    Search *search = context;
    AutosaveFolder store;
    Error ignored;
    Path folder = path_join(all_folders().text, name);
    if (!file_info(path_join(folder.text, "lock").text).exists ||
        !autosave_folder_claim(&store, folder.text, &ignored))
        return;
    FileInfo pattern = file_info(autosave_folder_pattern(&store).text);
    if (!pattern.exists)
        autosave_folder_demolish(&store);
    if (pattern.modified > search->latest) {
        *search->orphan = (Orphan){folder, autosave_folder_origin(&store)};
        search->latest = pattern.modified;
    }
    autosave_folder_leave(&store);
}

bool autosave_folder_find_orphan(Orphan *orphan)
{
    Search search = {orphan, 0};
    Error ignored;
    folder_list(all_folders().text, consider, &search, &ignored);
    return search.latest > 0;
}
