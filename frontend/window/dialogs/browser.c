#include "frontend/window/dialogs/browser.h"

#include "core/base/number.h"
#include "core/base/str.h"
#include "core/os/system.h"
#include "frontend/ui/list.h"
#include "frontend/ui/prompt.h"
#include "frontend/ui/question.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/common/file_look.h"
#include "frontend/window/dialogs/listing.h"

#include <stdlib.h>
#include <string.h>

#define ROW 28.0F
#define BAR 32.0F
#define GAP 10.0F

typedef struct {
    Dialog dialog;
    Services *services;
    Rule *rule;
    const FilePurpose *purpose;
    char extension[16];
    bool shows_all;
    Listing listing;
    List list;
    Field name;
    Path chosen; /* while the user is being asked whether to replace it */
    FileLook look;
} Browser;

/* Finds out what is at a path: a folder to enter, or else a file. */
typedef struct {
    Path path;
    Path file; /* what it stands for if it is no folder, or "" if it can only be one */
    bool (*is_listed)(const char *name);
    bool clears_name;  /* on entering */
    bool makes_folder; /* first */

    bool is_folder, file_exists, file_has_folder;
    Listing listing;
    Error problem;
} Lookup;

static bool look(void *own, Task *task)
{
    (void)task;
    Lookup *lookup = own;
    if (lookup->makes_folder && !folder_make(lookup->path.text, &lookup->problem))
        return true;
    lookup->is_folder = !lookup->file.text[0] || file_info(lookup->path.text).is_folder;
    if (lookup->is_folder)
        listing_read(&lookup->listing, lookup->path.text, lookup->is_listed, &lookup->problem);
    lookup->file_exists = file_info(lookup->file.text).exists;
    lookup->file_has_folder = file_info(path_folder(lookup->file.text).text).is_folder;
    return true;
}

static void hand_over(Browser *browser, const char *path)
{
    dialog_close(&browser->dialog);
    browser->purpose->take(browser->dialog.client, path);
}

static void take_replacing(void *client, int answer, void *about)
{
    Browser *browser = about;
    (void)client;
    if (answer == 0)
        hand_over(browser, browser->chosen.text);
}

static void take_file(Browser *browser, const Lookup *lookup)
{
    static const Question replacing = {
        "Replace the file?", {"Replace", "Cancel"}, take_replacing, .starts_on_last = true};
    Dialog *dialog = &browser->dialog;
    const char *path = lookup->file.text;
    bool is_saving = browser->purpose->is_writable;
    if (lookup->problem.message[0]) {
        dialog->problem = lookup->problem;
    } else if (browser->purpose->wants_folder) {
        error_set(&dialog->problem, "There is no folder %s", path_name(path));
    } else if (is_saving && !lookup->file_has_folder) {
        error_set(&dialog->problem, "There is no folder %s", path_folder(path).text);
    } else if (is_saving && lookup->file_exists) {
        browser->chosen = lookup->file;
        question_ask(dialog->dialogs, &replacing, dialog->client, browser,
                     "%s already exists. Saving will replace what is in it.", path_name(path));
    } else if (is_saving || lookup->file_exists) {
        hand_over(browser, path);
    } else {
        error_set(&dialog->problem, "There is no file %s", path_name(path));
    }
}

static void arrive(void *own, void *client)
{
    Lookup *lookup = own;
    Browser *browser = client;
    if (!lookup->is_folder) {
        take_file(browser, lookup);
        return;
    }
    free(browser->listing.entries);
    browser->listing = lookup->listing;
    lookup->listing.entries = NULL;
    browser->list = (List){-1, 0};
    if (lookup->problem.message[0])
        browser->dialog.problem = lookup->problem;
    if (lookup->clears_name)
        field_set(&browser->name, "");
}

static void free_lookup(void *lookup)
{
    free(((Lookup *)lookup)->listing.entries);
}

static void go(Browser *browser, Lookup lookup)
{
    static const JobKind kind = {sizeof(Lookup), look, arrive, free_lookup, .is_awaited = true};
    lookup.is_listed = browser->shows_all ? NULL : browser->purpose->is_listed;
    browser->dialog.problem.message[0] = '\0';
    background_forget(browser->services->background, browser);
    file_look_clear(&browser->look, browser->services); /* a slow preview would go first */
    background_post(browser->services->background, &kind, &lookup, browser);
}

static void enter_folder(Browser *browser, Path folder)
{
    go(browser, (Lookup){.path = folder});
}

static Path typed_path(const Browser *browser)
{
    Path typed = path_of(browser->name.text);
    const char *name = str_trim(typed.text);
    if (name[0] == '~' && (name[1] == '/' || !name[1]))
        return path_join(system_folder(FOLDER_HOME).text, name + (name[1] ? 2 : 1));
    return path_join(browser->listing.folder.text, name);
}

