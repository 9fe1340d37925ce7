/* Finds a system font for each character that has been drawn without one, on the background thread.
 * Start from zeroes and the Ui. */
#pragma once

#include "core/runtime/background.h"
#include "frontend/ui/ui.h"

typedef struct {
    Ui *ui;
    bool is_busy;
} FontSearch;

/* Due after each picture. */
void font_search_go_on(FontSearch *search, Background *background);
