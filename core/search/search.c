#include "core/search/search.h"

#include "core/base/array.h"
#include "core/base/str.h"
#include "core/os/system.h"
#include "core/os/thread.h"
#include "core/search/sieve.h"

#include <inttypes.h>
#include <stdlib.h>

/* The workers may be this many soups ahead of one that takes long. */
enum { MAX_AHEAD = 2048 };

struct Search {
    SearchPlan plan;
    Thread *threads[MAX_THREADS];
    int thread_count;
    atomic_bool should_stop;

    Monitor *monitor; /* for all below */
    Haul haul;
    int64_t next, goal;
    bool may_give_up, has_failed;
    int working;
    Error error;

    /* By the soup's number: the yields that wait for earlier ones. */
    Yield waiting[MAX_AHEAD];
    bool is_ready[MAX_AHEAD];
};

typedef struct {
    Search *search;
    Task task;
    Sieve sieve;
    int64_t number; /* of the soup */
    Cells soup;
    Yield yield;
} Worker;

SeedText search_seed(const SearchPlan *plan, int64_t soup)
{
    SeedText seed;
    str_format(seed.text, sizeof seed.text, "%s%" PRId64, plan->root, soup);
    return seed;
}

/* It ends in a letter, so that a soup's number stands out. */
void search_draw_root(SearchPlan *plan)
{
    uint64_t random = system_entropy();
    str_copy(plan->root, sizeof plan->root, "k_");
    for (int i = 0; i < 8; i++)
        str_append(plan->root, sizeof plan->root, "%c",
                   "abcdefghjkmnpqrstuvwxyz"[random_next(&random) % 23]);
}

/* `finds` remembers the find of each row, and may be NULL. */
static bool add_catches(Worker *worker, const Census *census, void **finds)
{
    Search *search = worker->search;
    Yield *yield = &worker->yield;
    if (!ARRAY_RESERVE(yield->catches, yield->capacity, yield->count + census->count))
        return fail_memory(&worker->task.error);
    for (size_t i = 0; i < census->count; i++) {
        Find *find = finds ? finds[i] : NULL;
        if (!find) {
            monitor_enter(search->monitor);
            find = haul_enter(
                &search->haul, &census->rows[i], worker->number,
                modulo(census->objects.generation, search->plan.spec.rule->traits.period),
                &worker->task.error);
            monitor_leave(search->monitor);
        }
        if (!find)
            return false;
        if (finds)
            finds[i] = find;
        yield->catches[yield->count++] = (struct Catch){find, census->rows[i].count};
    }
    return true;
}

static bool identify_soup(Worker *worker)
{
    Task *task = &worker->task;
    World *world = cells_to_world(&worker->soup, worker->search->plan.spec, 0, &task->error);
    Identity *identity =
        world ? identify_world(world, IDENTIFY_GENERATIONS, DEPTH_CENSUS, task) : NULL;
    bool is_done = identity && add_catches(worker, &identity->census, NULL);
    worker->yield.is_settled = is_done && identity->kind != IS_UNKNOWN;
    worker->yield.generation = is_done && !identity_comes_back(identity) ? identity->generation : 0;
    identity_free(identity);
    world_free(world);
    return is_done;
}

static bool count_ash(Worker *worker, int64_t bar)
{
    const Recogniser *ash = &worker->sieve.recogniser;
    worker->yield.is_settled = true;
    for (size_t i = 0; i < ash->clusters.count; i++)
        if (!add_catches(worker, &ash->shapes[i]->census, ash->shapes[i]->tags))
            return false;
    return ash->generation <= bar || sieve_settling_time(&worker->sieve, &worker->soup,
                                                         &worker->yield.generation, &worker->task);
}

static bool play_soup(Worker *worker, int64_t bar)
{
    const SearchPlan *plan = &worker->search->plan;
    SoupFate fate = SOUP_UNUSUAL;
    worker->yield = (Yield){.catches = worker->yield.catches, .capacity = worker->yield.capacity};
    if (!seeded_soup(&worker->soup, search_seed(plan, worker->number).text, plan->symmetry,
                     plan->spec.grid, &worker->task.error) ||
        (grid_is_unbounded(plan->spec.grid) &&
         !sieve_play(&worker->sieve, &worker->soup, &fate, &worker->task)))
        return false;
    return fate == SOUP_UNSETTLED ||
           (fate == SOUP_UNUSUAL ? identify_soup(worker) : count_ash(worker, bar));
}

static bool is_hopeless(const Totals *totals)
{
    return totals->unsettled > totals->soups / 2;
}

/* Within the monitor. */
static void hand_in(Search *search, Yield *yield, int64_t number)
{
    const Totals *totals = &search->haul.totals;
    bool was_full = search->next == totals->soups + MAX_AHEAD;
    Yield spare = search->waiting[number % MAX_AHEAD];
    search->waiting[number % MAX_AHEAD] = *yield;
    search->is_ready[number % MAX_AHEAD] = true;
    *yield = spare;
    while (!search->should_stop && search->is_ready[totals->soups % MAX_AHEAD]) {
        search->is_ready[totals->soups % MAX_AHEAD] = false;
        haul_add(&search->haul, &search->waiting[totals->soups % MAX_AHEAD]);
        if (search->may_give_up && totals->soups == TRIAL_SOUPS && is_hopeless(totals))
            search->should_stop = true;
    }
    if (was_full)
        monitor_notify(search->monitor);
}

static bool poll_worker(void *search, double progress)
{
    (void)progress;
    return !atomic_load_explicit(&((Search *)search)->should_stop, memory_order_relaxed);
}