static void accept(Browser *browser)
{
    const Listing *listing = &browser->listing;
    const FilePurpose *purpose = browser->purpose;
    int selected = browser->list.selected;
    if (selected >= 0 && listing->entries[selected].is_folder) {
        go(browser, (Lookup){path_join(listing->folder.text, listing->entries[selected].name),
                             .clears_name = !purpose->is_writable});
    } else if (!*str_skip_space(browser->name.text) && purpose->wants_folder) {
        hand_over(browser, listing->folder.text);
    } else if (!*str_skip_space(browser->name.text)) {
        error_set(&browser->dialog.problem, purpose->is_writable ? "Type a name" : "Choose a file");
    } else {
        Path path = typed_path(browser), file = path;
        if (purpose->is_writable && !purpose->is_writable(file.text))
            str_append(file.text, sizeof file.text, "%s", browser->extension);
        go(browser, (Lookup){path, file, .clears_name = true});
    }
}

static bool make_folder(void *client, const char *name, Error *problem)
{
    Browser *browser = client;
    if (!*name || name[strspn(name, ".")] == '\0' || strpbrk(name, "/\\"))
        return fail(problem, "Type a name, without a slash");
    go(browser, (Lookup){path_join(browser->listing.folder.text, name), .makes_folder = true});
    return true;
}

static void show_new_folder(Browser *browser, Rect *bar)
{
    static const Prompt prompt = {"New folder", "It is made in the folder that is on show.", "Name",
                                  "Create", make_folder};
    Ui *ui = browser->dialog.ui;
    ButtonLook look = {"New Folder", .tip = "Make a folder here (Ctrl+Shift+N)"};
    rect_cut_right(bar, 6);
    if (button(ui, rect_cut_right(bar, button_width(ui, look.label)), look) ||
        ui_take_shortcut(ui, "Ctrl+Shift+N"))
        prompt_open(browser->dialog.dialogs, &prompt, browser, "", "");
}

static void show_location(Browser *browser, Rect rect)
{
    Ui *ui = browser->dialog.ui;
    const Path *folder = &browser->listing.folder;
    if (button(ui, rect_cut_left(&rect, BAR + 4),
               (ButtonLook){"", "The folder above (Alt+Up)", .icon = ICON_UP}) ||
        ui_take_key(ui, SDLK_UP, MOD_ALT))
        enter_folder(browser, path_folder(folder->text));
    rect_cut_left(&rect, 6);
    if (button(ui, rect_cut_left(&rect, button_width(ui, "Home")), (ButtonLook){.label = "Home"}))
        enter_folder(browser, system_folder(FOLDER_HOME));
    ButtonLook all = {"All files", "Also show hidden files, and those of any kind",
                      .is_chosen = browser->shows_all};
    if (button(ui, rect_cut_right(&rect, button_width(ui, all.label)), all)) {
        browser->shows_all = !browser->shows_all;
        enter_folder(browser, *folder);
    }
    if (browser->purpose->is_writable)
        show_new_folder(browser, &rect);

    /* The end of a long path says more than its start. */
    rect = rect_inset(rect, 12, 0);
    const char *tail = folder->text;
    while (ui_text_width(ui, FONT_BODY, tail) > rect.w - 16 && strchr(tail + 1, '/'))
        tail = strchr(tail + 1, '/');
    char text[512];
    str_format(text, sizeof text, "%s%s", tail == folder->text ? "" : "…", tail);
    ui_text(ui, rect, FONT_BODY, ALIGN_LEFT, ui->theme->text, text);
}

static void draw_entry(void *context, int index, Rect row)
{
    const Browser *browser = context;
    const ListingEntry *entry = &browser->listing.entries[index];
    const Ui *ui = browser->dialog.ui;
    icon_draw(&ui->painter, entry->is_folder ? ICON_FOLDER : ICON_FILE,
              (Point){row.x + 16, row.y + ROW / 2},
              entry->is_folder ? ui->theme->accent : ui->theme->muted);
    rect_cut_left(&row, 32);
    rect_cut_right(&row, 12);
    char size[48];
    str_format(size, sizeof size, "%s kB", number_grouped((Count)(entry->size + 999) / 1000).text);
    ui_text(ui, rect_cut_right(&row, 90), FONT_SMALL, ALIGN_RIGHT, ui->theme->muted,
            entry->is_folder ? "" : size);
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, ui->theme->text, entry->name);
}

