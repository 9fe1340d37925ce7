/* An object in a panel or on a card: its picture, its measures and the periods of its cells. */
#pragma once

#include "core/analysis/words.h"
#include "frontend/window/panels/page.h"

/* In the middle of a rectangle, with cells of at most `largest` points. A spaceship flies on the
 * spot. One that `plays` asks for its next picture. */
void object_view_draw(Ui *ui, Rect rect, const Object *object, const Rule *rule,
                      const Palette *palette, float largest, bool plays);

/* These take their room off the top of a page. A click on a code or a rule copies it. */
void object_view_code(Page *page, const char *apgcode);
void object_view_row(Page *page, const char *label, const char *value, const char *tip);
void object_view_measures(Page *page, const Measures *measures, int64_t period, int64_t dx,
                          int64_t dy);

/* Only for an oscillator. */
void object_view_map(Page *page, const Measures *measures, const Rule *rule);
