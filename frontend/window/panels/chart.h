/* The population graph. */
#pragma once

#include "core/session/frame.h"
#include "frontend/ui/ui.h"
#include "frontend/window/common/palette.h"

void chart_show(Ui *ui, Rect rect, const Frame *frame, const Palette *palette);
