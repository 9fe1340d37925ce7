/* A draft is written in full, and then renamed. Where that would lose something that belongs to the
 * old file, the draft is copied into it, and stands by under a visible name until that is done. */
#include "core/base/str.h"
#include "core/os/draft.h"

#include <errno.h>
#include <string.h>

enum { HEAD_SIZE = 512, CHUNK_SIZE = 1 << 16, MAX_KEPT_NAME = 200 };

bool replacement_begin(Replacement *replacement, const char *path, Error *error)
{
    *replacement = (Replacement){.given = path_of(path)};
    return draft_open(replacement, error);
}

void replacement_abandon(Replacement *replacement)
{
    if (replacement->stream)
        fclose(replacement->stream);
    if (replacement->temporary.text[0])
        file_remove(replacement->temporary.text);
}

static bool cannot_save(const Replacement *replacement, Error *error)
{
    return fail(error, "%s: cannot save: %s", replacement->given.text, strerror(errno));
}

/* Gives the draft a name by which a person finds it, and which no file has yet. */
static bool reveal(Replacement *replacement)
{
    Path folder = path_folder(replacement->target.text), path;
    const char *name = path_name(replacement->target.text);
    while (strlen(name) > MAX_KEPT_NAME || (*name & 0xC0) == 0x80) /* never half a character */
        name++;
    int number = 1;
    do {
        path = path_join(folder.text, "rescued-");
        str_append(path.text, PATH_SIZE, "%d-%s", number++, name);
    } while (file_info(path.text).exists);
    Error ignored;
    if (!file_move(replacement->temporary.text, path.text, &ignored))
        return false;
    replacement->temporary = path;
    draft_sync_folder(folder.text);
    return true;
}

/* For when the draft is the only whole copy. */
static void keep_draft(Replacement *replacement, Error *error)
{
    str_append(error->message, MESSAGE_SIZE, "; what was to be saved is whole in %s",
               replacement->temporary.text);
    replacement->temporary = path_of("");
}

static bool copy_rest(FILE *from, FILE *to)
{
    char chunk[CHUNK_SIZE];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, from));)
        if (fwrite(chunk, 1, size, to) != size)
            return false;
    return !ferror(from);
}

static bool write_head(FILE *stream, const char *bytes, size_t size)
{
    return fseek(stream, 0, SEEK_SET) == 0 && fwrite(bytes, 1, size, stream) == size;
}

/* A mix of new and old bytes could pass for a pattern. So the file's head is written last, and
 * until then is a notice, padded with zero bytes that no reader takes for text. */
static bool copy_over(FILE *draft, const char *draft_name, int64_t size, FILE *target)
{
    char head[HEAD_SIZE], notice[HEAD_SIZE] = "";
    size_t head_size = fread(head, 1, sizeof head, draft);
    str_format(notice, sizeof notice, "Saving this file was cut short. It is whole in %s\n",
               draft_name);
    return write_head(target, notice, sizeof notice) && draft_sync(target) &&
           copy_rest(draft, target) && draft_resize(target, MAX(size, HEAD_SIZE)) &&
           draft_sync(target) && write_head(target, head, head_size) &&
           draft_resize(target, size) && draft_sync(target);
}

static bool overwrite(Replacement *replacement, Error *error)
{
    int64_t size = file_info(replacement->temporary.text).size;
    FILE *target = draft_open_target(replacement->target.text, MAX(size, HEAD_SIZE));
    FILE *draft =
        target && reveal(replacement) ? file_open(replacement->temporary.text, error) : NULL;
    bool is_copied =
        (draft && copy_over(draft, path_name(replacement->temporary.text), size, target)) ||
        cannot_save(replacement, error);
    if (target)
        fclose(target);
    if (draft)
        fclose(draft);
    if (draft && !is_copied)
        keep_draft(replacement, error);
    return is_copied;
}

static bool swap(Replacement *replacement, Error *error)
{
    Swap outcome = draft_swap(replacement, error);
    if (outcome == SWAP_DONE) {
        replacement->temporary = path_of("");
        draft_sync_folder(path_folder(replacement->target.text).text);
    } else if (outcome == SWAP_LOST_OLD) {
        reveal(replacement);
        keep_draft(replacement, error);
    }
    return outcome == SWAP_DONE;
}

bool replacement_commit(Replacement *replacement, Error *error)
{
    bool is_written = draft_sync(replacement->stream);
    bool can_swap = is_written && draft_imitate(replacement);
    bool is_saved = !is_written || !draft_close(replacement) ? cannot_save(replacement, error)
                    : can_swap                               ? swap(replacement, error)
                                                             : overwrite(replacement, error);
    replacement_abandon(replacement);
    return is_saved;
}
