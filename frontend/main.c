/* The `life` command. The window is a program of its own, which this one turns into: loading SDL
 * and its libraries takes longer than many a `life run`, and a server need not have them. */
#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/os/subprocess.h"
#include "core/os/system.h"
#include "frontend/cli/cli.h"
#include "frontend/cli/console.h"
#include "frontend/launch/print.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

#define BIT(flag) (1U << (flag))

typedef enum { TAKES_NOTHING, TAKES_ONE, NEEDS_ONE, TAKES_MANY } Arity;

typedef struct {
    const char *name, *arguments, *help;
    bool (*run)(Launch *launch, const char *argument, Task *task);
    Arity arity;
    unsigned own_flags; /* beside those that go with every subcommand */
} Subcommand;

/* Of two names that start alike, the shorter comes first. */
static const Subcommand subcommands[] = {
    {"", "[FILE...]", "the window, with a tab for each file", NULL, TAKES_MANY, 0},
    {"text", "[FILE] [-g N]", "the game printed in the terminal", cli_text, TAKES_ONE,
     BIT(FLAG_GENERATIONS)},
    {"run", "[FILE|-] [-g N]", "no window: advance, report, convert", cli_run, TAKES_ONE,
     BIT(FLAG_GENERATIONS) | BIT(FLAG_OUTPUT) | BIT(FLAG_STATS) | BIT(FLAG_CSV) | BIT(FLAG_ENGINE) |
         BIT(FLAG_JSON) | BIT(FLAG_CELL_SIZE) | BIT(FLAG_GRID_LINES) | BIT(FLAG_EVERY) |
         BIT(FLAG_FOLLOW) | BIT(FLAG_LOOP)},
    {"identify", "FILE [-g N]", "what the pattern is or becomes", cli_identify, NEEDS_ONE,
     BIT(FLAG_JSON) | BIT(FLAG_GENERATIONS)},
    {"search", "[--soups N]", "what lives in a rule: a census of soups", cli_search, TAKES_NOTHING,
     BIT(FLAG_JSON) | BIT(FLAG_CSV) | BIT(FLAG_ROOT) | BIT(FLAG_SOUPS)},
    {"rules", "", "the rules on offer", cli_rules, TAKES_NOTHING, BIT(FLAG_JSON)},
    {"rules new", "NAME", "write NAME.c, a rule to start from", cli_rules_new, NEEDS_ONE,
     BIT(FLAG_KIND) | BIT(FLAG_FROM)},
    {"rules build", "FILE.c", "compile it into your rules folder", cli_rules_build, NEEDS_ONE,
     BIT(FLAG_WATCH) | BIT(FLAG_DEBUG)},
    {"rules check", "MODULE", "look for faults, and say how it runs", cli_rules_check, NEEDS_ONE,
     0},
    {"rules export", "NAME", "write NAME.rule, for Golly", cli_rules_export, NEEDS_ONE, 0},
    {"config", "", "the settings in force, and their file", cli_config, TAKES_NOTHING,
     BIT(FLAG_JSON)},
};

static void print_help(void)
{
    printf("Life: paint cells and watch them evolve.\n\nUsage:\n");
    for (const Subcommand *it = subcommands; it < subcommands + LENGTH(subcommands); it++) {
        char usage[64];
        str_format(usage, sizeof usage, "life %s%s%s", it->name, *it->name ? " " : "",
                   it->arguments);
        printf("  %-28s%s\n", usage, it->help);
    }
    printf("\nOptions:\n");
    options_print_help(stdout);
    printf("\nA flag beats the pattern file, and the file beats life.ini.\n");
}

/* Takes the subcommand's name off the words. */
static const Subcommand *take_subcommand(Options *options)
{
    const Subcommand *found = &subcommands[0];
    for (int i = 1; options->word_count && i < LENGTH(subcommands); i++) {
        char name[64];
        str_format(name, sizeof name, "%s%s%s", found->name, *found->name ? " " : "",
                   options->words[0]);
        if (strcmp(name, subcommands[i].name) == 0) {
            options->words++;
            options->word_count--;
            found = &subcommands[i];
        }
    }
    return found;
}

static bool is_like_file(const char *word)
{
    return strchr(word, '.') || file_info(word).exists;
}

/* The command that a word is a slip for, if it is no file. */
static const char *meant_command(const char *word)
{
    for (int i = 1; i < LENGTH(subcommands) && !is_like_file(word); i++)
        if (str_distance(word, subcommands[i].name) <= 2)
            return subcommands[i].name;
    return NULL;
}

