#include "frontend/window/tab/saving.h"

#include "core/actions/actions.h"
#include "core/base/str.h"
#include "frontend/ui/question.h"

static const char formats[] = ".rle suits most patterns, .mc huge ones; also .cells, .lif and .gz";

static Dialog *browse(Tab *tab, const FilePurpose *purpose, const char *offer)
{
    return browser_open(tab->services, purpose, tab,
                        (BrowserStart){tab_frame(tab)->path.text, .offer = offer});
}

Dialog *saving_browse(Tab *tab, const FilePurpose *purpose, const char *ending)
{
    Path name = tab_stem(tab);
    str_append(name.text, PATH_SIZE, "%s", ending);
    return browse(tab, purpose, name.text);
}

static bool announce(void *context, Request *request)
{
    Tab *tab = context;
    Services *services = tab->services;
    const Frame *frame = tab_frame(tab);
    if (request->outcome != REQUEST_DONE)
        return false;
    const char *path =
        request->arguments[0].type == VALUE_TEXT ? request->arguments[0].text : frame->path.text;
    tab->has_been_saved = true;
    bool is_own_rule = frame->rule && module_code(frame->rule->module).data;
    messages_post(&services->messages, MESSAGE_INFO, "Saved %s%s", path,
                  is_own_rule ? ". Whoever opens it needs your rule too; \"life rules export\" "
                                "writes it for Golly"
                              : "");
    recent_update(&services->recent, services->background, path);
    return false;
}

static void save_to(void *client, const char *path)
{
    Tab *tab = client;
    action_ask(tab->session, "file.save_as", ARGS(ARG_TEXT(path)), (Then){announce, tab});
}

static const FilePurpose saving = {"Save as", "Save",
                                   formats,   pattern_is_known_name,
                                   save_to,   .is_writable = pattern_is_writable_name};

/* It offers a format that holds everything. */
static Dialog *ask_for_name(Tab *tab)
{
    const char *name = path_name(tab_frame(tab)->path.text);
    return pattern_is_complete_name(name)
               ? browse(tab, &saving, name)
               : saving_browse(tab, &saving, tab_frame(tab)->is_compact ? ".mc" : ".rle");
}

void saving_save_as(Tab *tab)
{
    ask_for_name(tab);
}

static bool take_reloaded(void *context, Request *request)
{
    Tab *tab = context;
    if (request->outcome == REQUEST_DONE) {
        tab->editor.selection = AREA_EMPTY;
        messages_post(&tab->services->messages, MESSAGE_INFO,
                      "Reloaded %s; Undo brings your version back", tab_name(tab));
    }
    return false;
}

void saving_reload(Tab *tab)
{
    action_ask(tab->session, "file.reload", NULL, (Then){take_reloaded, tab});
}

static void settle_conflict(void *client, int answer, void *about)
{
    (void)about;
    Tab *tab = client;
    if (answer == 0)
        saving_browse(tab, &saving, tab_frame(tab)->is_compact ? " copy.mc" : " copy.rle");
    else if (answer == 1)
        save_to(tab, tab_frame(tab)->path.text);
    else if (answer == 2)
        saving_reload(tab);
}

static bool take_saved_in_place(void *context, Request *request)
{
    static const Question conflict = {"The file has changed",
                                      {"Save a Copy…", "Overwrite", "Reload", "Cancel"},
                                      .take = settle_conflict};
    Tab *tab = context;
    ErrorKind cause = request->outcome == REQUEST_FAILED ? request->error.kind : ERROR_GENERAL;
    if (cause == ERROR_FILE_CHANGED) {
        question_ask(&tab->services->dialogs, &conflict, tab, NULL,
                     "Another program or tab has changed %s since you last loaded or saved it. "
                     "Overwrite loses those changes. Reload shows them in place of yours, which "
                     "Undo brings back.",
                     tab_name(tab));
        return true;
    }
    Dialog *browser = cause == ERROR_WOULD_LOSE ? ask_for_name(tab) : NULL;
    if (browser)
        error_set(&browser->problem, "%s", path_name(request->error.message));
    return browser || announce(tab, request);
}

void saving_save(Tab *tab)
{
    if (pattern_is_writable_name(tab_frame(tab)->path.text))
        action_ask(tab->session, "file.save", NULL, (Then){take_saved_in_place, tab});
    else
        saving_save_as(tab);
}

static void save_selection_to(void *client, const char *path)
{
    Tab *tab = client;
    action_ask(tab->session, "file.save_area",
               ARGS(ARG_TEXT(path), ARG_AREA(tab->editor.selection)), (Then){announce, tab});
}

void saving_save_selection(Tab *tab)
{
    static const FilePurpose purpose = {"Save the selection",
                                        "Save",
                                        formats,
                                        pattern_is_known_name,
                                        save_selection_to,
                                        .is_writable = pattern_is_writable_name};
    saving_browse(tab, &purpose, tab_frame(tab)->is_compact ? " part.mc" : " part.rle");
}
