#include "frontend/launch/options.h"

#include "core/base/str.h"
#include "core/export/image.h"
#include "core/os/system.h"

#include <getopt.h>
#include <limits.h>

static const struct {
    const char *name;
    char letter;
    const char *value, *help;
    const char *section, *key; /* of the setting that it overrides */
} flags[FLAG_COUNT] = {
    [FLAG_GENERATIONS] = {"generations", 'g', "N",
                          "text, run: play N generations; identify: at most N", 0, 0},
    [FLAG_OUTPUT] = {"output", 'o', "FILE",
                     "run: .rle .mc .cells .lif (+ .gz), .png or .gif; - is stdout", 0, 0},
    [FLAG_CELL_SIZE] = {"cell-size", 0, "N", "run, to a picture: N pixels a cell", 0, 0},
    [FLAG_GRID_LINES] = {"grid-lines", 0, 0, "run, to a picture: draw grid lines", 0, 0},
    [FLAG_EVERY] = {"every", 0, "N", "run, to a GIF: a frame every N generations", 0, 0},
    [FLAG_FOLLOW] = {"follow", 0, 0, "run, to a GIF: keep up with a spaceship", 0, 0},
    [FLAG_LOOP] = {"loop", 0, 0, "run, to a GIF: exactly one period, after -g", 0, 0},
    [FLAG_STATS] = {"stats", 0, 0, "run: count births, deaths and the oldest cell", 0, 0},
    [FLAG_CSV] = {"csv", 0, "FILE", "run: write the statistics; search: the census", 0, 0},
    [FLAG_ENGINE] = {"engine", 0, "NAME", "run: auto, tiles or hashlife", 0, 0},
    [FLAG_JSON] = {"json", 0, 0, "run, identify, search, rules, config: print JSON", 0, 0},
    [FLAG_ROOT] = {"root", 0, "TEXT", "search: soup N has the seed TEXT + N", 0, 0},
    [FLAG_SOUPS] = {"soups", 0, "N", "search: how many, instead of 10,000", 0, 0},
    [FLAG_KIND] = {"kind", 0, "KIND", "rules new: next, range, sum, chance or block", 0, 0},
    [FLAG_FROM] = {"from", 0, "RULE", "rules new: start from a copy of this rule", 0, 0},
    [FLAG_WATCH] = {"watch", 0, 0, "rules build: build again on every save", 0, 0},
    [FLAG_DEBUG] = {"debug", 0, 0, "rules build: do not optimise, for a debugger", 0, 0},
    [FLAG_RULE] = {"rule", 0, "NAME", "the rule to play", "simulation", "rule"},
    [FLAG_PATTERN] = {"pattern", 0, "N", "which of the patterns in a zip or a text, from 1", 0, 0},
    [FLAG_GRID] = {"grid", 0, "WxH", "the size of the grid", 0, 0},
    [FLAG_EDGES] = {"edges", 0, "KIND", "wrap, dead or unbounded", "grid", "edges"},
    [FLAG_RANDOM] = {"random", 0, "DENSITY", "start from a random soup: 0.35 or 35%", "random",
                     "density"},
    [FLAG_WEIGHTS] = {"weights", 0, "A,B,...", "the shares of states 1, 2, ... in that soup", 0, 0},
    [FLAG_SEED] = {"seed", 0, "N", "get the same soup, and the same luck, every time", 0, 0},
    [FLAG_SOUP] = {"soup", 0, "SEED", "start from a soup that a search has named", 0, 0},
    [FLAG_SYMMETRY] = {"symmetry", 0, "NAME", "of that soup, or of a search's: C1, C2_4, D8_1...",
                       0, 0},
    [FLAG_THREADS] = {"threads", 0, "N", "how many threads to use; 0 is one a core", "simulation",
                      "threads"},
    [FLAG_CONFIG] = {"config", 0, "FILE", "the life.ini to use", 0, 0},
    [FLAG_RULES_DIR] = {"rules-dir", 0, "DIR", "look for rule modules here first", 0, 0},
    [FLAG_HELP] = {"help", 'h', 0, "print this help", 0, 0},
    [FLAG_VERSION] = {"version", 0, 0, "print the version", 0, 0},
};