/* True if an entry was double-clicked. While saving, picking a folder leaves the name as typed. */
static bool show_entries(Browser *browser, Rect rect)
{
    const Listing *listing = &browser->listing;
    const char *if_empty = listing->folder.text[0] ? "Nothing of this kind here yet" : "Reading…";
    ListEvent event = list_show(browser->dialog.ui, rect, &browser->list,
                                (Rows){(int)listing->count, ROW, if_empty, draw_entry, browser});
    const ListingEntry *entry = event ? &listing->entries[browser->list.selected] : NULL;
    if (entry && !browser->purpose->wants_folder &&
        (!entry->is_folder || !browser->purpose->is_writable))
        field_set(&browser->name, entry->name);
    return event == LIST_DOUBLE_CLICKED;
}

static void show_name(Browser *browser, Rect rect, Rect list)
{
    Ui *ui = browser->dialog.ui;
    ui_text(ui, rect_cut_left(&rect, 50), FONT_BODY, ALIGN_LEFT, ui->theme->muted, "Name");
    if (!field_edit(ui, rect, "A name, or a path", &browser->name))
        return;
    browser->dialog.problem.message[0] = '\0';
    browser->list.selected = -1;
    for (int i = 0; i < (int)browser->listing.count; i++)
        if (str_after_nocase(browser->listing.entries[i].name, browser->name.text)) {
            list_reveal(&browser->list, list, ROW, i);
            break;
        }
}

static bool has_preview(const FilePurpose *purpose)
{
    return !purpose->is_writable && !purpose->wants_folder;
}

/* Of the file that is named, whether by a click or by typing. */
static void show_preview(Browser *browser, Rect rect)
{
    const Listing *listing = &browser->listing;
    Path path = {""};
    for (size_t i = 0; i < listing->count; i++)
        if (!listing->entries[i].is_folder && !strcmp(listing->entries[i].name, browser->name.text))
            path = path_join(listing->folder.text, browser->name.text);
    file_look_at(&browser->look, path.text, file_look_large(browser->services, browser->rule));
    file_look_show(&browser->look, browser->services, rect);
}

/* Where a folder is wanted, the first button opens the one that is picked or typed, if any is. */
static const char *action_of(const Browser *browser)
{
    int selected = browser->list.selected;
    bool opens =
        browser->name.text[0] || (selected >= 0 && browser->listing.entries[selected].is_folder);
    return browser->purpose->wants_folder && opens ? "Open" : browser->purpose->action;
}

static void show(Dialog *dialog)
{
    Browser *browser = (Browser *)dialog;
    Ui *ui = dialog->ui;
    bool is_wide = has_preview(browser->purpose);
    Modal modal =
        modal_begin(ui, browser->purpose->title, is_wide ? 800 : 600, is_wide ? 480 : 400);
    show_location(browser, rect_cut_top(&modal.content, BAR));
    Rect name = rect_cut_bottom(&modal.content, BAR), list = rect_inset(modal.content, 0, GAP);
    if (is_wide) {
        show_preview(browser, rect_cut_right(&list, (float)(int)(list.w * 0.36F)));
        rect_cut_right(&list, GAP + 6);
    }
    bool is_chosen = show_entries(browser, list);
    show_name(browser, name, list);

    int answer = modal_buttons(ui, modal, (const char *[]){action_of(browser), "Cancel"}, 2);
    rect_cut_right(&modal.buttons, 190);
    dialog_show_problem(dialog, modal.buttons);
    if (!dialog->problem.message[0])
        ui_text(ui, modal.buttons, FONT_SMALL, ALIGN_LEFT, ui->theme->muted,
                browser->purpose->note);
    if (answer == 1) {
        dialog_close(dialog);
    } else if (answer == 0 || is_chosen) {
        ui->focus = 0;
        accept(browser);
    }
}

static void clean_up(Dialog *dialog)
{
    Browser *browser = (Browser *)dialog;
    background_forget(browser->services->background, browser);
    file_look_clear(&browser->look, browser->services);
    rule_release(browser->rule);
    free(browser->listing.entries);
}

Dialog *browser_open(Services *services, const FilePurpose *purpose, void *client,
                     BrowserStart start)
{
    static const DialogKind kind = {sizeof(Browser), show, clean_up};
    Browser *browser = dialog_open(&services->dialogs, &kind, client);
    if (!browser)
        return NULL;
    browser->services = services;
    browser->rule = start.rule ? rule_retain(start.rule) : NULL;
    browser->purpose = purpose;
    browser->list.selected = -1;
    const char *dot = strrchr(start.offer, '.');
    str_copy(browser->extension, sizeof browser->extension,
             dot && !str_equal_nocase(dot, ".gz") ? dot : ".rle");
    field_set(&browser->name, start.offer);
    enter_folder(browser, path_folder(start.near));
    return &browser->dialog;
}
