/* Stands in for the settings that a Windows build of SDL comes with, when only compiling. */
#pragma once

#include "SDL_platform.h"

#define STDC_HEADERS 1
#define HAVE_STDINT_H 1
#define HAVE_STDIO_H 1
#define HAVE_STRING_H 1
#define SDL_VIDEO_DRIVER_WINDOWS 1
