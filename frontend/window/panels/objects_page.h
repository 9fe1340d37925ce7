/* The side panel's Objects page: what Identify has found. */
#pragma once

#include "core/session/value.h"
#include "frontend/window/panels/page.h"

/* `findings` is NULL until there is one. */
void objects_page_show(Page *page, const Findings *findings);
