#include "core/pattern/skim.h"

#include "core/base/str.h"
#include "core/pattern/format.h"
#include "core/pattern/package.h"

#include <stdlib.h>

enum { HEAD_SIZE = 8192, MAX_SKIMMED_ZIP = 1 << 20 };

/* In a zip that is small enough to be worth opening, that of its first pattern. May be NULL. */
static char *read_head(const char *path, int64_t size)
{
    if (!size || (size > MAX_SKIMMED_ZIP && !format_of_name(path)))
        return NULL;
    Task task = {0};
    Package package;
    char *head = NULL;
    bool is_whole;
    if (package_open(&package, path, NULL, &task) && !package.is_pixels &&
        (!package.zip || package.count))
        head = reader_take_start(
            package_stream(&package, package.zip ? package.members[0] : 0, &task.error), HEAD_SIZE,
            &is_whole, &task.error);
    package_close(&package);
    return head;
}

Summary skim_file(const char *path, int64_t size, const Catalog *catalog)
{
    Summary summary = {0};
    char *head = read_head(path, size);
    for (const char *line = head; line && *line && !outline_is_fence(line); line = line_next(line))
        summary_take_line(&summary, line);
    free(head);
    if (!summary.name[0])
        str_copy(summary.name, sizeof summary.name, path_name(path));

    char rule[sizeof summary.rule];
    str_format(rule, sizeof rule, "%.*s", (int)strcspn(summary.rule, "("), summary.rule);
    catalog_spell(catalog, rule[0] ? str_trim(rule) : DEFAULT_RULE, summary.rule,
                  sizeof summary.rule);
    return summary;
}
