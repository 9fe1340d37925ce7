/* The fonts that are installed. Any thread may ask. */
#pragma once

#include "core/os/whole_file.h"

typedef struct {
    Bytes file;
    int index; /* of the face, in a file of several */
} SystemFont;

/* Reads a font that has the character. Without one, its file has no data. */
SystemFont system_font_read(uint32_t character);
