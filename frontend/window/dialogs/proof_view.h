/* The preview of a picture or an animation, and the facts about it. */
#pragma once

#include "core/export/proof.h"
#include "frontend/ui/ui.h"

#define PROOF_VIEW_WIDTH (PROOF_WIDTH + 15.0F)
#define PROOF_VIEW_HEIGHT (PROOF_HEIGHT + 15.0F + 46.0F)

typedef struct {
    const Proof *proof; /* or NULL */
    const ImageOptions *options;
    const char *problem; /* or "" */
    bool is_animated;
    bool is_stale; /* another is on its way */
} ProofLook;

void proof_view_show(Ui *ui, Rect rect, ProofLook look);
