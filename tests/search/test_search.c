#include "core/analysis/identify.h"
#include "core/base/str.h"
#include "core/search/search.h"
#include "tests/support/fixtures.h"

#include <stdlib.h>

static SearchPlan plan_for(const char *rule, const char *symmetry)
{
    return (SearchPlan){{test_resources(1), .rule = test_rule(rule, isa_best())},
                        "test_",
                        soup_symmetry_find(symmetry, &task.error)};
}

static Search *search_of(SearchPlan plan)
{
    Search *search = search_new(&plan, &task.error);
    assert_ok(search);
    return search;
}

static void finish(Search *search, int64_t soups, int threads)
{
    assert_ok(search_start(search, soups, false, threads, &task.error));
    while (!search_wait(search, 1))
        continue;
    assert_ok(search_is_fine(search, &task.error));
}

/* All that a haul says. */
static const char *text_of(const Haul *haul, Search *search)
{
    enum { SIZE = 1 << 16 };
    char *text = keep(calloc(1, SIZE));
    Report report = {0};
    assert_ok(search ? search_report(search, &report, &task.error)
                     : haul_report(haul, &report, &task.error));
    haul_sort(&report);
    const Totals *totals = &report.totals;
    str_append(text, SIZE, "%d soups, %d unsettled\n", (int)totals->soups, (int)totals->unsettled);
    for (int i = 0; i < totals->longest_count; i++)
        str_append(text, SIZE, "%d lasts %d\n", (int)totals->longest[i].soup,
                   (int)totals->longest[i].generation);
    for (const Find *find = report.finds; find < report.finds + report.count; find++) {
        str_append(text, SIZE, "\n%d %s in", (int)find->count, find->apgcode);
        for (int i = 0; i < find->samples.count; i++)
            str_append(text, SIZE, " %d", (int)find->samples.soups[i]);
    }
    free(report.finds);
    return text;
}

static void identify_into(Haul *haul, const SearchPlan *plan)
{
    Cells soup = {0};
    assert_ok(seeded_soup(&soup, search_seed(plan, haul->totals.soups).text, plan->symmetry,
                          plan->spec.grid, &task.error));
    World *world = cells_to_world(&soup, plan->spec, 0, &task.error);
    Identity *identity = identify_world(world, IDENTIFY_GENERATIONS, DEPTH_CENSUS, &task);
    assert_ok(identity);
    struct Catch catches[100];
    Yield yield = {identity->kind != IS_UNKNOWN, identity->generation, catches,
                   .count = identity->census.count};
    ck_assert_uint_le(yield.count, LENGTH(catches));
    for (size_t i = 0; i < yield.count; i++)
        catches[i] = (struct Catch){
            haul_enter(haul, &identity->census.rows[i], haul->totals.soups, 0, &task.error),
            identity->census.rows[i].count};
    haul_add(haul, &yield);
    identity_free(identity);
    world_free(world);
    cells_free(&soup);
}

static const struct {
    const char *rule, *symmetry;
    int soups, side;
    const char *sign_of_life;
} hauls[] = {
    {"Life", "C1", 40, 0, "xq4_153"},      {"Life", "D8_1", 12, 0, "xp2_7"},
    {"B2-a/S12", "C1", 40, 0, " xq"},      {"B2/S34H", "C2_4", 30, 0, " xp"},
    {"QuadLife", "C1", 6, 0, "xs4_33"},    {"23/3/3", "C1", 20, 0, "xs4_33"},
    {"LifeHistory", "C1", 5, 0, "xs4_33"}, {"R2,C2,S6-9,B7-8", "C1", 6, 0, " x"},
    {"Life", "C1", 4, 24, "xs4_33"},
};

TEST_EACH(a_search_finds_what_identify_does_soup_by_soup, LENGTH(hauls))
{
    SearchPlan plan = plan_for(hauls[_i].rule, hauls[_i].symmetry);
    plan.spec.grid = (Grid){hauls[_i].side, hauls[_i].side, .wraps = hauls[_i].side};
    Search *search = search_of(plan);
    finish(search, hauls[_i].soups, 2);
    Haul haul = {.budget = &plan.spec.resources->budget};
    while (haul.totals.soups < hauls[_i].soups)
        identify_into(&haul, &plan);
    ck_assert_str_eq(text_of(NULL, search), text_of(&haul, NULL));
    assert_contains(text_of(NULL, search), hauls[_i].sign_of_life);
    haul_free(&haul);
    search_free(search);
}