enum { FIRST_LONG_CODE = 256 };

static int code_of(Flag flag)
{
    return flags[flag].letter ? flags[flag].letter : FIRST_LONG_CODE + (int)flag;
}

/* FLAG_COUNT if there is none. */
static Flag flag_of(int code)
{
    Flag flag = 0;
    while (flag < FLAG_COUNT && code_of(flag) != code)
        flag++;
    return flag;
}

const char *options_name(Flag flag)
{
    return flags[flag].name;
}

void options_print_help(FILE *stream)
{
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        char usage[40] = "    ";
        if (flags[flag].letter)
            str_format(usage, sizeof usage, "-%c, ", flags[flag].letter);
        str_append(usage, sizeof usage, "--%s %s", flags[flag].name,
                   flags[flag].value ? flags[flag].value : "");
        fprintf(stream, "  %-24s%s\n", usage, flags[flag].help);
    }
}

static bool collect(int count, char **arguments, Options *options, Error *error)
{
    struct option longs[FLAG_COUNT + 1] = {{0}};
    char shorts[2 * FLAG_COUNT + 2] = ":";
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        longs[flag] =
            (struct option){flags[flag].name, flags[flag].value != NULL, NULL, code_of(flag)};
        if (flags[flag].letter)
            str_append(shorts, sizeof shorts, "%c%s", flags[flag].letter,
                       flags[flag].value ? ":" : "");
    }
    optind = 0;
    for (int code; (code = getopt_long(count, arguments, shorts, longs, NULL)) != -1;) {
        const char *word = arguments[optind - 1 - (optarg && optarg == arguments[optind - 1])];
        Flag flag = flag_of(code == '?' || code == ':' ? optopt : code);
        if (flag == FLAG_COUNT && optopt)
            return fail(error, "unknown option -%c", optopt);
        /* An abbreviation that works today could be ambiguous tomorrow. */
        if (flag == FLAG_COUNT ||
            (str_after_nocase(word, "--") && !str_after_nocase(word + 2, flags[flag].name)))
            return fail(error, "unknown option %s", word);
        if (code == ':' || code == '?')
            return fail(error, "--%s %s", flags[flag].name,
                        code == ':' ? "needs a value" : "takes no value");
        options->given[flag] = optarg ? optarg : "";
    }
    options->words = arguments + optind;
    options->word_count = count - optind;
    return true;
}

static bool refuse(const Options *options, Flag flag, const char *accepted, Error *error)
{
    return fail(error, "--%s must be %s, not \"%s\"", flags[flag].name, accepted,
                options->given[flag]);
}

static bool parse_engine(Options *options, Error *error)
{
    static const char *const names[] = {
        [ENGINE_AUTO] = "auto", [ENGINE_TILES] = "tiles", [ENGINE_HASHLIFE] = "hashlife"};
    const char *name = options->given[FLAG_ENGINE] ? options->given[FLAG_ENGINE] : "auto";
    int engine = 0;
    while (engine < LENGTH(names) && !str_equal_nocase(name, names[engine]))
        engine++;
    if (engine == ENGINE_HASHLIFE && (options->given[FLAG_STATS] || options->given[FLAG_CSV]))
        return fail(error, "HashLife cannot count births, deaths or ages; leave out --engine");
    options->engine = (Engine)engine;
    return engine < LENGTH(names) || refuse(options, FLAG_ENGINE, "auto, tiles or hashlife", error);
}

static bool parse_seed(Options *options, Error *error)
{
    const char *text = options->given[FLAG_SEED];
    options->seed = system_entropy() % 1000000000; /* short enough to write down */
    return !text || number_parse_unsigned(text, &options->seed) ||
           refuse(options, FLAG_SEED, "a whole number from 0 to 2^64 - 1", error);
}

static bool parse_soups(Options *options, Error *error)
{
    const char *const *given = options->given;
    if (given[FLAG_SOUPS] &&
        (!number_parse(given[FLAG_SOUPS], &options->soups) || options->soups < 1))
        return refuse(options, FLAG_SOUPS, "a whole number from 1", error);
    if (given[FLAG_ROOT] && strlen(given[FLAG_ROOT]) > MAX_ROOT_LENGTH)
        return fail(error, "--root may have at most %d bytes", MAX_ROOT_LENGTH);
    options->symmetry =
        soup_symmetry_find(given[FLAG_SYMMETRY] ? given[FLAG_SYMMETRY] : "C1", error);
    if (!options->symmetry)
        error_prefix(error, "--symmetry");
    return options->symmetry;
}

