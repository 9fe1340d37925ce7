/* A number between a minus and a plus, which can also be clicked and typed. */
#pragma once

#include "frontend/ui/inline_field.h"

typedef struct {
    const char *name, *value;
    const char *less_tip, *more_tip, *tip;
    bool is_least, is_most;
} StepperLook;

typedef struct {
    int direction;     /* -1 or 1 if that button was clicked, and otherwise 0 */
    const char *typed; /* as inline_field gives it */
} Stepped;

/* Wide enough for the value, or for what is being typed. */
float stepper_width(const Ui *ui, const char *value, const InlineEditor *editor);

Stepped stepper_show(Ui *ui, Rect rect, StepperLook look, InlineEditor *editor);
