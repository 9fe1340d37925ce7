#include "frontend/window/dialogs/library_filters.h"

#include "core/base/number.h"
#include "core/base/str.h"
#include "frontend/ui/picker.h"

#include <stdlib.h>

#define GAP 10.0F

static const char any_rule[] = "Any rule", any_kind[] = "Any kind";

LibraryQuery library_filters_query(const LibraryFilters *filters)
{
    return (LibraryQuery){filters->words.text, filters->rule, filters->folder, filters->kind};
}

static PickerRow row_of(const char *label, int count)
{
    PickerRow row;
    str_copy(row.label, sizeof row.label, label);
    str_copy(row.note, sizeof row.note, number_grouped(count).text);
    return row;
}

static void take_rule(void *client, int index, const char *label)
{
    LibraryFilters *filters = client;
    str_copy(filters->rule, sizeof filters->rule, index ? label : "");
    filters->has_changed = true;
}

static void take_kind(void *client, int index, const char *label)
{
    (void)label;
    LibraryFilters *filters = client;
    filters->kind = index ? index - 1 : ANY;
    filters->has_changed = true;
}

/* Each choice says how many patterns it would leave. */
static void offer_rules(LibraryFilters *filters, Dialogs *dialogs, Rect button,
                        const PatternLibrary *library, int *matches)
{
    LibraryQuery query = library_filters_query(filters);
    query.rule = "";
    int count = library_search(library, query, matches), chosen = 0;
    RuleTally *tallies = calloc((size_t)count + 1, sizeof *tallies);
    int rules = tallies ? library_tally_rules(library, matches, count, tallies) : 0;
    PickerRow *rows = calloc((size_t)rules + 1, sizeof *rows);
    for (int i = 0; rows && i <= rules; i++) {
        rows[i] = i ? row_of(tallies[i - 1].rule, tallies[i - 1].count) : row_of(any_rule, count);
        chosen = str_equal_nocase(rows[i].label, filters->rule) ? i : chosen;
    }
    free(tallies);
    if (rows)
        picker_open(dialogs, button, rows, rules + 1, chosen, take_rule, filters);
}

static void offer_kinds(LibraryFilters *filters, Dialogs *dialogs, Rect button,
                        const PatternLibrary *library, int *matches)
{
    LibraryQuery query = library_filters_query(filters);
    query.kind = ANY;
    int count = library_search(library, query, matches), tallies[PATTERN_KINDS] = {0};
    for (int i = 0; i < count; i++)
        tallies[library->items[matches[i]].kind]++;
    PickerRow *rows = calloc(PATTERN_KINDS + 1, sizeof *rows);
    if (!rows)
        return;
    rows[0] = row_of(any_kind, count);
    for (PatternKind kind = 0; kind < PATTERN_KINDS; kind++)
        rows[kind + 1] = row_of(kind_name(kind), tallies[kind]);
    picker_open(dialogs, button, rows, PATTERN_KINDS + 1, filters->kind + 1, take_kind, filters);
}

void library_filters_show(LibraryFilters *filters, Dialogs *dialogs, Rect rect,
                          const PatternLibrary *library)
{
    Ui *ui = dialogs->ui;
    float width = MIN(rect.w / 4, 160);
    Rect kind = rect_cut_right(&rect, width);
    rect_cut_right(&rect, GAP);
    Rect rule = rect_cut_right(&rect, width);
    rect_cut_right(&rect, GAP);
    filters->has_changed |=
        field_edit(ui, rect, "Search by name, author, description or apgcode", &filters->words);

    bool has_rule = filters->rule[0], has_kind = filters->kind != ANY;
    bool wants_rules = picker_button(ui, rule, has_rule ? filters->rule : any_rule, has_rule);
    bool wants_kinds = picker_button(
        ui, kind, has_kind ? kind_name((PatternKind)filters->kind) : any_kind, has_kind);
    int *matches = wants_rules || wants_kinds ? calloc(library->count + 1, sizeof *matches) : NULL;
    if (matches && wants_rules)
        offer_rules(filters, dialogs, rule, library, matches);
    else if (matches)
        offer_kinds(filters, dialogs, kind, library, matches);
    free(matches);
}
