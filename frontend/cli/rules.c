/* life rules: what the modules offer. */
#include "frontend/cli/cli.h"

#include "frontend/cli/json.h"
#include "frontend/launch/print.h"

static void print_json(const Catalog *catalog)
{
    Json json = {.stream = stdout};
    json_object(&json, NULL);
    json_array(&json, "rules");
    const CatalogEntry *entry;
    for (int i = 0; (entry = catalog_entry(catalog, i)); i++) {
        json_break(&json, 2);
        json_object(&json, NULL);
        json_string(&json, "name", entry->name);
        json_string(&json, "description", entry->description);
        json_string(&json, "module", entry->file);
        json_end(&json);
    }
    json_break(&json, 0);
    json_end(&json);
    json_end(&json);
}

static void print_list(const Catalog *catalog)
{
    const CatalogEntry *entry;
    for (int i = 0; (entry = catalog_entry(catalog, i)); i++)
        print_line(stdout, "%-22s %-18s %s", entry->name,
                   strcmp(entry->note, path_name(entry->file)) != 0 ? entry->note : "",
                   entry->is_bundled ? path_name(entry->file) : entry->file);
    const RulePath *path = catalog_path(catalog);
    printf("\nRule strings such as B36/S23 and 345/2/4 work too.\nModules and .rule files are "
           "looked for in:\n");
    for (int i = 0; i < path->count; i++)
        print_line(stdout, "  %s", path->folders[i].text);
}

bool cli_rules(Launch *launch, const char *file, Task *task)
{
    (void)file;
    Catalog *catalog = launch_scan_rules(launch, SCAN_FULLY, task);
    if (!catalog)
        return false;
    (launch->options.given[FLAG_JSON] ? print_json : print_list)(catalog);
    catalog_release(catalog);
    return true;
}
