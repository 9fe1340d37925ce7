/* The steps of Learn Life. */
#pragma once

#include <stdbool.h>

#define LESSON_BOARD_NAME "Learn Life"

typedef struct {
    const char *title, *text, *task;
    const char *board;     /* as RLE */
    bool shows_statistics; /* beside it, and otherwise the Rule page */
} Lesson;

enum { LESSON_COUNT = 6 };

extern const Lesson lessons[LESSON_COUNT];
