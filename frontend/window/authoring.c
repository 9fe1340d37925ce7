#include "frontend/window/authoring.h"

#include "core/base/str.h"
#include "core/os/shared_object.h"

enum { ERRORS_SHOWN = 3 };

static const CatalogEntry *entry_named(const Catalog *catalog, const char *name)
{
    const CatalogEntry *entry;
    for (int i = 0; (entry = catalog_entry(catalog, i)); i++)
        if (strcmp(entry->name, name) == 0)
            break;
    return entry;
}

static void announce_newcomers(App *app, const Catalog *catalog)
{
    const CatalogEntry *entry;
    for (int i = 0; app->frame->catalog && (entry = catalog_entry(catalog, i)); i++)
        if (!entry_named(app->frame->catalog, entry->name))
            messages_post(&app->messages, MESSAGE_INFO, "%s is now in the Rule menu", entry->name);
}

/* The lines that quote the source need a font of fixed width, and are left out. */
void authoring_digest(const Authoring *authoring, const char *wanted, int limit, char *text,
                      size_t size)
{
    text[0] = '\0';
    for (const char *rest = authoring->last_build.build.compiler.output; *rest && limit;) {
        Path line;
        size_t length = strcspn(rest, "\n");
        str_format(line.text, PATH_SIZE, "%.*s", (int)length, rest);
        rest += length + (rest[length] != '\0');
        const char *from_name = strstr(line.text, path_name(authoring->source.text));
        if (line.text[0] != ' ' && strstr(line.text, wanted)) {
            str_append(text, size, "%s%s", text[0] ? "\n" : "", from_name ? from_name : line.text);
            limit--;
        }
    }
}

static void show_errors(App *app)
{
    char text[MESSAGE_SIZE];
    authoring_digest(&app->authoring, "error", ERRORS_SHOWN, text, sizeof text);
    messages_post(&app->messages, MESSAGE_STANDING, "%s%s",
                  text[0] ? text : app->authoring.last_build.error.message,
                  text[0] ? "\nRule > Modules and Problems has all that the compiler said." : "");
}

static void take_build(App *app, const Catalog *catalog)
{
    Authoring *authoring = &app->authoring;
    messages_dismiss(&app->messages, MESSAGE_STANDING);
    if (!authoring->last_build.is_built) {
        show_errors(app);
        return;
    }
    const CatalogEntry *entry;
    for (int i = 0; authoring->plays_next_build && catalog && (entry = catalog_entry(catalog, i));
         i++)
        if (strcmp(entry->file, authoring->last_build.build.module.text) == 0) {
            app_choose_rule(app, entry->name);
            authoring->plays_next_build = false;
            messages_post(&app->messages, MESSAGE_HINT, "Edit %s; each save changes the rule",
                          authoring->source.text);
        }
}

static void follow_rule(App *app)
{
    Rule *old = app->authoring.rule, *rule = app->frame->rule;
    if (rule == old)
        return;
    if (old && strcmp(old->name, rule->name) != 0)
        messages_post(&app->messages, MESSAGE_INFO, "The rule is now %s", rule->name);
    else if (old && !rule_is_same(old, rule))
        messages_post(&app->messages, MESSAGE_INFO, "Reloaded %s", rule->name);
    if (app->brush >= rule->states)
        app->brush = 1;
    watcher_follow(app->authoring.watcher, rule);
    app->authoring.rule = rule_retain(rule);
    rule_release(old);
}

void authoring_collect_news(App *app)
{
    follow_rule(app);
    WatcherNews news;
    if (!watcher_take_news(app->authoring.watcher, &news))
        return;
    if (news.catalog) {
        announce_newcomers(app, news.catalog);
        app_send(app, (Request){REQUEST_CATALOG, .catalog = news.catalog});
    }
    if (news.has_built) {
        app->authoring.last_build = news;
        take_build(app, news.catalog);
    }
    catalog_release(news.catalog);
}

static void work_on(App *app, Path source)
{
    app->authoring.source = source;
    app->authoring.plays_next_build = true;
    watcher_build(app->authoring.watcher, source.text);
    app_open_in_editor(app, source.text);
}

bool authoring_begin(App *app, const char *name, Error *error)
{
    Path folder = rule_path_own_folder(), source;
    if (!folder.text[0])
        return fail(error, "There is no folder for your rules; set HOME");
    if (!rule_build_check_name(name, error) ||
        (!rule_build_new_source(folder.text, name, &source, error) &&
         !file_info(source.text).exists))
        return false;
    work_on(app, source);
    return true;
}

static Path source_of(const Rule *rule)
{
    Path source = path_of(module_path(rule->module));
    source.text[strlen(source.text) - strlen(SHARED_OBJECT_SUFFIX)] = '\0';
    str_append(source.text, PATH_SIZE, ".c");
    return source;
}

bool authoring_can_edit(const App *app)
{
    return app->frame->rule && file_info(source_of(app->frame->rule).text).exists;
}

void authoring_edit(App *app)
{
    work_on(app, source_of(app->frame->rule));
}
