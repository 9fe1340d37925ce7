/* The file browser behind Load and Save As. */
#include "app.h"

#include "array.h"
#include "basics.h"
#include "document.h"
#include "modal.h"
#include "str.h"
#include "system.h"
#include "widgets.h"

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
    bool is_saving, shows_all;
    Path folder;
    BrowserEntry *entries;
    size_t count, capacity;
    int selected; /* or -1 */
    float scroll;
    Path to_replace; /* set while the user is being asked about it */
} Browser;

static void add_entry(void *context, const char *name)
{
    Browser *browser = context;
    if (name[0] == '.' && !browser->shows_all)
        return;
    FileInfo info = file_info(path_join(browser->folder.text, name).text);
    if (!info.exists || !(info.is_folder || browser->shows_all || pattern_is_known_name(name)) ||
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
                                        : str_compare(a->name, b->name);
}

static void enter_folder(Dialog *dialog, const char *folder)
{
    Browser *browser = dialog->own;
    browser->folder = file_absolute(folder);
    browser->count = 0;
    browser->selected = -1;
    browser->scroll = 0;
    dialog->problem.message[0] = '\0';
    folder_list(browser->folder.text, add_entry, browser, &dialog->problem);
    if (browser->count)
        qsort(browser->entries, browser->count, sizeof *browser->entries, compare_entries);
}

static void scroll_to(Browser *browser, int index, float height)
{
    browser->scroll = CLAMP(browser->scroll, (float)(index + 1) * ROW - height, (float)index * ROW);
}

/* While saving, picking a folder leaves the name that has been typed. */
static void select_entry(Dialog *dialog, int index, float height)
{
    Browser *browser = dialog->own;
    browser->selected = index;
    scroll_to(browser, index, height);
    if (!browser->entries[index].is_folder || !browser->is_saving)
        field_set(&dialog->fields[0], browser->entries[index].name);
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

static void save_to(App *app, Path path)
{
    dialog_close(app);
    app_send(app, (Request){REQUEST_SAVE, .text = path.text});
}

static const char *usual_extension(const App *app)
{
    return app->frame->engine == ENGINE_HASHLIFE ? ".mc" : ".rle";
}

static void accept_for_saving(App *app, Path path)
{
    Dialog *dialog = &app->dialog;
    if (!pattern_is_writable_name(path.text))
        str_append(path.text, sizeof path.text, "%s", usual_extension(app));
    if (!file_info(path_folder(path.text).text).is_folder)
        error_set(&dialog->problem, "There is no folder %s", path_folder(path.text).text);
    else if (!file_info(path.text).exists)
        save_to(app, path);
    else {
        ((Browser *)dialog->own)->to_replace = path;
        app->ui.focus = 1; /* on Cancel, so that Enter pressed twice destroys nothing */
    }
}

static void accept(App *app)
{
    Dialog *dialog = &app->dialog;
    Browser *browser = dialog->own;
    bool has_folder = browser->selected >= 0 && browser->entries[browser->selected].is_folder;
    Path path = has_folder
                    ? path_join(browser->folder.text, browser->entries[browser->selected].name)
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
        dialog_close(app);
        document_open(app, REQUEST_LOAD, path.text);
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

static void draw_entry(Ui *ui, Rect row, const BrowserEntry *entry)
{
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

static void take_arrows(Ui *ui, Dialog *dialog, float height)
{
    Browser *browser = dialog->own;
    int step =
        ui_take_key(ui, SDLK_DOWN, 0) - ui_take_key(ui, SDLK_UP, 0) +
        (int)(height / ROW) * (ui_take_key(ui, SDLK_PAGEDOWN, 0) - ui_take_key(ui, SDLK_PAGEUP, 0));
    if (step && browser->count)
        select_entry(dialog, CLAMP(browser->selected + step, 0, (int)browser->count - 1), height);
}

/* True if an entry was double-clicked. */
static bool show_entries(Ui *ui, Dialog *dialog, Rect rect)
{
    Browser *browser = dialog->own;
    ui_well(ui, rect, false);
    if (!browser->count)
        ui_text(ui, rect, FONT_BODY, ALIGN_CENTER, ui->theme->muted, "No patterns in this folder");
    Rect view = rect_inset(rect, 4, 4);
    take_arrows(ui, dialog, view.h);
    scroller(ui, "files", view, (float)browser->count * ROW, &browser->scroll);
    rect_cut_right(&view, (float)browser->count * ROW > view.h ? 12 : 0);

    bool is_chosen = false;
    Painter whole = ui->painter;
    ui->painter = paint_within(&whole, view);
    for (int i = (int)(browser->scroll / ROW);
         i < (int)browser->count && (float)i * ROW < browser->scroll + view.h; i++) {
        Rect row = {view.x, view.y + (float)i * ROW - browser->scroll, view.w, ROW};
        bool is_hovered = ui_is_over(ui, view) && ui_is_over(ui, row) && !ui->held;
        if (is_hovered && ui_take(ui, INPUT_PRESS)) {
            is_chosen = browser->selected == i && ui->input.clicks > 1;
            select_entry(dialog, i, view.h);
        }
        if (is_hovered || browser->selected == i)
            paint_round(&ui->painter, row, 4,
                        browser->selected == i ? ui->theme->chosen : ui->theme->control);
        draw_entry(ui, row, &browser->entries[i]);
    }
    ui->painter = whole;
    return is_chosen;
}

static void show_name(Ui *ui, Dialog *dialog, Rect rect, float list_height)
{
    Browser *browser = dialog->own;
    ui_text(ui, rect_cut_left(&rect, 50), FONT_BODY, ALIGN_LEFT, ui->theme->muted, "Name");
    if (!field_edit(ui, rect, "A file's name, or a path", &dialog->fields[0]))
        return;
    dialog->problem.message[0] = '\0';
    browser->selected = -1;
    for (int i = 0; i < (int)browser->count; i++)
        if (str_after(browser->entries[i].name, dialog->fields[0].text)) {
            scroll_to(browser, i, list_height);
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
        save_to(app, browser->to_replace);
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
    Modal modal = modal_begin(ui, browser->is_saving ? "Save as" : "Load a pattern", 600, 400);
    show_location(app, rect_cut_top(&modal.content, BAR));
    Rect name = rect_cut_bottom(&modal.content, BAR), list = rect_inset(modal.content, 0, GAP);
    bool is_chosen = show_entries(ui, dialog, list);
    show_name(ui, dialog, name, list.h - 8);
    int answer = modal_buttons(ui, modal,
                               (const char *[]){browser->is_saving ? "Save" : "Load", "Cancel"}, 2);
    rect_cut_right(&modal.buttons, 190);
    dialog_show_problem(app, modal.buttons);
    if (browser->is_saving && !dialog->problem.message[0])
        ui_text(ui, modal.buttons, FONT_SMALL, ALIGN_LEFT, ui->theme->muted,
                ".rle suits most patterns, .mc huge ones; also .cells, .lif and .gz");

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

static Browser *open_browser(App *app)
{
    Browser *browser = dialog_open_with(app, show_browser, sizeof *browser, free_entries);
    const char *path = app->frame->path.text;
    if (browser)
        enter_folder(&app->dialog, path[0] ? path_folder(path).text : ".");
    return browser;
}

void dialog_open_load(App *app)
{
    open_browser(app);
}

/* It offers a format that holds everything. */
void dialog_open_save_as(App *app)
{
    Browser *browser = open_browser(app);
    if (!browser)
        return;
    browser->is_saving = true;
    Path offer = path_of(document_name(app));
    if (!pattern_is_complete_name(offer.text)) {
        if (str_ends_with(offer.text, ".gz"))
            *strrchr(offer.text, '.') = '\0';
        if (pattern_is_known_name(offer.text))
            *strrchr(offer.text, '.') = '\0';
        str_append(offer.text, PATH_SIZE, "%s", usual_extension(app));
    }
    field_set(&app->dialog.fields[0], offer.text);
}
