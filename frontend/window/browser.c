#include "frontend/window/browser.h"

#include "core/base/array.h"
#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/os/system.h"
#include "frontend/ui/list.h"
#include "frontend/ui/modal.h"
#include "frontend/ui/widgets.h"

#include <stdlib.h>

#define ROW 28.0F
#define BAR 32.0F
#define GAP 10.0F

typedef struct {
    char name[256];
    bool is_folder;
    int64_t size;
} BrowserEntry;

typedef struct {
    Ui *ui;
    const Purpose *purpose;
    char extension[16];
    bool is_saving, shows_all;
    Path folder;
    BrowserEntry *entries;
    size_t count, capacity;
    List list;
    Path to_replace; /* set while the user is being asked about it */
} Browser;

static void add_entry(void *context, const char *name)
{
    Browser *browser = context;
    if (name[0] == '.' && !browser->shows_all)
        return;
    FileInfo info = file_info(path_join(browser->folder.text, name).text);
    if (!info.exists ||
        !(info.is_folder || browser->shows_all || browser->purpose->is_listed(name)) ||
        !ARRAY_RESERVE(browser->entries, browser->capacity, browser->count + 1))
        return;
    BrowserEntry *entry = &browser->entries[browser->count++];
    *entry = (BrowserEntry){.is_folder = info.is_folder, .size = info.size};
    str_copy(entry->name, sizeof entry->name, name);
}

static int compare_entries(const void *first, const void *second)
{
    const BrowserEntry *a = first, *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : str_compare_nocase(a->name, b->name);
}

static void enter_folder(Dialog *dialog, const char *folder)
{
    Browser *browser = dialog->own;
    browser->folder = file_absolute(folder);
    browser->count = 0;
    browser->list = (List){-1, 0};
    dialog->problem.message[0] = '\0';
    folder_list(browser->folder.text, add_entry, browser, &dialog->problem);
    if (browser->count)
        qsort(browser->entries, browser->count, sizeof *browser->entries, compare_entries);
}

static Path typed_path(const Dialog *dialog)
{
    const Browser *browser = dialog->own;
    Path typed = path_of(dialog->fields[0].text);
    const char *name = str_trim(typed.text);
    if (name[0] == '~' && (name[1] == '/' || !name[1]))
        return path_join(system_folder(FOLDER_HOME).text, name + (name[1] ? 2 : 1));
    return path_join(browser->folder.text, name);
}

static void hand_over(App *app, Path path)
{
    const Purpose *purpose = ((Browser *)app->dialog.own)->purpose;
    dialog_close(app);
    purpose->take(app, path.text);
}

static void accept_for_saving(App *app, Path path)
{
    Dialog *dialog = &app->dialog;
    Browser *browser = dialog->own;
    if (!browser->purpose->is_writable(path.text))
        str_append(path.text, sizeof path.text, "%s", browser->extension);
    if (!file_info(path_folder(path.text).text).is_folder)
        error_set(&dialog->problem, "There is no folder %s", path_folder(path.text).text);
    else if (!file_info(path.text).exists)
        hand_over(app, path);
    else {
        browser->to_replace = path;
        app->ui.focus = 1; /* on Cancel, so that Enter pressed twice destroys nothing */
    }
}

static void accept(App *app)
{
    Dialog *dialog = &app->dialog;
    Browser *browser = dialog->own;
    bool has_folder =
        browser->list.selected >= 0 && browser->entries[browser->list.selected].is_folder;
    Path path = has_folder
                    ? path_join(browser->folder.text, browser->entries[browser->list.selected].name)
                    : typed_path(dialog);
    if (!has_folder && !*str_skip_space(dialog->fields[0].text)) {
        error_set(&dialog->problem, browser->is_saving ? "Type a name" : "Choose a file");
    } else if (file_info(path.text).is_folder) {
        enter_folder(dialog, path.text);
        if (!has_folder || !browser->is_saving)
            field_set(&dialog->fields[0], "");
    } else if (browser->is_saving) {
        accept_for_saving(app, path);
    } else if (file_info(path.text).exists) {
        hand_over(app, path);
    } else {
        error_set(&dialog->problem, "There is no file %s", path_name(path.text));
    }
}

