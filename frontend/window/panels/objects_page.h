/* The side panel's Objects page: what Identify has found. */
#pragma once

#include "core/session/value.h"
#include "frontend/window/panels/page.h"

/* `findings` is NULL until there is one. `chosen` is the apgcode, as the findings hold it, whose
 * measures are on show; or NULL. */
void objects_page_show(Page *page, const Findings *findings, const char **chosen);

/* Whether it is not known only because Identify has stopped where it was told to. */
bool objects_page_could_look_on(const Findings *findings);
