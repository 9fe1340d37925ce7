/* Trying a user's module in a process of its own, life-vet, before this one runs any
 * of its code. That guards against mistakes. It is no sandbox. */
#pragma once

#include "core/base/task.h"
#include "core/os/whole_file.h"
#include "core/rule/load/rule_path.h"

typedef enum {
    TRIAL_LOAD = 'L',   /* load the module and read what it offers */
    TRIAL_CHECK = 'C',  /* put one of its rules through its paces */
    TRIAL_REPORT = 'R', /* check every rule that it lists, and say how each is run */
} TrialKind;

typedef struct {
    TrialKind kind;
    const char *file;
    Bytes code;         /* what the file held when it was read */
    const char *name;   /* of the family's member to check, or "" */
    const char *values; /* optional, for a report: "(R=6)", in place of the defaults */
} Trial;

enum { FIXED_VET_ARGUMENTS = 6 }; /* of life-vet, before its rules folders */

/* In a file, a verdict is one of these characters and then its text. */
enum { VERDICT_SOUND = '+', VERDICT_FAULTY = '-' };

typedef struct {
    bool is_sound;
    char text[8192]; /* the fault, or the report */
} Verdict;

/* Whether this very code has had this trial before. */
bool vet_recall(const Trial *trial, Verdict *verdict);

/* Holds the trial and remembers its verdict. False if it could not be held. */
bool vet_try(const RulePath *path, const Trial *trial, Verdict *verdict, Task *task);

/* Holds a report on code that is to replace `file`. If it is sound, it needs no further trial once
 * it is there. False if the trial could not be held. */
bool vet_successor(const RulePath *path, const char *file, Bytes code, Verdict *verdict,
                   Task *task);

/* True if the verdict, remembered or new, is sound. The error starts with the file. */
bool vet_require(const RulePath *path, const Trial *trial, Task *task);
