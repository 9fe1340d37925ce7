/* One document: a game, the view of it, and what the player has in hand there. */
#pragma once

#include "frontend/window/board/editor.h"
#include "frontend/window/board/name_tags.h"
#include "frontend/window/dialogs/image_dialog.h"
#include "frontend/window/panels/timeline_bar.h"
#include "frontend/window/search/search_tab.h"

typedef struct {
    Services *services;
    Session *session;
    Canvas canvas;
    Editor editor;
    Scrub scrub;

    bool is_shown;
    Rule *rule; /* the last that was seen in play */

    char label[128];     /* without a file, its name if this is not "" */
    char topic[80];      /* the first pattern from the library that was put on its board */
    char name[256];      /* for tab_name */
    size_t plain_length; /* of that, before what tells it from its namesakes */
    uint64_t named_for;  /* a hash of the plain name and the path */
    bool is_newly_named; /* and may have a namesake */

    double speed;
    int64_t step; /* in rounds */
    bool stops_at_outlook;
    ImageDraft image;
    Soup soup; /* the symmetry and weights that were last asked for */

    Value findings;            /* VALUE_NONE until Identify has answered */
    const char *chosen_object; /* the apgcode in those that is on show, or NULL */
    NameTags name_tags;
    bool is_introduction; /* and so names its objects without being asked to */

    bool holds_find;   /* from a search, which may be gone by now */
    SearchTab *search; /* if it has one, that is shown instead of its board */

    /* Kept by the shell. */
    uint64_t last_chosen;      /* greater for a tab that was current later */
    uint64_t catalog_seen;     /* the serial of the last catalog that its game was told of */
    uint64_t given_up_version; /* of the board that the player has agreed to lose, or 0 */
    bool came_unbounded;       /* its pattern did, which is no choice of the player's */
    bool has_been_saved;       /* set by each save that succeeds */
} Tab;

/* Takes `game` even on failure, or makes one without a board if that is NULL. It starts with the
 * speed, the tool and the switches of `model`, if there is one. NULL after a message. */
Tab *tab_new(Services *services, Game *game, const Tab *model);

/* Waits for its session to end. */
void tab_free(Tab *tab);

/* Closes the dialogs that are about it. */
void tab_close_dialogs(Tab *tab);

static inline const Frame *tab_frame(const Tab *tab)
{
    return session_frame(tab->session);
}

static inline const Findings *tab_findings(const Tab *tab)
{
    return tab->findings.type == VALUE_FINDINGS ? &tab->findings.findings : NULL;
}

void tab_drop_findings(Tab *tab);

static inline bool tab_names_objects(const Tab *tab)
{
    return tab->is_introduction || tab->canvas.switches[SHOW_NAMES];
}

/* Its file's name, or else its label or its pattern's name; and then its suffix, which lasts until
 * those change. */
const char *tab_name(const Tab *tab);
void tab_set_label(Tab *tab, const char *label);
void tab_set_suffix(Tab *tab, const char *suffix);

/* What to call a file of it, without an ending. For an untitled one, that is its topic or its rule.
 */
Path tab_stem(const Tab *tab);

/* Whether closing it would lose something that the player would miss. */
bool tab_is_unsaved(const Tab *tab);

/* Whether nothing has been done to its board, so that another may take its place. */
bool tab_is_untouched(const Tab *tab);

/* Takes the game's latest frame, and what it has to say. True if its rule is another than before.
 */
bool tab_collect_news(Tab *tab);

/* Due when it has been given another board. It loses its label. */
void tab_begin_anew(Tab *tab);

/* Due when it becomes the current tab, and when another does. */
void tab_show(Tab *tab);
void tab_hide(Tab *tab);

/* Due after each picture of it. */
void tab_note_picture(Tab *tab);

/* As last asked for, with the density of the settings and the size of the grid. */
Soup tab_soup(const Tab *tab);
void tab_remember_soup(Tab *tab, Soup soup);

void tab_set_speed(Tab *tab, double speed);
void tab_set_step(Tab *tab, int64_t step);
void tab_set_stopping(Tab *tab, bool stops_at_outlook);
