/* A rule that is pasted or dropped by itself, for which loading has failed with ERROR_IS_RULE. */
#pragma once

#include "core/base/task.h"
#include "core/rule/load/module.h"

/* The first rule in a file or a text, from its "@RULE" line on, for the caller to free. One of
 * `path` and `text` is NULL. The file may also be a .table, a .tree or a zip. */
char *rule_text_read(const char *path, const char *text, Task *task);

/* The name under which rule_text_keep would keep it. False if the text holds no rule. */
bool rule_text_name(const char *text, char name[RULE_NAME_SIZE]);

/* Writes it to the user's rules folder. If another rule is kept there under that name, this fails
 * with ERROR_WOULD_LOSE unless `may_replace`. `file` is set in that case too. */
bool rule_text_keep(const char *text, bool may_replace, Path *file, Error *error);
