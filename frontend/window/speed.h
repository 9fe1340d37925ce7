/* The speeds that the slider and the keys step through, from one round a second to max. */
#pragma once

#include "frontend/window/app.h"

int speed_last_position(void);

/* Of the step that is nearest to a speed. */
int speed_position(double speed);
void speed_choose(App *app, int position);

/* "15 / s" or "max" */
NumberText speed_text(double speed);
