#include "core/text/zip.h"

#ifdef HAVE_MINIZIP

#include "core/base/array.h"
#include "core/text/decode/decoder.h"

#include <stdlib.h>
#include <string.h>
#include <unzip.h>

typedef struct {
    char *name;
    unz64_file_pos place;
    uint64_t size;
    bool is_encrypted;
} Entry;

struct Zip {
    char *bytes;
    size_t size, capacity;
    Entry *entries;
    size_t entry_count, entry_capacity;
};

/* Minizip reads through these, with a cursor as its file. */
typedef struct {
    const Zip *zip;
    ZPOS64_T position;
} Cursor;

static void *cursor_open(void *cursor, const void *name, int mode)
{
    (void)name, (void)mode;
    return cursor;
}

static uLong cursor_read(void *context, void *file, void *out, uLong room)
{
    (void)context;
    Cursor *cursor = file;
    size_t count = (size_t)MIN(room, cursor->zip->size - cursor->position);
    memcpy(out, cursor->zip->bytes + cursor->position, count);
    cursor->position += count;
    return (uLong)count;
}

static ZPOS64_T cursor_tell(void *context, void *file)
{
    (void)context;
    return ((Cursor *)file)->position;
}

static long cursor_seek(void *context, void *file, ZPOS64_T offset, int origin)
{
    (void)context;
    Cursor *cursor = file;
    offset += origin == ZLIB_FILEFUNC_SEEK_END   ? cursor->zip->size
              : origin == ZLIB_FILEFUNC_SEEK_CUR ? cursor->position
                                                 : 0;
    cursor->position = MIN(offset, cursor->zip->size);
    return offset == cursor->position ? 0 : -1;
}

/* For closing, and for asking about errors. */
static int cursor_succeed(void *context, void *file)
{
    (void)context, (void)file;
    return 0;
}

static unzFile open_archive(Cursor *cursor)
{
    return unzOpen2_64("",
                       &(zlib_filefunc64_def){cursor_open, cursor_read, NULL, cursor_tell,
                                              cursor_seek, cursor_succeed, cursor_succeed, cursor});
}

static bool damaged(Error *error)
{
    return fail(error, "the zip is damaged or cut off");
}

static bool take_bytes(Zip *zip, Stream *stream, Task *task)
{
    enum { CHUNK = 1 << 16 };
    for (size_t count = CHUNK; count == CHUNK; zip->size += count) {
        if (zip->size > MAX_ZIP_MB << 20)
            return fail(&task->error, "the zip is larger than the limit of %d MB", MAX_ZIP_MB);
        if (!ARRAY_RESERVE(zip->bytes, zip->capacity, zip->size + CHUNK))
            return fail_memory(&task->error);
        if (!task_poll(task, stream->progress) ||
            !stream->read(stream, zip->bytes + zip->size, CHUNK, &count, &task->error))
            return false;
    }
    return true;
}

static bool add_entry(Zip *zip, unzFile archive, uint64_t *total, Error *error)
{
    unz_file_info64 info;
    unz64_file_pos place;
    char name[512] = "";
    if (unzGetCurrentFileInfo64(archive, &info, name, sizeof name - 1, NULL, 0, NULL, 0) !=
            UNZ_OK ||
        unzGetFilePos64(archive, &place) != UNZ_OK)
        return damaged(error);
    if (info.uncompressed_size > MAX_UNPACKED - *total)
        return stream_too_large(error);
    *total += info.uncompressed_size;
    for (char *slash = name; (slash = strchr(slash, '\\'));)
        *slash = '/';
    const char *own_name = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    if (!*own_name || *own_name == '.' || strstr(name, "__MACOSX/"))
        return true;
    if (!ARRAY_RESERVE(zip->entries, zip->entry_capacity, zip->entry_count + 1))
        return fail_memory(error);
    Entry entry = {decoder_run_whole(name, strlen(name), error), place, info.uncompressed_size,
                   .is_encrypted = info.flag & 1};
    zip->entries[zip->entry_count] = entry;
    zip->entry_count += entry.name != NULL;
    return entry.name != NULL;
}

