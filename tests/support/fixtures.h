/* What most tests need. A test's process owns these, so it need not free them. */
#pragma once

#include "core/game/game.h"
#include "tests/support/test.h"

/* Collects its warnings, a line each. */
extern Task task;
extern char warnings[4096];

#define assert_ok(result) ck_assert_msg(result, "%s", task.error.message)

/* Asserts that there is a thing, and makes it the process's own. */
void *keep(void *thing);

/* In place, as cp does. */
void copy_file(const char *from, const char *to);

/* The cells on which a rule's kernel differs from its `next`, in random blocks of each density. */
int kernel_mistakes(const Rule *rule, uint64_t random);

/* The bundled rules and those in tests/modules. */
Catalog *test_catalog(Isa isa);
Rule *test_rule(const char *name, Isa isa);
Resources *test_resources(int threads);
World *test_world(const char *rule, Grid grid, Engine engine);
static const Engine both_engines[] = {ENGINE_TILES, ENGINE_HASHLIFE};

/* The same with every choice. This one is for the caller to free. */
World *test_world_on(const char *rule, Grid grid, Engine engine, int threads, Isa isa);

Runtime *test_runtime(Limits limits);

/* An interactive game with a board from a pattern's text. */
Game *test_game(const char *pattern);
World *world_of(const Game *game);

/* A picture is rows of '.' and states, each ending in '/'; state 1 is 'X'. */
void draw_picture(World *world, int64_t x, int64_t y, const char *picture);

/* Of the bounding box. Valid until the next call. */
const char *picture_of(const World *world);
CellCounts counts_of(const World *world);