static void show_location(App *app, Rect rect)
{
    Ui *ui = &app->ui;
    Dialog *dialog = &app->dialog;
    Browser *browser = dialog->own;
    if (button(ui, rect_cut_left(&rect, BAR + 4),
               (ButtonLook){"", "The folder above (Alt+Up)", .icon = ICON_UP}) ||
        ui_take_key(ui, SDLK_UP, MOD_ALT))
        enter_folder(dialog, path_folder(browser->folder.text).text);
    rect_cut_left(&rect, 6);
    if (button(ui, rect_cut_left(&rect, button_width(ui, "Home")), (ButtonLook){.label = "Home"}))
        enter_folder(dialog, system_folder(FOLDER_HOME).text);
    ButtonLook all = {"All files", "Also show hidden files, and those of any kind",
                      .is_chosen = browser->shows_all};
    if (button(ui, rect_cut_right(&rect, button_width(ui, all.label)), all)) {
        browser->shows_all = !browser->shows_all;
        enter_folder(dialog, browser->folder.text);
    }

    /* The end of a long path says more than its start. */
    rect = rect_inset(rect, 12, 0);
    const char *tail = browser->folder.text;
    while (ui_text_width(ui, FONT_BODY, tail) > rect.w - 16 && strchr(tail + 1, '/'))
        tail = strchr(tail + 1, '/');
    char text[512];
    str_format(text, sizeof text, "%s%s", tail == browser->folder.text ? "" : "…", tail);
    ui_text(ui, rect, FONT_BODY, ALIGN_LEFT, ui->theme->text, text);
}

static void draw_entry(void *context, int index, Rect row)
{
    const Browser *browser = context;
    const BrowserEntry *entry = &browser->entries[index];
    const Ui *ui = browser->ui;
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
static bool show_entries(Ui *ui, Dialog *dialog, Rect rect)
{
    Browser *browser = dialog->own;
    ListEvent event = list_show(
        ui, rect, &browser->list,
        (Rows){(int)browser->count, ROW, "Nothing of this kind here yet", draw_entry, browser});
    if (event && (!browser->entries[browser->list.selected].is_folder || !browser->is_saving))
        field_set(&dialog->fields[0], browser->entries[browser->list.selected].name);
    return event == LIST_DOUBLE_CLICKED;
}

static void show_name(Ui *ui, Dialog *dialog, Rect rect, Rect list)
{
    Browser *browser = dialog->own;
    ui_text(ui, rect_cut_left(&rect, 50), FONT_BODY, ALIGN_LEFT, ui->theme->muted, "Name");
    if (!field_edit(ui, rect, "A file's name, or a path", &dialog->fields[0]))
        return;
    dialog->problem.message[0] = '\0';
    browser->list.selected = -1;
    for (int i = 0; i < (int)browser->count; i++)
        if (str_after_nocase(browser->entries[i].name, dialog->fields[0].text)) {
            list_reveal(&browser->list, list, ROW, i);
            break;
        }
}

static void ask_to_replace(App *app)
{
    Ui *ui = &app->ui;
    Browser *browser = app->dialog.own;
    char text[400];
    str_format(text, sizeof text, "%s already exists. Saving will replace what is in it.",
               path_name(browser->to_replace.text));
    Modal modal = modal_say(ui, "Replace the file?", 380, text);
    int answer = modal_buttons(ui, modal, (const char *[]){"Replace", "Cancel"}, 2);
    if (answer != NO_ANSWER)
        ui->focus = 0;
    if (answer == 0)
        hand_over(app, browser->to_replace);
    else if (answer == 1)
        browser->to_replace.text[0] = '\0';
}

static void show_browser(App *app)
{
    Ui *ui = &app->ui;
    Dialog *dialog = &app->dialog;
    Browser *browser = dialog->own;
    bool is_asking = browser->to_replace.text[0];
    ui->is_blocked = is_asking;
    Modal modal = modal_begin(ui, browser->purpose->title, 600, 400);
    show_location(app, rect_cut_top(&modal.content, BAR));
    Rect name = rect_cut_bottom(&modal.content, BAR), list = rect_inset(modal.content, 0, GAP);
    bool is_chosen = show_entries(ui, dialog, list);
    show_name(ui, dialog, name, list);
    int answer = modal_buttons(ui, modal, (const char *[]){browser->purpose->action, "Cancel"}, 2);
    rect_cut_right(&modal.buttons, 190);
    dialog_show_problem(app, modal.buttons);
    if (!dialog->problem.message[0])
        ui_text(ui, modal.buttons, FONT_SMALL, ALIGN_LEFT, ui->theme->muted,
                browser->purpose->note);

    ui->is_blocked = false;
    if (is_asking) {
        ask_to_replace(app);
    } else if (answer == 1) {
        app->quits_after_save = false;
        dialog_close(app);
    } else if (answer == 0 || is_chosen) {
        ui->focus = 0;
        accept(app);
    }
}

static void free_entries(void *browser)
{
    free(((Browser *)browser)->entries);
}

void browser_open(App *app, const Purpose *purpose, const char *offer)
{
    Browser *browser = dialog_open_with(app, show_browser, sizeof *browser, free_entries);
    if (!browser)
        return;
    *browser = (Browser){&app->ui, purpose, .is_saving = purpose->is_writable};
    const char *path = app->frame->path.text, *dot = strrchr(offer, '.');
    str_copy(browser->extension, sizeof browser->extension,
             dot && !str_equal_nocase(dot, ".gz") ? dot : ".rle");
    enter_folder(&app->dialog, path[0] ? path_folder(path).text : ".");
    field_set(&app->dialog.fields[0], offer);
}