/* A ship dies between two lines just after the population has been steady for a long while. */
TEST(what_has_died_joins_no_objects)
{
    SearchPlan plan = plan_for("B2-a/S12", "D4_+1");
    Haul haul = {&plan.spec.resources->budget, .totals.soups = 142};
    str_copy(plan.root, sizeof plan.root, "q");
    identify_into(&haul, &plan);
    assert_contains(text_of(&haul, NULL), "\n2 xs7_vz3 in 142\n4 xs3_7 in 142\n8 xs2_3 in 142");
    haul_free(&haul);
}

TEST(a_find_shows_the_object_of_its_first_soup_whichever_worker_is_first)
{
    Haul haul = {.budget = &test_resources(1)->budget};
    Cell cell = {0, 0, 1};
    Object object = {.period = 1, .phases = &(Cells){&cell, 1, 1}};
    const Find *find = NULL;
    for (const char *soup = "735"; *soup; soup++) {
        cell.x = *soup - '0';
        find = haul_enter(&haul, &(CensusRow){.apgcode = (char[]){"ov_s1"}, .example = &object},
                          cell.x, 0, &task.error);
        assert_ok(find);
    }
    ck_assert_int_eq(find->example->phases->items->x, 3);
    haul_free(&haul);
}

TEST(neither_threads_nor_stops_change_the_haul)
{
    Search *alone = search_of(plan_for("Life", "C1")), *stopped = search_of(plan_for("Life", "C1"));
    finish(alone, 200, 1);
    for (int64_t done = 0; done < 100; done = search_totals(stopped).soups) {
        assert_ok(search_start(stopped, 200, false, 3, &task.error));
        while (search_totals(stopped).soups == done)
            search_wait(stopped, 0.001);
        search_stop(stopped);
    }
    finish(stopped, 200, 4);
    ck_assert_str_eq(text_of(NULL, stopped), text_of(NULL, alone));
    assert_contains(text_of(NULL, alone), "xs4_33 in 0 1 2");
    search_free(alone);
    search_free(stopped);
}

TEST(a_rule_that_explodes_is_given_up_and_called_unsuited)
{
    Search *search = search_of(plan_for("B1/S012345678", "C1"));
    Report report = {0};
    assert_ok(search_start(search, 1000000, true, 2, &task.error));
    while (!search_wait(search, 1))
        continue;
    assert_ok(search_report(search, &report, &task.error));
    ck_assert(report.totals.soups == TRIAL_SOUPS && report.totals.unsettled == TRIAL_SOUPS &&
              report.totals.first_unsettled.soups[9] == 9);
    assert_contains(search_misgiving(&report), "explode");
    free(report.finds);
    search_free(search);
}

TEST(a_search_that_has_no_meaning_is_refused_with_the_reason)
{
    SearchPlan by_chance = plan_for("ForestFire", "C1"), lopsided = plan_for("B2/S34H", "C4_1");
    ck_assert(!search_new(&by_chance, &task.error));
    assert_contains(task.error.message, "plays by chance");
    ck_assert(!search_new(&lopsided, &task.error));
    assert_contains(task.error.message, "it keeps C1, C2_1, C2_2, C2_4, D2_x, D4_x1, D4_x4");
}

TEST(a_soup_is_the_sha_256_of_its_seed)
{
    /* That of "abc" starts with ba 78. */
    Cells soup = {0};
    unsigned row = 0;
    assert_ok(seeded_soup(&soup, "abc", soup_symmetries, (Grid){0}, &task.error));
    for (const Cell *cell = soup.items; cell->y == 0; cell++)
        row |= 0x8000U >> cell->x;
    ck_assert_uint_eq(row, 0xBA78);
    cells_free(&soup);
}

TEST_EACH(a_symmetric_soup_has_its_symmetry_and_its_size, 16)
{
    static const char *const sizes[] = {"16x16", "31x31", "31x32", "32x32", "31x31", "32x32",
                                        "16x31", "16x32", "16x16", "31x31", "32x31", "32x32",
                                        "31x31", "32x32", "31x31", "32x32"};
    const SoupSymmetry *symmetry = &soup_symmetries[_i];
    Cells soup = {0};
    assert_ok(seeded_soup(&soup, "abc", symmetry, (Grid){0}, &task.error));
    char size[16];
    str_format(size, sizeof size, "%dx%d", (int)area_width(cells_bounds(&soup)),
               (int)area_height(cells_bounds(&soup)));
    ck_assert_str_eq(size, sizes[_i]);
    int strays = 0;
    for (size_t i = 0; i < 2 * soup.count; i++) {
        Motion by = symmetry->motions[i % 2];
        Cell it = soup.items[i / 2];
        strays += (by.way.xx || by.way.xy) &&
                  !cells_find(&soup, by.way.xx * it.x + by.way.xy * it.y + by.dx,
                              by.way.yx * it.x + by.way.yy * it.y + by.dy);
    }
    ck_assert_int_eq(strays, 0);
    cells_free(&soup);
}
