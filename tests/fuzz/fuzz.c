/* libFuzzer's way into each parser. LIFE_PARSER names one: ini, string, rule, zip, text (any
 * bytes), csv, or a pattern format by its extension without the dot. `./dev fuzz` runs them. */
#include "config/config.h"
#include "core/base/str.h"
#include "core/base/utf8.h"
#include "core/os/system.h"
#include "core/pattern/format.h"
#include "core/pattern/pattern.h"
#include "core/pattern/rule_text.h"

#include <stdlib.h>

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Path parser, scratch;
static Catalog *catalog;
static Resources resources = {.budget.limit = 4 << 20};
static const char *input;

static void require(bool holds, const char *what, const Task *task)
{
    if (holds)
        return;
    fprintf(stderr, "%s (%s)\n", what, task->error.message);
    abort();
}

int LLVMFuzzerInitialize(int *count, char ***arguments) // NOLINT(*-non-const-parameter)
{
    (void)count, (void)arguments;
    static RulePath path;
    Task task = {0};
    parser = system_variable("LIFE_PARSER");
    scratch = whole_file_fresh_name(".", "");
    rule_path_init(&path, NULL, LIBRARY_FOLDER);
    catalog = catalog_scan(&path, SCAN_QUICKLY, &task);
    require(catalog, "no catalog", &task);
    return 0;
}

static void serve_fail(const LifeHost *host, const char *reason)
{
    require(host && *reason, "a failure without a reason", &(Task){0});
}

static const char *serve_file(const LifeHost *host, const char *name)
{
    return host && strcmp(name, "Fuzz.rule") == 0 ? input : NULL;
}

static void try_families(const char *name)
{
    const Candidate *file;
    for (int i = 0; (file = catalog_candidate(catalog, i)); i++) {
        const LifeModule *family = module_descriptor(file->module);
        const LifeHost host = {sizeof(LifeHost), serve_fail, serve_file};
        LifeRule *rule = family->open ? family->open(name, &host) : NULL;
        if (rule && !family->file_suffix) {
            LifeRule *again = family->open(rule->name, &host);
            require(again && strcmp(again->name, rule->name) == 0,
                    "a standard spelling does not read back", &(Task){0});
            family->close(again);
        }
        for (unsigned k = 0; rule && rule->next && k < 64; k++) {
            uint8_t cells[9];
            for (unsigned c = 0; c < 9; c++)
                cells[c] = (uint8_t)((k * (c + 3) * 2654435761U >> 20) % rule->states);
            require(rule->next(cells, rule->data) < rule->states, "a state out of range",
                    &(Task){0});
        }
        if (rule)
            family->close(rule);
    }
}

/* What is read must come back from RLE with the same cells and words. */
static void try_round_trip(const Pattern *pattern, const LoadOptions *options)
{
    Task task = {0};
    CellCounts before, after;
    Pattern again;
    char *text = world_count(pattern->world, &before, &task.error) && before.blocks < 64
                     ? pattern_print(pattern, SIZE_MAX, &task)
                     : NULL;
    if (text && pattern_parse("again", text, options, &again, &task)) {
        require(world_count(again.world, &after, &task.error) &&
                    before.population == after.population &&
                    memcmp(&before.bounds, &after.bounds, sizeof before.bounds) == 0,
                "other cells came back", &task);
        pattern_free(&again);
    } else {
        require(!text || task.error.kind == ERROR_MEMORY, "what was written cannot be read", &task);
    }
    free(text);
}

static bool is_other_format(void)
{
    Task task = {0};
    Reader *reader = reader_from_text("in", input, &task);
    const Format *format = reader ? format_of_text(reader, &(Opening){0}, &task) : NULL;
    reader_close(reader);
    const char *extension = format && format->extension ? format->extension + 1 : "csv";
    return format && (format == &life105_format ? strcmp(parser.text, "lif")
                                                : strcmp(parser.text, extension)) != 0;
}

/* Every pattern that is listed can be chosen, and what is said to be a rule can be read as one. */
static void try_pattern(const char *path)
{
    Task task = {0};
    Pattern pattern;
    PatternList list;
    const char *text = path ? NULL : input, *name = path ? path : "in";
    LoadOptions options = {&resources, catalog, .grid = {.edges = EDGES_UNSAID}};
    options.choice = pattern_list(path, text, &list, &task) ? (int)list.count : 0;
    pattern_list_free(&list);
    if (path ? pattern_load(path, &options, &pattern, &task)
             : pattern_parse(name, text, &options, &pattern, &task)) {
        require(pattern.has_others == (options.choice > 1), "the list is wrong", &task);
        for (const char *note = NULL; (note = notes_next(&pattern.notes, note));)
            for (const char *c = note; *c; c += utf8_length(c))
                require(utf8_length(c), "a note is not UTF-8", &task);
        options.choice = 0;
        try_round_trip(&pattern, &options);
        pattern_free(&pattern);
    } else {
        require(str_after_nocase(task.error.message, name), "an error without its place", &task);
        const char *cause = strstr(task.error.message, ": ");
        require(path || !cause || !str_after_nocase(cause, ": there is no pattern "),
                "the list is too long", &task);
        if (task.error.kind == ERROR_IS_RULE)
            free(rule_text_read(path, text, &task));
    }
    require(resources.budget.used == 0, "memory was not returned", &task);
}

static void try_file(const uint8_t *data, size_t size)
{
    Task task = {0};
    require(whole_file_create(scratch.text, data, size, &task.error), "no scratch file", &task);
    try_pattern(scratch.text);
    file_remove(scratch.text);
}

/* This one goes through a file, so that it covers gzip and UTF-16 too. */
static void try_settings(const uint8_t *data, size_t size)
{
    Task task = {0};
    Settings settings;
    require(whole_file_create(scratch.text, data, size, &task.error), "no scratch file", &task);
    config_read(scratch.text, &settings, &task);
    file_remove(scratch.text);
    for (int i = 0; setting_at(i); i++)
        require(setting_parse(setting_at(i), setting_show(setting_at(i), &settings).text,
                              &(Settings){0}),
                setting_at(i)->key, &task);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    input = memcpy(text, data, size);
    if (str_equal_nocase(parser.text, "ini"))
        try_settings(data, size);
    else if (str_equal_nocase(parser.text, "string") || str_equal_nocase(parser.text, "rule"))
        try_families(str_equal_nocase(parser.text, "rule") ? "Fuzz" : input);
    else if (str_equal_nocase(parser.text, "zip") || str_equal_nocase(parser.text, "text"))
        try_file(data, size);
    else if (!is_other_format())
        try_pattern(NULL);
    free(text);
    return 0;
}
