#include "frontend/desktop/system_font.h"

#include <stdlib.h>
#include <windows.h>

typedef struct {
    HDC context;
    wchar_t character;
    Bytes file;
} Search;

/* A font that is one of a collection needs the whole of that. */
static Bytes read_selected(HDC context)
{
    enum { COLLECTION = 0x66637474 }; /* "ttcf" */
    DWORD table = GetFontData(context, COLLECTION, 0, NULL, 0) == GDI_ERROR ? 0 : COLLECTION;
    DWORD size = GetFontData(context, table, 0, NULL, 0);
    char *data = size <= MAX_WHOLE_FILE_MB << 20 ? calloc((size_t)size + 1, 1) : NULL;
    if (data)
        GetFontData(context, table, 0, data, size);
    return (Bytes){data, size};
}

static int CALLBACK try_font(const LOGFONTW *name, const TEXTMETRICW *metrics, DWORD kind,
                             LPARAM own)
{
    (void)metrics, (void)kind;
    Search *search = (Search *)own; // NOLINT(performance-no-int-to-ptr)
    HGDIOBJ before = SelectObject(search->context, CreateFontIndirectW(name));
    WORD glyph = 0xFFFF;
    GetGlyphIndicesW(search->context, &search->character, 1, &glyph, GGI_MARK_NONEXISTING_GLYPHS);
    if (glyph != 0xFFFF)
        search->file = read_selected(search->context);
    DeleteObject(SelectObject(search->context, before));
    return !search->file.data;
}

/* GDI can be asked only about characters of 16 bits. */
SystemFont system_font_read(uint32_t character)
{
    Search search = {CreateCompatibleDC(NULL), .character = (wchar_t)character};
    if (character <= 0xFFFF)
        EnumFontFamiliesExW(search.context, &(LOGFONTW){.lfCharSet = DEFAULT_CHARSET}, try_font,
                            (LPARAM)&search, 0);
    DeleteDC(search.context);
    return (SystemFont){search.file, 0};
}
