/* The command line. */
#pragma once

#include "config/settings.h"
#include "core/game/game.h"
#include "core/search/seeded_soup.h"

enum { EXIT_USAGE = 2 };

/* Each flag has a bit in a set of flags. */
typedef enum {
    FLAG_GENERATIONS,
    FLAG_OUTPUT,
    FLAG_CELL_SIZE,
    FLAG_GRID_LINES,
    FLAG_EVERY,
    FLAG_FOLLOW,
    FLAG_LOOP,
    FLAG_STATS,
    FLAG_CSV,
    FLAG_ENGINE,
    FLAG_JSON,
    FLAG_ROOT,
    FLAG_SOUPS,
    FLAG_KIND,
    FLAG_FROM,
    FLAG_WATCH,
    FLAG_DEBUG,
    FLAG_RULE,
    FLAG_PATTERN,
    FLAG_GRID,
    FLAG_EDGES,
    FLAG_RANDOM,
    FLAG_WEIGHTS,
    FLAG_SEED,
    FLAG_SOUP,
    FLAG_SYMMETRY,
    FLAG_THREADS,
    FLAG_CONFIG,
    FLAG_RULES_DIR,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT,
    FIRST_COMMON_FLAG = FLAG_RULE /* the earlier ones go with some subcommands only */
} Flag;

typedef struct {
    char **words; /* what is left after the flags: the subcommand and its arguments */
    int word_count;
    const char *given[FLAG_COUNT]; /* each flag's value; "" if it takes none, NULL if absent */

    /* The values that are more than text. */
    int64_t generations, pattern, soups;
    const SoupSymmetry *symmetry;
    int64_t cell_size, every;
    Engine engine;
    uint64_t seed;
    uint8_t weights[MAX_STATES]; /* as in a Soup */
    int weight_count;
    Grid grid;
} Options;

/* Fails on bad usage. */
bool options_parse(int count, char **arguments, Options *options, Error *error);

/* Lets the flags override life.ini. */
void options_apply(const Options *options, Settings *settings);

/* The flag's long name, without its dashes. */
const char *options_name(Flag flag);
void options_print_help(FILE *stream);
