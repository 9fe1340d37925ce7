#include "frontend/window/common/lessons.h"

#define BOARD(rule, cells) "#N " LESSON_BOARD_NAME "\nx = 0, y = 0, rule = " rule "\n" cells "!"

const Lesson lessons[LESSON_COUNT] = {
    {"The rules",
     "A cell lives on with 2 or 3 live neighbours. An empty one with just 3 comes alive.",
     "Press Step: the ends of this “blinker” die, and two cells are born. Point at any cell to see "
     "why.",
     BOARD("B3/S23:P15,11", "3o"), false},
    {"Shapes that last",
     "The top three never change. The bottom two repeat every 2 rounds. View > Name Objects says "
     "what each is called.",
     "Press Start. Then click next to a shape, and see what one more cell does.",
     BOARD("B3/S23:P40,26", "2o9b2o8b2o$2o8bo2bo7bobo$11b2o9bo9$16b2o$5b3o8b2o$4b3o11b2o$18b2o"),
     false},
    {"Gliders",
     "No cell ever moves, yet this shape does: every 4 rounds it is back, one square further on.",
     "Press Step four times, and then Start. The edges of this board wrap round.",
     BOARD("B3/S23:T24,18", "bo$2bo$3o"), false},
    {"Guns",
     "Some patterns grow for ever. This gun, found by Bill Gosper in 1970, fires a glider every 30 "
     "rounds.",
     "Press Start and watch the population climb. The wheel zooms out.",
     BOARD("B3/S23", "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
                     "10bo5bo7bo$11bo3bo$12b2o"),
     true},
    {"Four species", "QuadLife is Life in four colours. A newborn takes after most of its parents.",
     "Four gliders are about to crash. Guess which colour will have most cells, and press Start.",
     BOARD("QuadLife:P60,40", "22.B$.A20.B.B$2.A19.2B$3A18$2.2D$.D.D19.3C$3.D19.C$24.C"), true},
    {"Change the rule",
     "In Life this shape soon settles. One more way to be born makes it copy itself.",
     "Click the 6 under “An empty cell is born with”, and press Start. Rule > Browse has many "
     "more.",
     BOARD("B3/S23:T96,60", "2b3o$bo2bo$o3bo$o2bo$3o"), false},
};
