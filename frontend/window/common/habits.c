#include "frontend/window/common/habits.h"

#include "config/config.h"
#include "core/base/number.h"
#include "core/base/str.h"
#include "core/os/system.h"
#include "core/os/whole_file.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *section, *key;
} kept[] = {
    {"window", "theme"}, {"window", "width"}, {"window", "height"}, {"simulation", "speed"}};

typedef struct {
    char value[32], in_file[32]; /* "" where there is none */
} Entry;

static Path habits_file(void)
{
    Path state = system_folder(FOLDER_STATE);
    return state.text[0] ? path_join(state.text, "window.txt") : state;
}

static Entry find_entry(const char *text, const char *key)
{
    for (; text && *text; text += strcspn(text, "\n"), text += *text != '\0') {
        Entry entry = {"", ""};
        char line[128], word[32];
        str_format(line, sizeof line, "%.*s", (int)MIN(strcspn(text, "\n"), sizeof line), text);
        if (sscanf(line, "%31s %31s %31s", word, entry.value, entry.in_file) > 1 &&
            strcmp(word, key) == 0)
            return entry;
    }
    return (Entry){"", ""};
}

/* A life.ini that Life made lists every key, so one at its default says nothing of a wish. */
Habits habits_recall(const Settings *file, Settings *settings)
{
    Bytes bytes;
    Settings defaults;
    Task quiet = {0};
    if (!config_read(NULL, &defaults, &quiet) ||
        !whole_file_read(habits_file().text, &bytes, &quiet.error))
        return (Habits){.is_first_launch = true};
    for (int i = 0; i < LENGTH(kept); i++) {
        const Setting *setting = setting_find(kept[i].section, kept[i].key);
        Entry entry = find_entry(bytes.data, kept[i].key);
        SettingText now = setting_show(setting, file);
        if (strcmp(now.text, entry.in_file) == 0 &&
            strcmp(now.text, setting_show(setting, &defaults).text) == 0)
            setting_parse(setting, entry.value, settings);
    }
    int64_t page;
    bool has_page = number_parse(find_entry(bytes.data, "page").value, &page);
    free(bytes.data);
    return (Habits){.page = has_page ? (int)CLAMP(page, 0, INT8_MAX) : 0};
}

typedef struct {
    Settings file, start, end;
    int page;
} KeepJob;

/* An older entry is dropped once life.ini has said something else. */
static void append_entry(const KeepJob *job, const Setting *setting, Entry old, char *text,
                         size_t size)
{
    SettingText in_file = setting_show(setting, &job->file), end = setting_show(setting, &job->end);
    if (strcmp(end.text, setting_show(setting, &job->start).text) != 0)
        str_append(text, size, "%s %s %s\n", setting->key, end.text, in_file.text);
    else if (strcmp(old.in_file, in_file.text) == 0)
        str_append(text, size, "%s %s %s\n", setting->key, old.value, old.in_file);
}

static bool write_habits(void *own, Task *task)
{
    const KeepJob *job = own;
    Path path = habits_file();
    Bytes old;
    char text[512];
    whole_file_read(path.text, &old, &task->error);
    str_format(text, sizeof text, "page %d\n", job->page);
    for (int i = 0; i < LENGTH(kept); i++)
        append_entry(job, setting_find(kept[i].section, kept[i].key),
                     find_entry(old.data, kept[i].key), text, sizeof text);
    free(old.data);
    if (path.text[0])
        whole_file_replace(path.text, text, &task->error);
    return false;
}

void habits_keep(Background *background, const Settings *file, const Settings *start,
                 const Settings *end, int page)
{
    static const JobKind kind = {sizeof(KeepJob), .work = write_habits};
    background_post(background, &kind, &(KeepJob){*file, *start, *end, page}, NULL);
}
