/* A page of the side panel while it is laid out, from the top down. */
#pragma once

#include "core/session/frame.h"
#include "core/session/value.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/common/palette.h"

#define PAGE_ROW 26.0F

/* What the player has asked for on it, for its caller to do. Zeroed, it is nothing. */
typedef struct {
    const char *command;                /* by name */
    const char *action;                 /* likewise */
    Value arguments[MAX_ARGUMENTS + 1]; /* whose texts last as long as the frame */
    char rule[RULE_NAME_SIZE];
    char problem[128]; /* with what was typed */
    const char *to_copy;
    uint8_t brush;
} Wish;

typedef struct {
    Ui *ui;
    Rect rest;
    const Frame *frame; /* which has a board */
    const Palette *palette;
    bool is_covered; /* by a menu or a dialog */
    Wish wish;
} Page;

/* Each takes its room off the top of the page. */
void page_title(Page *page, const char *title, const char *note);
void page_divider(Page *page);
void page_heading(Page *page, const char *text);
void page_paragraph(Page *page, Color color, const char *text);
Rect page_buttons(Page *page);

/* The place of a button, cut off the left of a row. If that is too short, as a zeroed one is, a new
 * row is begun. */
Rect page_next_button(Page *page, Rect *row, const char *label);

/* A button that wishes for a command. */
void page_command(Page *page, Rect rect, ButtonLook look, const char *command);

void page_wish(Page *page, const char *action, const Value *arguments);
