/* A rule in one of Golly's formats that is in no rules folder. It is data, and never code. */
#pragma once

#include "core/rule/load/module.h"

typedef enum { SOURCE_RULE, SOURCE_TABLE, SOURCE_TREE, SOURCE_COLORS, SOURCE_KINDS } SourceKind;

typedef struct {
    char name[RULE_NAME_SIZE];
    char *texts[SOURCE_KINDS]; /* of NAME.rule; or of NAME.table or NAME.tree, and NAME.colors */
} RuleSource;

/* By the end of a file's name. SOURCE_KINDS for any other file. */
SourceKind rule_source_kind(const char *file);

/* Sets *text, for the caller to free, if the place has a file of this name in any case. */
typedef bool FileFinder(const void *place, const char *file, char **text, Error *error);

/* The path of the file with this name, in any case, in a folder; or "". */
Path rule_source_locate(const char *folder, const char *file);

/* The finder for a place that is the path of a folder. */
FileFinder rule_source_in_folder;

/* False on failure. A place that lacks the rule leaves the source empty. Free it in any case. */
bool rule_source_find(RuleSource *source, const char *name, FileFinder *find, const void *place,
                      Error *error);
bool rule_source_is_empty(const RuleSource *source);
void rule_source_free(RuleSource *source);

/* The text that it has for a file of this name, or NULL. */
const char *rule_source_file(const RuleSource *source, const char *file);

/* As one .rule text that starts with "@RULE name" and ends each line in LF. The caller frees it. */
char *rule_source_join(const RuleSource *source, Error *error);

/* Reads and decodes one such file. The caller frees it. */
char *rule_source_read(const char *path, Error *error);

/* What follows the keyword, if a line is "@RULE name". The line may be indented. */
const char *rule_source_heading(const char *line);

/* Whether a line is the "@TABLE" or "@TREE" with which the transitions start. */
bool rule_source_starts_body(const char *line);
