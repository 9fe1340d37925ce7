#include "shelter.h"

#include "system.h"
#include "whole_file.h"

#include <stdlib.h>
#include <string.h>

static Path all_shelters(void)
{
    Path state = system_folder(FOLDER_STATE);
    return state.text[0] ? path_join(state.text, "autosave") : state;
}

bool shelter_create(Shelter *shelter, Error *error)
{
    Path all = all_shelters();
    if (!all.text[0])
        return fail(error, "there is no folder for it; set HOME or XDG_STATE_HOME");
    Path folder = path_join(all.text, path_name(whole_file_fresh_name("", "").text) + strlen("."));
    return folder_make(folder.text, error) && shelter_claim(shelter, folder.text, error);
}

bool shelter_claim(Shelter *shelter, const char *folder, Error *error)
{
    *shelter = (Shelter){path_of(folder), file_lock(path_join(folder, "lock").text, error)};
    return shelter->lock;
}

void shelter_leave(Shelter *shelter)
{
    file_unlock(shelter->lock);
    shelter->lock = NULL;
}

static void remove_inside(void *context, const char *name)
{
    file_remove(path_join(((Shelter *)context)->folder.text, name).text);
}

void shelter_demolish(Shelter *shelter)
{
    Error ignored;
    if (!shelter->lock)
        return;
    folder_list(shelter->folder.text, remove_inside, shelter, &ignored);
    shelter_leave(shelter);
    file_remove(shelter->folder.text);
}

Path shelter_file(const Shelter *shelter, bool is_macrocell)
{
    return path_join(shelter->folder.text, is_macrocell ? "board.mc" : "board.rle");
}

Path shelter_pattern(const Shelter *shelter)
{
    return shelter_file(shelter, file_info(shelter_file(shelter, true).text).modified >
                                     file_info(shelter_file(shelter, false).text).modified);
}

Path shelter_origin(const Shelter *shelter)
{
    Bytes bytes;
    Error ignored;
    Path origin =
        path_of(whole_file_read(path_join(shelter->folder.text, "origin").text, &bytes, &ignored)
                    ? bytes.data
                    : "");
    free(bytes.data);
    return origin;
}

void shelter_set_origin(const Shelter *shelter, const char *path)
{
    Error ignored;
    whole_file_replace(path_join(shelter->folder.text, "origin").text, path, &ignored);
}

typedef struct {
    Orphan *orphan;
    int64_t latest;
} Search;

/* One without a lock yet may be in the making. */
static void consider(void *context, const char *name)
{
    Search *search = context;
    Shelter shelter;
    Error ignored;
    Path folder = path_join(all_shelters().text, name);
    if (!file_info(path_join(folder.text, "lock").text).exists ||
        !shelter_claim(&shelter, folder.text, &ignored))
        return;
    FileInfo pattern = file_info(shelter_pattern(&shelter).text);
    if (!pattern.exists)
        shelter_demolish(&shelter);
    if (pattern.modified > search->latest) {
        *search->orphan = (Orphan){folder, shelter_origin(&shelter)};
        search->latest = pattern.modified;
    }
    shelter_leave(&shelter);
}

bool shelter_find_orphan(Orphan *orphan)
{
    Search search = {orphan, 0};
    Error ignored;
    folder_list(all_shelters().text, consider, &search, &ignored);
    return search.latest > 0;
}
