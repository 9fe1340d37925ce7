/* Rule > Modules and Problems: what each module offers, or what is wrong with it. */
#pragma once

#include "frontend/window/common/services.h"

/* `last_build` must last, and has no source if nothing has been built. */
void modules_dialog_open(Services *services, const BuildReport *last_build);
