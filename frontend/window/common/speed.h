/* The speeds that the slider and the keys step through, from one round a second to max. */
#pragma once

#include "core/base/number.h"

int speed_last_position(void);

/* Of the step that is nearest to a speed; and the reverse, for any position. */
int speed_position(double speed);
double speed_at(int position);

/* "15 / s" or "max" */
NumberText speed_text(double speed);
