/* life config: the settings in force, and the file that they came from. */
#include "frontend/cli/cli.h"

#include "frontend/cli/json.h"
#include "frontend/launch/print.h"

static bool starts_section(int index)
{
    return index == 0 || strcmp(setting_at(index)->section, setting_at(index - 1)->section) != 0;
}

static void print_json(const Settings *settings, const char *file)
{
    Json json = {.stream = stdout};
    json_object(&json, NULL);
    json_string(&json, "file", file);
    const Setting *setting;
    for (int i = 0; (setting = setting_at(i)); i++) {
        if (starts_section(i)) {
            json_break(&json, 1);
            json_object(&json, setting->section);
        }
        SettingText value = setting_show(setting, settings);
        (value.is_number ? json_number : json_string)(&json, setting->key, value.text);
        if (!setting_at(i + 1) || starts_section(i + 1))
            json_end(&json);
    }
    json_end(&json);
}

/* The result is itself a life.ini. */
static void print_ini(const Settings *settings, const char *file)
{
    if (file)
        print_line(stdout, "; From %s", file);
    else
        printf("; The defaults: there is no life.ini\n");
    const Setting *setting;
    for (int i = 0; (setting = setting_at(i)); i++) {
        if (starts_section(i))
            printf("\n[%s]\n", setting->section);
        print_line(stdout, "%s = %s", setting->key, setting_show(setting, settings).text);
    }
}

bool cli_config(Launch *launch, const char *file, Task *task)
{
    (void)file;
    (void)task;
    Path path = file_absolute(launch->config_path.text);
    (launch->options.given[FLAG_JSON] ? print_json : print_ini)(
        &launch->settings, file_info(launch->config_path.text).exists ? path.text : NULL);
    return true;
}
