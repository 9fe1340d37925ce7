/* The side panel's Rule page. */
#pragma once

#include "frontend/window/panels/page.h"

/* `has_source` says that the rule's C file lies beside its module. */
void rule_page_show(Page *page, uint8_t brush, bool has_source);
