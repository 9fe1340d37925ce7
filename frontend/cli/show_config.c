/* life config: the settings in force, and the file that they came from. */
#include "frontend/cli/cli.h"

static bool starts_section(int index)
{
    return index == 0 || strcmp(setting_at(index)->section, setting_at(index - 1)->section) != 0;
}

static void print_json(const Settings *settings, const char *file)
{
    printf("{\"file\": ");
    if (file)
        cli_print_json_string(file);
    else
        printf("null");
    const Setting *setting;
    for (int i = 0; (setting = setting_at(i)); i++) {
        if (starts_section(i))
            printf("%s,\n \"%s\": {", i ? "}" : "", setting->section);
        printf("%s\"%s\": ", starts_section(i) ? "" : ", ", setting->key);
        SettingText value = setting_show(setting, settings);
        if (value.is_number)
            printf("%s", value.text);
        else
            cli_print_json_string(value.text);
    }
    printf("}}\n");
}

/* The result is itself a life.ini. */
static void print_ini(const Settings *settings, const char *file)
{
    if (file)
        printf("; From %s\n", file);
    else
        printf("; The defaults: there is no life.ini\n");
    const Setting *setting;
    for (int i = 0; (setting = setting_at(i)); i++) {
        if (starts_section(i))
            printf("\n[%s]\n", setting->section);
        printf("%s = %s\n", setting->key, setting_show(setting, settings).text);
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
