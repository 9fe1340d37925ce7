#include "core/search/report_csv.h"

#include "core/analysis/words.h"
#include "core/text/csv_field.h"

#include <inttypes.h>

static void write_find(Writer *writer, const Find *find, const SearchPlan *plan,
                       const ObjectNames *names, int64_t soups)
{
    const char *name = object_names_find(names, find->apgcode);
    writer_text(writer, find->apgcode);
    writer_format(writer, ",%" PRId64, find->count);
    if (name)
        csv_field_write(writer, name);
    else
        writer_text(writer, ",");
    csv_field_write(writer, words_for_object(find->example).text);
    for (int i = 0; i < HAUL_SAMPLES; i++)
        if (i < find->samples.count)
            csv_field_write(writer, search_seed(plan, find->samples.soups[i]).text);
        else
            writer_text(writer, ",");
    csv_field_write(writer, plan->spec.rule->notation);
    writer_format(writer, ",%s,%" PRId64 "\n", plan->symmetry->name, soups);
}

void report_csv_write(Writer *writer, const Report *report, const SearchPlan *plan,
                      const ObjectNames *names)
{
    writer_text(writer, "apgcode,count,name,kind");
    for (int i = 1; i <= HAUL_SAMPLES; i++)
        writer_format(writer, ",soup_%d", i);
    writer_text(writer, ",rule,symmetry,soups\n");
    for (size_t i = 0; i < report->count; i++)
        write_find(writer, &report->finds[i], plan, names, report->totals.soups);
}
