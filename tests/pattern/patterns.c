#include "tests/pattern/patterns.h"

#include <minizip/zip.h>

Pattern pattern;

LoadOptions usual_options(void)
{
    static Catalog *catalog;
    catalog = catalog ? catalog : test_catalog(isa_best());
    return (LoadOptions){test_resources(1), catalog, .grid = {.edges = EDGES_UNSAID}};
}

bool parse_with(const char *text, LoadOptions options)
{
    pattern_free(&pattern);
    return pattern_parse("in", text, &options, &pattern, &task);
}

bool parse(const char *text)
{
    return parse_with(text, usual_options());
}

bool load_with(const char *path, LoadOptions options)
{
    pattern_free(&pattern);
    return pattern_load(path, &options, &pattern, &task);
}

bool load(const char *path)
{
    return load_with(path, usual_options());
}

void write_zip(const char *path, const char *const *members)
{
    zipFile zip = zipOpen(path, APPEND_STATUS_CREATE);
    for (; *members; members += 2) {
        zipOpenNewFileInZip(zip, members[0], NULL, NULL, 0, NULL, 0, NULL, Z_DEFLATED, 6);
        zipWriteInFileInZip(zip, members[1], (unsigned)strlen(members[1]));
    }
    ck_assert_int_eq(zipClose(zip, NULL), ZIP_OK);
}
