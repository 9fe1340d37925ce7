#include "core/pattern/library_search.h"

#include "core/base/str.h"
#include "core/text/words.h"

#include <stdlib.h>

/* Lower is better. */
enum { NAMED_SO, STARTS_SO, IN_NAME, ANYWHERE, NOWHERE };

static bool passes_filters(const PatternLibrary *library, const LibraryItem *item,
                           LibraryQuery query)
{
    return (query.folder == ANY ||
            (item->folder >= query.folder && item->folder < library->folders[query.folder].end)) &&
           (query.kind == ANY || (int)item->kind == query.kind) &&
           (!*query.rule || str_equal_nocase(item->summary.rule, query.rule));
}

static int rank(const LibraryItem *item, const char *words)
{
    const Summary *about = &item->summary;
    const char *after = str_after_nocase(about->name, words);
    if (!*words || str_same_name(about->name, words) || (after && *after == '.') ||
        strcmp(about->apgcode, words) == 0)
        return NAMED_SO;
    if (words_are_in(about->name, words))
        return after ? STARTS_SO : IN_NAME;
    char all[sizeof *about + 256];
    str_format(all, sizeof all, "%s %s %s %s %s %s", about->name, path_name(item->path),
               about->author, about->rule, about->apgcode, about->description);
    return words_are_in(all, words) ? ANYWHERE : NOWHERE;
}

static int compare_numbers(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Rank and index make one number for the sorting. */
int library_search(const PatternLibrary *library, LibraryQuery query, int *matches)
{
    char typed[256];
    str_copy(typed, sizeof typed, query.words);
    const char *words = str_trim(typed);
    int count = 0, total = (int)library->count;
    for (int i = 0; i < total; i++) {
        const LibraryItem *item = &library->items[i];
        int place = passes_filters(library, item, query) ? rank(item, words) : NOWHERE;
        if (place != NOWHERE)
            matches[count++] = place * total + i;
    }
    qsort(matches, (size_t)count, sizeof *matches, compare_numbers);
    for (int i = 0; i < count; i++)
        matches[i] %= total;
    return count;
}

static int compare_rules(const void *a, const void *b)
{
    return str_compare_nocase(((const RuleTally *)a)->rule, ((const RuleTally *)b)->rule);
}

static int compare_tallies(const void *first, const void *second)
{
    const RuleTally *a = first, *b = second;
    return a->count != b->count ? b->count - a->count : compare_rules(a, b);
}

int library_tally_rules(const PatternLibrary *library, const int *matches, int count,
                        RuleTally *tallies)
{
    for (int i = 0; i < count; i++)
        tallies[i] = (RuleTally){library->items[matches[i]].summary.rule, 1};
    qsort(tallies, (size_t)count, sizeof *tallies, compare_rules);
    int rules = 0;
    for (int i = 0; i < count; i++)
        if (rules && compare_rules(&tallies[rules - 1], &tallies[i]) == 0)
            tallies[rules - 1].count++;
        else if (*tallies[i].rule)
            tallies[rules++] = tallies[i];
    qsort(tallies, (size_t)rules, sizeof *tallies, compare_tallies);
    return rules;
}
