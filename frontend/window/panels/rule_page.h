/* The side panel's Rule page. */
#pragma once

#include "frontend/window/panels/knobs.h"

typedef enum { C_SOURCE_ABSENT, C_SOURCE_BUNDLED, C_SOURCE_OWN } CSource;

/* What the page needs to know beside the frame. */
typedef struct {
    uint8_t brush;
    CSource source;  /* of the rule, in C */
    bool is_behind;  /* the game has yet to answer a request */
    bool has_lesson; /* in the panel too */
} RuleFacts;

void rule_page_show(Page *page, Knobs *knobs, RuleFacts facts);