static bool list_entries(Zip *zip, Error *error)
{
    Cursor cursor = {zip, 0};
    unzFile archive = open_archive(&cursor);
    if (!archive)
        return damaged(error);
    uint64_t total = 0;
    int status = unzGoToFirstFile(archive);
    while (status == UNZ_OK && add_entry(zip, archive, &total, error))
        status = unzGoToNextFile(archive);
    unzClose(archive);
    return status == UNZ_END_OF_LIST_OF_FILE || (status != UNZ_OK && damaged(error));
}

Zip *zip_open(Stream *stream, Task *task)
{
    Zip *zip = calloc(1, sizeof *zip);
    if ((zip || fail_memory(&task->error)) && take_bytes(zip, stream, task) &&
        list_entries(zip, &task->error))
        return zip;
    zip_close(zip);
    return NULL;
}

void zip_close(Zip *zip)
{
    if (!zip)
        return;
    for (size_t i = 0; i < zip->entry_count; i++)
        free(zip->entries[i].name);
    free(zip->entries);
    free(zip->bytes);
    free(zip);
}

const char *zip_name(const Zip *zip, size_t index)
{
    return index < zip->entry_count ? zip->entries[index].name : NULL;
}

typedef struct {
    Stream stream;
    const Entry *entry;
    Cursor cursor;
    unzFile archive;
    uint64_t left;
} Member;

/* The checksum is compared as soon as the last byte has come. */
static bool member_read(Stream *stream, void *out, size_t room, size_t *count, Error *error)
{
    Member *member = (Member *)stream;
    *count = (size_t)MIN(room, member->left);
    if (!*count)
        return true;
    member->left -= *count;
    stream->progress = 1 - (double)member->left / (double)member->entry->size;
    return (unzReadCurrentFile(member->archive, out, (unsigned)*count) == (int)*count &&
            (member->left || unzCloseCurrentFile(member->archive) == UNZ_OK)) ||
           damaged(error);
}

static bool member_rewind(Stream *stream, Error *error)
{
    Member *member = (Member *)stream;
    member->left = member->entry->size;
    if (member->entry->is_encrypted)
        return fail(error, "it has a password; unpack it first");
    if (!member->archive || unzGoToFilePos64(member->archive, &member->entry->place) != UNZ_OK)
        return damaged(error);
    unz_file_info64 info;
    unzGetCurrentFileInfo64(member->archive, &info, NULL, 0, NULL, 0, NULL, 0);
    if (info.compression_method && info.compression_method != Z_DEFLATED)
        return fail(error, "it is packed by another method than deflate; unpack it first");
    return unzOpenCurrentFile(member->archive) == UNZ_OK || damaged(error);
}

static void member_close(Stream *stream)
{
    unzClose(((Member *)stream)->archive);
}

Stream *zip_member(const Zip *zip, size_t index, Error *error)
{
    Member *member =
        stream_new(sizeof *member, (Stream){member_read, member_rewind, member_close, 0}, error);
    if (!member)
        return NULL;
    member->entry = &zip->entries[index];
    member->cursor.zip = zip;
    member->archive = open_archive(&member->cursor);
    if (member_rewind(&member->stream, error))
        return &member->stream;
    stream_close(&member->stream);
    return NULL;
}

#else /* Only a build of the core alone may lack the library, as that for Windows on Debian does. \
       */

Zip *zip_open(Stream *stream, Task *task)
{
    (void)stream;
    error_set(&task->error, "this build cannot read a zip; unpack it first");
    return NULL;
}

void zip_close(Zip *zip)
{
    (void)zip;
}

const char *zip_name(const Zip *zip, size_t index)
{
    (void)zip, (void)index;
    return NULL;
}

Stream *zip_member(const Zip *zip, size_t index, Error *error)
{
    (void)zip, (void)index, (void)error;
    return NULL;
}

#endif
