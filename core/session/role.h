/* What an action does to a game. Each is a bit, so that several can be asked about at once. */
#pragma once

typedef enum {
    ROLE_OPENS = 1,    /* makes the board */
    ROLE_EDITS = 2,    /* changes it */
    ROLE_PLAYS = 4,    /* moves it through time */
    ROLE_READS = 8,    /* leaves it as it is, and answers with a result */
    ROLE_EXPORTS = 16, /* leaves it as it is, and makes something for another program */
    ROLE_SAVES = 32,   /* writes it to a pattern file */
    ROLE_ADJUSTS = 64, /* sets how the game is run, and needs no board */
} Role;

enum {
    ROLE_COUNT = 7,
    ROLES_THAT_FINISH = ROLE_EDITS | ROLE_SAVES, /* even when their session is closing */
};
