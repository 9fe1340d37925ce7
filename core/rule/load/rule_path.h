/* The folders in which rules are looked for, and the files in them. */
#pragma once

#include "core/os/file.h"

#include <stddef.h>

typedef enum { ISA_PORTABLE, ISA_AVX2 } Isa;

/* The best instruction set that this processor has. */
Isa isa_best(void);

enum { MAX_RULE_FOLDERS = 16 };

/* The first match wins. The last folder is the bundled one. */
typedef struct {
    Path folders[MAX_RULE_FOLDERS];
    int count;
    Path vetter; /* the program that tries users' modules; with "", they are trusted */
    Isa isa;
} RulePath;

/* `chosen` (optional), then LIFE_RULES_PATH, the user's folder and the one under `library`. */
void rule_path_init(RulePath *path, const char *chosen, const char *library);

/* Where the user's own modules go, or "". */
Path rule_path_own_folder(void);

/* The folders in which an installed Golly would keep its rules, from 0; "" past the last. They are
 * no rules folders: nothing in them is listed or watched, and no module is loaded from them. */
Path rule_path_golly_folder(int index);

typedef struct {
    char name[256];
    int folder;
    FileInfo info;
} RuleFile;

/* In the order of the search. The caller frees the items. */
typedef struct {
    RuleFile *items;
    size_t count, capacity;
    uint64_t fingerprint; /* changes when a file is added, changed or removed */
} RuleFiles;

/* All that is not hidden. A folder that does not exist is empty. False if there is no memory. */
bool rule_path_list(const RulePath *path, RuleFiles *files);

static inline Path rule_path_locate(const RulePath *path, const RuleFile *file)
{
    return path_join(path->folders[file->folder].text, file->name);
}
