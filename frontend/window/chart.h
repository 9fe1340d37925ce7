/* The population graph. */
#pragma once

#include "frame.h"
#include "palette.h"
#include "ui.h"

void chart_show(Ui *ui, Rect rect, const Frame *frame, const Palette *palette);
