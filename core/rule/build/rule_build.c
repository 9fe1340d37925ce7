#include "core/rule/build/rule_build.h"

#include "core/base/str.h"
#include "core/os/shared_object.h"
#include "core/os/system.h"
#include "core/os/whole_file.h"
#include "core/rule/load/rule_path.h"

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32 /* as in CMakeLists.txt, and for the same reasons */
#define SYSTEM_OPTIONS "-Wa,-muse-unaligned-vector-move", "-static-libgcc",
#else
#define SYSTEM_OPTIONS
#endif

enum { MAX_COMPILER_WORDS = 16, COMPILER_SECONDS = 120 };

typedef struct {
    const char *name, *variable, *compiler, *option;
    const char *type_check; /* refuses a function of the wrong type; C++ does so unasked */
} Language;

/* GCC gives some symbols of C++ one copy for the whole process, which a reloaded module would share
 * with its old self. Hidden ones are exempt. */
static const Language *language_of(const char *source)
{
    static const Language c = {"C", "CC", "cc", "-xc", "-Werror=incompatible-pointer-types"};
    static const Language cpp = {"C++", "CXX", "c++", "-fvisibility=hidden", NULL};
    if (str_ends_with_nocase(source, ".cpp") || str_ends_with_nocase(source, ".cc") ||
        str_ends_with_nocase(source, ".cxx"))
        return &cpp;
    return str_ends_with_nocase(source, ".c") ? &c : NULL;
}

bool rule_build_takes(const char *source)
{
    return language_of(source) != NULL;
}

/* As in make, $CC may bring options of its own. */
static int split_words(char *text, const char **words)
{
    int count = 0;
    while (count < MAX_COMPILER_WORDS && *(text += strspn(text, " \t"))) {
        words[count++] = text;
        text += strcspn(text, " \t");
        if (*text)
            *text++ = '\0';
    }
    return count;
}

static bool compile(const char *source, const char *library, BuildStyle style, const char *target,
                    Ending *ending, Task *task)
{
    const Language *language = language_of(source);
    /* A name that starts with '-' or '@' would be taken for an option. */
    Path input = strchr("-@", source[0]) ? path_join(".", source) : path_of(source);
    Path headers = path_join(library, LIB_TO_INCLUDE);
    Path compiler = system_variable(language->variable);
    const char *level = style == BUILD_FAST ? "-O2" : "-O0";

    /* With the row loops' variables tracked, gdb takes the whole file for optimised code, and stops
     * in a function before its arguments can be read. */
    const char *tracking = style == BUILD_FAST ? "-g" : "-fno-var-tracking";
    // clang-format off
    const char *options[] = {
        level, "-g", tracking, "-ffp-contract=off", "-shared", "-fPIC", "-Wall", "-Wno-psabi",
        "-Werror=attribute-warning", /* by which the headers tell of a table that is too short */
        language->option, "-I", headers.text, "-o", target, input.text, "-lm",
        SYSTEM_OPTIONS language->type_check, NULL};
    // clang-format on
    const char *arguments[MAX_COMPILER_WORDS + sizeof options / sizeof *options] = {
        language->compiler};
    int count = split_words(compiler.text, arguments);
    memcpy(arguments + (count ? count : 1), options, sizeof options);
    if (process_run(arguments, COMPILER_SECONDS, ending, task))
        return ending->status == 0 || fail(&task->error, "%s: it does not compile", source);
    if (task->error.kind != ERROR_STOPPED)
        str_append(task->error.message, MESSAGE_SIZE, "; install a %s compiler, or name one in %s",
                   language->name, language->variable);
    return false;
}

static bool check(const char *source, const char *library, const char *draft, Build *build,
                  Task *task)
{
    RulePath path;
    rule_path_init(&path, NULL, library);
    Bytes code;
    bool is_tried = whole_file_read(draft, &code, &task->error) &&
                    vet_successor(&path, build->module.text, code, &build->verdict, task);
    free(code.data);
    if (!is_tried && task->error.kind != ERROR_STOPPED)
        error_prefix(&task->error, "%s: cannot be tried", source);
    return is_tried &&
           (build->verdict.is_sound || fail(&task->error, "%s: %s", source, build->verdict.text));
}

static Path beside(const char *module, const char *suffix)
{
    Path path = path_of(module);
    char *dot = strrchr(path.text, '.');
    if (dot)
        *dot = '\0';
    str_append(path.text, PATH_SIZE, "%s", suffix);
    return path;
}

/* The file that holds the path of a module's source. */
static Path note_of(const char *module)
{
    return beside(module, ".source");
}

Path rule_build_find_source(const char *module)
{
    Bytes note;
    bool is_noted = whole_file_read(note_of(module).text, &note, &(Error){0}) &&
                    rule_build_takes(note.data) && file_info(note.data).exists;
    Path source = is_noted ? path_of(note.data) : beside(module, ".c");
    free(note.data);
    return source;
}

bool rule_build(const char *source, const char *library, BuildStyle style, Build *build, Task *task)
{
    Path folder = rule_path_own_folder();
    build->compiler = (Ending){.output = ""};
    if (!language_of(source) || !file_info(source).exists)
        return fail(&task->error, "%s: %s", source,
                    file_info(source).exists ? "a rule's source is a .c or .cpp file"
                                             : "there is no such file");
    if (!folder.text[0])
        return fail(&task->error, "there is no folder for your rules; set HOME or XDG_DATA_HOME");
    build->module = beside(path_join(folder.text, path_name(source)).text, SHARED_OBJECT_SUFFIX);

    Path draft = whole_file_fresh_name(folder.text, SHARED_OBJECT_SUFFIX);
    bool is_built = folder_make(folder.text, &task->error) &&
                    compile(source, library, style, draft.text, &build->compiler, task) &&
                    check(source, library, draft.text, build, task) &&
                    whole_file_replace(note_of(build->module.text).text, file_absolute(source).text,
                                       &task->error) &&
                    file_move(draft.text, build->module.text, &task->error);
    file_remove(draft.text);
    return is_built;
}
