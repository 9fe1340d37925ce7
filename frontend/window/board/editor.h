/* What the player has in hand on a canvas: a tool, a selection, a pattern to place. */
#pragma once

#include "frontend/ui/dialog.h"
#include "frontend/ui/inline_field.h"
#include "frontend/window/board/canvas.h"
#include "frontend/window/common/messages.h"

typedef enum { TOOL_DRAW, TOOL_SELECT, TOOL_MOVE } Tool;

/* What the Draw tool draws with. */
typedef enum {
    DRAW_FREEHAND,
    DRAW_LINE,
    DRAW_RECTANGLE,
    DRAW_ELLIPSE,
    DRAW_BUCKET,
    DRAW_PICKER
} Instrument;

typedef struct {
    Instrument instrument;
    Instrument before_picker; /* which comes back once a state has been picked */
    bool is_filled;
    int size; /* of the brush, in cells */
} Drawing;

typedef enum { DRAG_PAN, DRAG_SELECT, DRAG_RESIZE, DRAG_MOVE, DRAG_PAINT, DRAG_FIGURE } DragKind;

/* Sides of the selection: in each direction -1 for the first, 1 for the last, or 0 for neither. */
typedef struct {
    int x, y;
} Grip;

typedef struct {
    Button button; /* 0 when there is no drag */
    DragKind kind;
    int x, y; /* the pixel where the pointer last was */
    Segment segment;
    Area area; /* where the selection would go; or what it was, while it is resized */
    Grip grip;
} Drag;

/* The window's side of the game's clip. */
typedef struct {
    Preview *preview;
    RequestId awaited; /* the last that will answer with a preview, until it has */
    Then failed;       /* what follows if it does not */
    bool floats;
    bool is_due, keeps_floating; /* a click has placed it; and it is to go on floating */
    int64_t x, y;   /* the cell that it is held at, whenever it does not follow the pointer */
    bool is_pinned; /* the arrows have taken it from the pointer */
    SDL_Point pinned_from; /* where the pointer was then */
    PasteMode mode;
    InlineEditor phase;
} Floating;

typedef struct {
    Canvas *canvas;
    Session *session;
    Messages *messages;
    Dialogs *dialogs;

    Tool tool;
    uint8_t brush; /* the state that is painted */
    Drawing drawing;
    Area selection;
    Floating floating;
    Drag drag;
    float wheel; /* part of a notch that has not zoomed yet */
} Editor;

static inline Grid editor_grid(const Editor *editor)
{
    return session_frame(editor->session)->grid;
}
