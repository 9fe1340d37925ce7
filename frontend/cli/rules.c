/* life rules: what the modules offer. */
#include "frontend/cli/cli.h"

static void print_json(const Catalog *catalog)
{
    printf("{\"rules\": [");
    const CatalogEntry *entry;
    for (int i = 0; (entry = catalog_entry(catalog, i)); i++) {
        printf("%s\n  {\"name\": ", i ? "," : "");
        cli_print_json_string(entry->name);
        printf(", \"description\": ");
        cli_print_json_string(entry->description);
        printf(", \"module\": ");
        cli_print_json_string(entry->file);
        printf("}");
    }
    printf("\n]}\n");
}

static void print_list(const Catalog *catalog)
{
    const CatalogEntry *entry;
    for (int i = 0; (entry = catalog_entry(catalog, i)); i++)
        printf("%-22s %-18s %s\n", entry->name,
               strcmp(entry->note, path_name(entry->file)) != 0 ? entry->note : "",
               entry->is_bundled ? path_name(entry->file) : entry->file);
    const RulePath *path = catalog_path(catalog);
    printf("\nRule strings such as B36/S23 and 345/2/4 work too.\nModules and .rule files are "
           "looked for in:\n");
    for (int i = 0; i < path->count; i++)
        printf("  %s\n", path->folders[i].text);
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