/* A board has one source, and a search makes its own. */
static bool check_start(const Subcommand *subcommand, const Options *options, Error *error)
{
    const char *const *given = options->given;
    const char *soup = given[FLAG_RANDOM] ? "--random" : given[FLAG_SOUP] ? "--soup" : NULL;
    bool is_search = subcommand->run == cli_search;
    if (given[FLAG_RANDOM] && given[FLAG_SOUP])
        return fail(error, "give either --random or --soup, not both");
    if (soup && options->word_count)
        return fail(error, "give either a file or %s, not both", soup);
    if (is_search && (soup || given[FLAG_SEED]))
        return fail(error, "%s does not go with life search, which takes --root and --soups",
                    soup ? soup : "--seed");
    return !given[FLAG_SYMMETRY] || given[FLAG_SOUP] || is_search ||
           fail(error, "--symmetry needs --soup, or life search");
}

static bool check_usage(const Subcommand *subcommand, const Options *options, Error *error)
{
    const char *const *given = options->given;
    int most = subcommand->arity == TAKES_MANY ? INT_MAX : subcommand->arity != TAKES_NOTHING;
    const char *meant =
        options->word_count && !subcommand->run ? meant_command(options->words[0]) : NULL;
    if (meant)
        return fail(error, "unknown command \"%s\"; the nearest is \"%s\"", options->words[0],
                    meant);
    if (options->word_count > 1 && !subcommand->run && !is_like_file(options->words[0]))
        return fail(error, "unknown command \"%s\"", options->words[0]);
    if (options->word_count > most)
        return fail(error, "unexpected argument \"%s\"", options->words[most]);
    if (!options->word_count && subcommand->arity == NEEDS_ONE && !given[FLAG_HELP] &&
        !((given[FLAG_RANDOM] || given[FLAG_SOUP]) && subcommand->run == cli_identify))
        return fail(error, "life %s needs its %s", subcommand->name, subcommand->arguments);
    for (Flag flag = 0; flag < FIRST_COMMON_FLAG; flag++)
        if (given[flag] && !(subcommand->own_flags & BIT(flag)))
            return fail(error, "--%s does not go with %s%s", options_name(flag),
                        subcommand->run ? "life " : "the window", subcommand->name);
    if (!check_start(subcommand, options, error))
        return false;
    if (given[FLAG_KIND] && given[FLAG_FROM])
        return fail(error, "give either --kind or --from, not both");
    if (!options->word_count && given[FLAG_PATTERN] && !given[FLAG_HELP])
        return fail(error, "--pattern needs a file to choose from");
    int to_output = given[FLAG_JSON] != NULL;
    for (int i = 0; i < 2; i++)
        to_output += given[i ? FLAG_CSV : FLAG_OUTPUT] &&
                     strcmp(given[i ? FLAG_CSV : FLAG_OUTPUT], "-") == 0;
    return to_output <= 1 ||
           fail(error, "only one of --json, -o - and --csv - can write to standard output");
}

static bool perform(const Subcommand *subcommand, Launch *launch, char **arguments, Task *task)
{
    const Options *options = &launch->options;
    bool asks_for_help =
        !subcommand->run && options->word_count && strcmp(options->words[0], "help") == 0;
    if (options->given[FLAG_HELP] || asks_for_help) {
        print_help();
        return true;
    }
    if (options->given[FLAG_VERSION])
        return printf("Life %s\n", LIFE_VERSION) > 0;
    launch_locate(launch, TO_LIBRARY);
    if (subcommand->run)
        return launch_read_settings(launch, task) &&
               subcommand->run(launch, options->word_count ? options->words[0] : NULL, task);
    Path window = path_join(launch->library.text, "life-window" PROGRAM_SUFFIX);
    char *own_name = arguments[0];
    arguments[0] = window.text;
    process_become(arguments, &task->error);
    arguments[0] = own_name;
    return false;
}

int main(int count, char **arguments)
{
    process_decode_arguments(&count, &arguments);
    Launch launch = {0};
    Task task = console_task();
    bool is_parsed = options_parse(count, arguments, &launch.options, &task.error);
    const Subcommand *subcommand = take_subcommand(&launch.options);
    if (!is_parsed || !check_usage(subcommand, &launch.options, &task.error)) {
        print_line(stderr, "life: %s", task.error.message);
        print_line(stderr, "Try life --help.");
        return EXIT_USAGE;
    }
    bool done = perform(subcommand, &launch, arguments, &task);
    runtime_free(launch.runtime);
    if (done && (fflush(stdout) != 0 || ferror(stdout)))
        done = fail(&task.error, "cannot write to standard output: %s", strerror(errno));
    console_clear();
    if (!done)
        print_line(stderr, "%s", task.error.message);
    console_honour_interrupt();
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
