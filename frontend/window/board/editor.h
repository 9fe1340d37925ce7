/* What the player has in hand on a canvas: a tool, a selection, a pattern to place. */
#pragma once

#include "frontend/ui/dialog.h"
#include "frontend/window/board/canvas.h"
#include "frontend/window/common/messages.h"

typedef enum { TOOL_DRAW, TOOL_SELECT, TOOL_MOVE } Tool;

typedef enum { DRAG_PAN, DRAG_SELECT, DRAG_MOVE, DRAG_PAINT, DRAG_LINE } DragKind;

typedef struct {
    Button button; /* 0 when there is no drag */
    DragKind kind;
    int x, y; /* the pixel where the pointer last was */
    Segment segment;
    Area area; /* where the selection would go */
} Drag;

/* The window's side of the game's clip. */
typedef struct {
    Preview *preview;
    RequestId awaited; /* the last that will answer with a preview, until it has */
    Then failed;       /* what follows if it does not */
    bool floats;
    bool is_due, keeps_floating; /* a click has placed it; and it is to go on floating */
    int64_t due_x, due_y;
} Floating;

typedef struct {
    Canvas *canvas;
    Session *session;
    Messages *messages;
    Dialogs *dialogs;

    Tool tool;
    uint8_t brush; /* the state that is painted */
    Area selection;
    Floating floating;
    Drag drag;
    float wheel; /* part of a notch that has not zoomed yet */
} Editor;

static inline Grid editor_grid(const Editor *editor)
{
    return session_frame(editor->session)->grid;
}
