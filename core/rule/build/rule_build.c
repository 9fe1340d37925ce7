#include "core/rule/build/rule_build.h"

#include "core/base/str.h"
#include "core/os/shared_object.h"
#include "core/os/system.h"
#include "core/os/whole_file.h"
#include "core/rule/load/rule_path.h"

#include <stdlib.h>
#include <string.h>

/* rules/template.c, embedded by the build. */
extern const char rule_template[];
static const char placeholder[] = "TEMPLATE";

#ifdef _WIN32 /* as in CMakeLists.txt, and for the same reasons */
#define SYSTEM_OPTIONS "-Wa,-muse-unaligned-vector-move", "-static-libgcc",
#else
#define SYSTEM_OPTIONS
#endif

enum { MAX_NAME = 60, MAX_COMPILER_WORDS = 16, COMPILER_SECONDS = 120 };

bool rule_build_check_name(const char *name, Error *error)
{
    size_t length = 0;
    for (char c; (c = str_lower(name[length])); length++)
        if ((c < 'a' || c > 'z') && (!length || !(str_is_digit(c) || c == '-' || c == '_')))
            break;
    return (length && length <= MAX_NAME && !name[length]) ||
           fail(error, "a rule's name is a letter and then up to %d letters, digits, - and _",
                MAX_NAME - 1);
}

bool rule_build_new_source(const char *folder, const char *name, Path *source, Error *error)
{
    *source = path_join(folder, name);
    str_append(source->text, PATH_SIZE, ".c");
    if (!rule_build_check_name(name, error) || (*folder && !folder_make(folder, error)))
        return false;
    char text[4096] = "";
    const char *rest = rule_template;
    for (const char *gap; (gap = strstr(rest, placeholder)); rest = gap + strlen(placeholder))
        str_append(text, sizeof text, "%.*s%s", (int)(gap - rest), rest, name);
    str_append(text, sizeof text, "%s", rest);
    return whole_file_create(source->text, text, strlen(text), error);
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

static bool compile(const char *source, const char *library, const char *target, Ending *ending,
                    Task *task)
{
    /* A name that starts with '-' or '@' would be taken for an option. */
    Path input = strchr("-@", source[0]) ? path_join(".", source) : path_of(source);
    Path headers = path_join(library, LIB_TO_INCLUDE), compiler = system_variable("CC");
    const char *options[] = {"-O2",        "-shared",  "-fPIC",      "-Wall",
                             "-Wno-psabi", "-I",       headers.text, "-o",
                             target,       input.text, "-lm",        SYSTEM_OPTIONS NULL};
    const char *arguments[MAX_COMPILER_WORDS + sizeof options / sizeof *options] = {"cc"};
    int count = split_words(compiler.text, arguments);
    memcpy(arguments + (count ? count : 1), options, sizeof options);
    if (process_run(arguments, COMPILER_SECONDS, ending, task))
        return ending->status == 0 || fail(&task->error, "%s: it does not compile", source);
    if (task->error.kind != ERROR_STOPPED)
        str_append(task->error.message, MESSAGE_SIZE, "; install a C compiler, or name one in CC");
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

bool rule_build(const char *source, const char *library, Build *build, Task *task)
{
    Path folder = rule_path_own_folder();
    build->compiler = (Ending){.output = ""};
    if (!str_ends_with_nocase(source, ".c") || !file_info(source).exists)
        return fail(&task->error, "%s: %s", source,
                    file_info(source).exists ? "a rule's source is a .c file"
                                             : "there is no such file");
    if (!folder.text[0])
        return fail(&task->error, "there is no folder for your rules; set HOME or XDG_DATA_HOME");
    build->module = path_join(folder.text, path_name(source));
    build->module.text[strlen(build->module.text) - strlen(".c")] = '\0';
    str_append(build->module.text, PATH_SIZE, SHARED_OBJECT_SUFFIX);

    Path draft = whole_file_fresh_name(folder.text, SHARED_OBJECT_SUFFIX);
    bool is_built = folder_make(folder.text, &task->error) &&
                    compile(source, library, draft.text, &build->compiler, task) &&
                    check(source, library, draft.text, build, task) &&
                    file_move(draft.text, build->module.text, &task->error);
    file_remove(draft.text);
    return is_built;
}
