#include "config/config.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/os/file.h"
#include "core/os/system.h"
#include "core/text/decode/punctuation.h"
#include "core/text/reader.h"
#include "core/text/writer.h"

#include <ini.h>
#include <inttypes.h>
#include <string.h>

/* The life.ini beside this file, embedded by the build. */
extern const char default_ini[];

typedef struct {
    Reader *reader;
    Settings *settings;
    Task *task;
} Parse;

Path config_locate(const char *chosen)
{
    if (chosen)
        return path_of(chosen);
    if (file_info("life.ini").exists)
        return path_of("life.ini");
    Path folder = system_folder(FOLDER_CONFIG);
    return folder.text[0] ? path_join(folder.text, "life.ini") : folder;
}

static void warn(const Parse *parse, const char *cause)
{
    task_warn(parse->task, "%s:%" PRId64 ": %s", reader_name(parse->reader),
              reader_line_number(parse->reader), cause);
}

/* A '#' that starts a value is a colour, not a comment. */
static void cut_comment(char *text)
{
    char previous = '\0';
    for (; *text; text++) {
        bool starts_value = previous == '=' || previous == ':';
        bool is_slashes = text[0] == '/' && text[1] == '/';
        if (*text == ';' || is_slashes || (*text == '#' && !starts_value))
            break;
        if (!str_is_space(*text) && *text != '"' && *text != '\'')
            previous = *text;
    }
    *text = '\0';
}

static int ignore_key(void *context, const char *section, const char *key, const char *value)
{
    (void)context, (void)section, (void)key, (void)value;
    return true;
}

/* Gives inih one line at a time, without the things that it would misread: comments, indentation
 * and lines that are too long for its buffer. */
static char *feed_line(char *buffer, int size, void *context)
{
    Parse *parse = context;
    Line line;
    if (!reader_next(parse->reader, &line))
        return NULL;
    punctuation_make_plain(line.text);
    cut_comment(line.text);
    const char *text = line.continues ? "" : str_trim(line.text);
    if (strlen(text) + 3 > (size_t)size) {
        warn(parse, "this line is too long");
        text = "";
    }
    /* Of a whole file, inih reports only the first bad line. */
    if (ini_parse_string(text, ignore_key, NULL) != 0)
        warn(parse, "this line is neither \"key = value\" nor \"[section]\"");
    str_copy(buffer, (size_t)size, text);
    return buffer;
}

static const Setting *nearest_setting(const char *section, const char *key)
{
    const Setting *nearest = NULL, *setting;
    for (int i = 0, best = 0; (setting = setting_at(i)); i++) {
        int distance = 8 * str_distance(key, setting->key) +
                       MIN(str_distance(str_skip_space(section), setting->section), 7);
        if (!nearest || distance < best) {
            nearest = setting;
            best = distance;
        }
    }
    return nearest;
}

static const char *unquote(char *value)
{
    size_t length = strlen(value);
    if (length < 2 || !strchr("\"'", value[0]) || value[length - 1] != value[0])
        return value;
    value[length - 1] = '\0';
    return str_trim(value + 1);
}

static int take_key(void *context, const char *section, const char *key, const char *given)
{
    Parse *parse = context;
    char cause[MESSAGE_SIZE], copy[SETTING_TEXT_SIZE];
    str_copy(copy, sizeof copy, given);
    const char *value = unquote(copy);
    const Setting *setting = setting_find(section, key);
    if (setting && setting_parse(setting, value, parse->settings)) {
        if (setting->offset == offsetof(Settings, rule))
            parse->settings->rule_line = reader_line_number(parse->reader);
        return true;
    }
    if (setting) {
        str_format(cause, sizeof cause, "%s must be %s, not \"%s\"; it stays %s", setting->key,
                   setting_accepts(setting).text, value,
                   setting_show(setting, parse->settings).text);
    } else {
        setting = nearest_setting(section, key);
        str_format(cause, sizeof cause, "unknown key \"%s\" %s%s%s; the nearest is %s in [%s]", key,
                   *section ? "in [" : "before any section", section, *section ? "]" : "",
                   setting->key, setting->section);
    }
    warn(parse, cause);
    return true;
}

static bool apply(Reader *reader, Settings *settings, Task *task)
{
    if (!reader)
        return false;
    Parse parse = {reader, settings, task};
    ini_parse_stream(feed_line, &parse, take_key, &parse);
    bool complete = !reader_failed(reader);
    reader_close(reader);
    return complete;
}

bool config_read(const char *path, Settings *settings, Task *task)
{
    *settings = (Settings){0};
    bool has_defaults = apply(reader_from_text("the defaults", default_ini, task), settings, task);
    settings->rule_line = 0;
    return has_defaults && (!path || apply(reader_open(path, task), settings, task));
}

static void note_mistake(void *has_mistakes, const char *message)
{
    (void)message;
    *(bool *)has_mistakes = true;
}

bool config_read_again(const char *path, Settings *settings, Task *task)
{
    Settings fresh;
    bool has_mistakes = false;
    if (!config_read(path, &fresh, &(Task){.warn = note_mistake, .context = &has_mistakes}) ||
        has_mistakes)
        return apply(reader_open(path, task), settings, task);
    *settings = fresh;
    return true;
}

bool config_create(const char *path, Error *error)
{
    if (file_info(path).exists)
        return true;
    Writer *writer = folder_make(path_folder(path).text, error) ? writer_open(path, error) : NULL;
    if (!writer)
        return false;
    writer_text(writer, default_ini);
    return writer_close(writer, true, error);
}
