#include "frontend/desktop/system_font.h"

#include "core/base/str.h"

#include <fontconfig/fontconfig.h>

/* The best match, which may lack the character all the same. */
static FcPattern *match(FcConfig *config, uint32_t character)
{
    char name[64];
    FcResult ignored;
    str_format(name, sizeof name, "sans-serif:scalable=true:color=false:charset=%x", character);
    FcPattern *wanted = FcNameParse((const FcChar8 *)name);
    if (!wanted)
        return NULL;
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcPattern *found = FcFontMatch(config, wanted, &ignored);
    FcPatternDestroy(wanted);
    return found;
}

SystemFont system_font_read(uint32_t character)
{
    SystemFont font = {0};
    FcConfig *config = FcInitLoadConfigAndFonts();
    FcPattern *found = config ? match(config, character) : NULL;
    FcCharSet *characters;
    FcChar8 *path;
    if (found && FcPatternGetCharSet(found, FC_CHARSET, 0, &characters) == FcResultMatch &&
        FcCharSetHasChar(characters, character) &&
        FcPatternGetString(found, FC_FILE, 0, &path) == FcResultMatch &&
        FcPatternGetInteger(found, FC_INDEX, 0, &font.index) == FcResultMatch)
        whole_file_read((const char *)path, &font.file, &(Error){0});
    if (found)
        FcPatternDestroy(found);
    if (config)
        FcConfigDestroy(config);
    return font;
}
