/* A soup search on threads of its own. Its haul is always that of the first so many soups, whatever
 * the threads. Only one thread may call these. */
#pragma once

#include "core/search/haul.h"
#include "core/search/seeded_soup.h"

typedef struct {
    WorldSpec spec;
    char root[MAX_ROOT_LENGTH + 1];
    const SoupSymmetry *symmetry;
} SearchPlan;

typedef struct {
    char text[SEED_SIZE];
} SeedText;

SeedText search_seed(const SearchPlan *plan, int64_t soup);

/* One that nobody is likely to have used. */
void search_draw_root(SearchPlan *plan);

typedef struct Search Search;

/* Fails, with the reason, for a rule that cannot be searched so. */
Search *search_new(const SearchPlan *plan, Error *error);
void search_free(Search *search);

const SearchPlan *search_plan(const Search *search);

/* So many soups show whether a rule is suited to searching. */
enum { TRIAL_SOUPS = 100 };

/* Goes on until it has done `soups` in all. If it `may_give_up`, it also stops after the trial
 * soups when those are hopeless. */
bool search_start(Search *search, int64_t soups, bool may_give_up, int threads, Error *error);

/* Returns at once. The soups in hand are dropped, and will be played again. */
void search_stop(Search *search);

/* Whether it is at rest, after waiting at most so long for that. */
bool search_wait(Search *search, double seconds);

/* False if an error, such as a lack of memory, has stopped it since it was started. */
bool search_is_fine(Search *search, Error *error);

Totals search_totals(Search *search);
bool search_report(Search *search, Report *report, Error *error);

/* Why the rule is not suited to searching, as far as these soups show; or NULL. */
const char *search_misgiving(const Report *report);