static bool scan_weights(const char *text, Options *options)
{
    int64_t weight, total = 0;
    do {
        if (options->weight_count == MAX_STATES - 1 || !number_scan(&text, &weight) || weight < 0 ||
            weight > UINT8_MAX)
            return false;
        options->weights[++options->weight_count] = (uint8_t)weight;
        total += weight;
    } while (*text++ == ',');
    return !text[-1] && total > 0;
}

static bool parse_weights(Options *options, Error *error)
{
    const char *text = options->given[FLAG_WEIGHTS];
    if (text && !options->given[FLAG_RANDOM])
        return fail(error, "--weights needs --random");
    return !text || scan_weights(text, options) ||
           refuse(options, FLAG_WEIGHTS, "whole numbers from 0 to 255, not all 0, such as 1,0,3",
                  error);
}

static bool parse_picture(Options *options, Error *error)
{
    const char *const *given = options->given;
    const char *output = given[FLAG_OUTPUT] ? given[FLAG_OUTPUT] : "";
    if (given[FLAG_CELL_SIZE] && (!number_parse(given[FLAG_CELL_SIZE], &options->cell_size) ||
                                  options->cell_size < 1 || options->cell_size > MAX_IMAGE_CELL))
        return refuse(options, FLAG_CELL_SIZE, "a whole number from 1 to 64", error);
    if (given[FLAG_EVERY] && (!number_parse(given[FLAG_EVERY], &options->every) ||
                              options->every < 1 || options->every > MAX_GENERATION))
        return refuse(options, FLAG_EVERY, "a whole number from 1", error);
    for (Flag flag = FLAG_CELL_SIZE; flag <= FLAG_LOOP; flag++) {
        bool needs_gif = flag >= FLAG_EVERY;
        if (given[flag] &&
            !(needs_gif ? str_ends_with_nocase(output, ".gif") : image_is_known_name(output)))
            return fail(error, "--%s needs -o with a %s.gif", flags[flag].name,
                        needs_gif ? "" : ".png or a ");
    }
    return true;
}

bool options_parse(int count, char **arguments, Options *options, Error *error)
{
    *options = (Options){0};
    if (!collect(count, arguments, options, error))
        return false;
    const char *const *given = options->given;
    if (given[FLAG_GENERATIONS] &&
        (!number_parse(given[FLAG_GENERATIONS], &options->generations) ||
         options->generations < 0 || options->generations > MAX_GENERATION))
        return refuse(options, FLAG_GENERATIONS, "a whole number from 0 to the limit of 2^62",
                      error);
    if (given[FLAG_PATTERN] && (!number_parse(given[FLAG_PATTERN], &options->pattern) ||
                                options->pattern < 1 || options->pattern > INT_MAX))
        return refuse(options, FLAG_PATTERN, "a whole number from 1", error);
    if (given[FLAG_GRID] && !grid_parse_size(given[FLAG_GRID], &options->grid, error)) {
        error_prefix(error, "--grid");
        return false;
    }
    Settings scratch;
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        const Setting *setting =
            flags[flag].key ? setting_find(flags[flag].section, flags[flag].key) : NULL;
        if (setting && given[flag] && !setting_parse(setting, given[flag], &scratch))
            return refuse(options, flag, setting_accepts(setting).text, error);
    }
    return parse_picture(options, error) && parse_engine(options, error) &&
           parse_seed(options, error) && parse_soups(options, error) &&
           parse_weights(options, error);
}

void options_apply(const Options *options, Settings *settings)
{
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        if (flags[flag].key && options->given[flag])
            setting_parse(setting_find(flags[flag].section, flags[flag].key), options->given[flag],
                          settings);
    if (options->given[FLAG_GRID]) {
        settings->grid_width = options->grid.width;
        settings->grid_height = options->grid.height;
    }
}