/* Within the monitor, which it leaves while it plays. */
static bool work_through(Worker *worker)
{
    Search *search = worker->search;
    while (!search->should_stop && search->next < search->goal) {
        if (search->next == search->haul.totals.soups + MAX_AHEAD) {
            monitor_wait(search->monitor, WAIT_FOREVER);
            continue;
        }
        int64_t number = worker->number = search->next++, bar = haul_bar(&search->haul);
        monitor_leave(search->monitor);
        bool is_played = play_soup(worker, bar);
        monitor_enter(search->monitor);
        if (!is_played) {
            error_prefix(&worker->task.error, "soup %s", search_seed(&search->plan, number).text);
            return search->should_stop; /* being stopped is no failure */
        }
        hand_in(search, &worker->yield, number);
    }
    return true;
}

static void work(void *context)
{
    Search *search = context;
    WorldSpec spec = search->plan.spec;
    Worker worker = {search,
                     {.poll = poll_worker, .context = search},
                     .sieve = {.dish.spec = spec, .recogniser.spec = spec}};
    monitor_enter(search->monitor);
    if (!work_through(&worker)) {
        search->should_stop = search->has_failed = true;
        search->error = worker.task.error;
    }
    search->working--;
    monitor_notify(search->monitor);
    monitor_leave(search->monitor);
    sieve_free(&worker.sieve);
    cells_free(&worker.soup);
    free(worker.yield.catches);
}

static bool check_plan(const SearchPlan *plan, Error *error)
{
    const Rule *rule = plan->spec.rule;
    if (!traits_allow_naming(&rule->traits))
        return fail(
            error, "%s is not suited to searching: %s, so it has no objects to count", rule->name,
            rule->traits.is_random ? "it plays by chance" : "cells are born in empty space");
    if (soup_symmetry_suits(plan->symmetry, &rule->traits))
        return true;
    char names[160] = "";
    for (const SoupSymmetry *it = soup_symmetries; it->name; it++)
        if (soup_symmetry_suits(it, &rule->traits))
            str_append(names, sizeof names, "%s%s", *names ? ", " : "", it->name);
    return fail(error, "%s does not keep the symmetry %s; it keeps %s", rule->name,
                plan->symmetry->name, names);
}

/* A world knows which form of a rule suits a grid, and whether any does. */
static bool settle_spec(WorldSpec *spec, Error *error)
{
    World *world =
        world_new((WorldSpec){spec->resources, spec->rule, .grid = spec->grid}, 0, error);
    if (world) {
        *spec = world_spec(world);
        rule_retain(spec->rule);
    }
    world_free(world);
    return world;
}

Search *search_new(const SearchPlan *plan, Error *error)
{
    SearchPlan own = *plan;
    if (!settle_spec(&own.spec, error)) {
        Error reason;
        *error = check_plan(plan, &reason) ? *error : reason;
        return NULL;
    }
    Search *search = calloc(1, sizeof *search);
    if (!search) {
        rule_release(own.spec.rule);
        error_set_memory(error);
        return NULL;
    }
    search->plan = own;
    search->haul.budget = &own.spec.resources->budget;
    if (check_plan(&own, error) && ((search->monitor = monitor_new()) || fail_memory(error)))
        return search;
    search_free(search);
    return NULL;
}

static void join_workers(Search *search)
{
    if (search->thread_count)
        search_stop(search);
    while (search->thread_count)
        thread_join(search->threads[--search->thread_count]);
}

void search_free(Search *search)
{
    if (!search)
        return;
    join_workers(search);
    for (int i = 0; i < MAX_AHEAD; i++)
        free(search->waiting[i].catches);
    haul_free(&search->haul);
    monitor_free(search->monitor);
    rule_release(search->plan.spec.rule);
    free(search);
}

const SearchPlan *search_plan(const Search *search)
{
    return &search->plan;
}

bool search_start(Search *search, int64_t soups, bool may_give_up, int threads, Error *error)
{
    join_workers(search);
    memset(search->is_ready, 0, sizeof search->is_ready);
    search->next = search->haul.totals.soups;
    search->goal = soups;
    search->may_give_up = may_give_up;
    search->should_stop = search->has_failed = false;
    monitor_enter(search->monitor);
    while (search->thread_count < CLAMP(threads, 1, MAX_THREADS) &&
           (search->threads[search->thread_count] = thread_start(work, search)))
        search->working = ++search->thread_count;
    monitor_leave(search->monitor);
    return search->thread_count || fail(error, "cannot start a thread for the search");
}

void search_stop(Search *search)
{
    monitor_enter(search->monitor);
    search->should_stop = true;
    monitor_notify(search->monitor);
    monitor_leave(search->monitor);
}

bool search_wait(Search *search, double seconds)
{
    monitor_enter(search->monitor);
    if (search->working && seconds > 0)
        monitor_wait(search->monitor, seconds);
    bool is_at_rest = !search->working;
    monitor_leave(search->monitor);
    return is_at_rest;
}

bool search_is_fine(Search *search, Error *error)
{
    monitor_enter(search->monitor);
    bool is_fine = !search->has_failed;
    if (!is_fine)
        *error = search->error;
    monitor_leave(search->monitor);
    return is_fine;
}

Totals search_totals(Search *search)
{
    monitor_enter(search->monitor);
    Totals totals = search->haul.totals;
    monitor_leave(search->monitor);
    return totals;
}

bool search_report(Search *search, Report *report, Error *error)
{
    monitor_enter(search->monitor);
    bool is_copied = haul_report(&search->haul, report, error);
    monitor_leave(search->monitor);
    if (is_copied)
        haul_sort(report);
    return is_copied;
}

const char *search_misgiving(const Report *report)
{
    if (report->totals.soups < TRIAL_SOUPS / 10)
        return NULL;
    return is_hopeless(&report->totals) ? "most of its soups explode, or never settle"
           : !report->count             ? "its soups leave no objects"
                                        : NULL;
}
