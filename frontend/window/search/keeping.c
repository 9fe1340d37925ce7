#include "frontend/window/search/keeping.h"

#include "core/analysis/cells_text.h"
#include "core/analysis/words.h"
#include "core/base/str.h"
#include "core/os/whole_file.h"
#include "core/pattern/pattern_library.h"
#include "core/search/report_csv.h"
#include "frontend/window/dialogs/browser.h"

#include <stdlib.h>

enum { MAX_CSV_BYTES = 256 << 20 };

static char *unless_failed(const SearchTab *tab, char *text, const Error *error)
{
    if (!text)
        messages_post(&tab->services->messages, MESSAGE_ERROR, "%s", error->message);
    return text;
}

char *keeping_text_of_find(const SearchTab *tab, const Find *find)
{
    const SearchPlan *plan = search_tab_plan(tab);
    const char *name = object_names_find(&tab->names, find->apgcode);
    char sentence[SEED_SIZE + 160];
    str_format(sentence, sizeof sentence, "%s. It comes from the soup %s, with the symmetry %s.",
               words_for_object(find->example).text, search_seed(plan, find->samples.soups[0]).text,
               plan->symmetry->name);
    Task task = {0};
    char *text = cells_text(find->example->phases, plan->spec, find->phase,
                            name ? name : words_for_object(find->example).text,
                            (const char *[]){sentence, find->apgcode, NULL}, &task);
    return unless_failed(tab, text, &task.error);
}

char *keeping_text_of_soup(const SearchTab *tab, int64_t soup)
{
    const SearchPlan *plan = search_tab_plan(tab);
    Task task = {0};
    char *text = seeded_soup_text(search_seed(plan, soup).text, plan->symmetry, plan->spec, &task);
    return unless_failed(tab, text, &task.error);
}

void keeping_copy(const SearchTab *tab, const Find *find)
{
    char *text = keeping_text_of_find(tab, find);
    if (text)
        services_copy(tab->services, text, "it as RLE");
    free(text);
}

/* Its client is the messages, so that it is done even if its tab is closed. */
typedef struct {
    char *text;
    Path path;
    const char *news; /* what to say before the path, or NULL if it has failed */
    Error error;
} WriteJob;

static void tell(void *context, void *messages)
{
    const WriteJob *job = context;
    if (job->news)
        messages_post(messages, MESSAGE_INFO, "%s %s", job->news, job->path.text);
    else
        messages_post(messages, MESSAGE_ERROR, "%s", job->error.message);
}

static void drop_text(void *job)
{
    free(((WriteJob *)job)->text);
}

static void post(const SearchTab *tab, const JobKind *kind, WriteJob job)
{
    Messages *messages = &tab->services->messages;
    if (job.text && !background_post(tab->services->background, kind, &job, messages)) {
        messages_post(messages, MESSAGE_ERROR, "There is no memory to write %s", job.path.text);
        drop_text(&job);
    }
}

static bool write_in_library(void *context, Task *task)
{
    (void)task;
    WriteJob *job = context;
    Path folder = pattern_library_own_folder(), path = path_join(folder.text, job->path.text);
    if (!folder.text[0])
        error_set(&job->error, "There is no folder for your patterns, as there is no home folder");
    else if (file_info(path.text).exists)
        job->news = "It is in your library already, as";
    else if (whole_file_replace(path.text, job->text, &job->error))
        job->news = "Added to your library, as";
    return true;
}

/* The hash keeps apart what the rest of the name does not: long codes, and rules that differ in
 * signs that a file's name cannot have. */
static Path file_name_for(const Find *find, const Rule *rule)
{
    Path name;
    str_format(name.text, sizeof name.text, "%.40s-%.60s", rule->name, find->apgcode);
    for (char *at = name.text; (at = strpbrk(at, "/\\:*?\"<>|. "));)
        *at = '_';
    str_append(
        name.text, sizeof name.text, "-%04x.rle",
        (unsigned)(str_hash_more(str_hash(rule->notation), find->apgcode, strlen(find->apgcode)) >>
                   48));
    return name;
}

void keeping_add_to_library(const SearchTab *tab, const Find *find)
{
    static const JobKind kind = {sizeof(WriteJob), write_in_library, tell, .clean_up = drop_text};
    post(tab, &kind,
         (WriteJob){keeping_text_of_find(tab, find),
                    .path = file_name_for(find, search_tab_plan(tab)->spec.rule)});
}

static bool write_table(void *context, Task *task)
{
    (void)task;
    WriteJob *job = context;
    Writer *writer = writer_open(job->path.text, &job->error);
    if (writer)
        writer_text(writer, job->text);
    if (writer && writer_close(writer, true, &job->error))
        job->news = "Exported";
    return true;
}

static void export_to(void *client, const char *path)
{
    static const JobKind kind = {sizeof(WriteJob), write_table, tell, .clean_up = drop_text};
    SearchTab *tab = client;
    Error error;
    Writer *writer = writer_to_memory(MAX_CSV_BYTES, &error);
    if (writer)
        report_csv_write(writer, &tab->report, search_tab_plan(tab), &tab->names);
    char *text = unless_failed(tab, writer ? writer_take_text(writer, true, &error) : NULL, &error);
    post(tab, &kind, (WriteJob){text, .path = path_of(path)});
}

static bool is_csv(const char *name)
{
    return str_ends_with_nocase(name, ".csv");
}

void keeping_export(SearchTab *tab)
{
    static const FilePurpose purpose = {"Export the census",
                                        "Export",
                                        "A row for each kind of object, with soups that made it",
                                        is_csv,
                                        export_to,
                                        .is_writable = is_csv};
    browser_open(tab->services, &purpose, tab, (BrowserStart){"", .offer = "census.csv"});
}
