#include "core/analysis/outlook.h"

#include "core/base/basics.h"
#include "core/base/str.h"

typedef struct {
    OutlookTracker *tracker;
    Replay *replay;
    void *context;
    Task *task;
    const Traits *traits;
} Inquiry;

static bool is_empty(const World *world, const World *unused)
{
    (void)unused;
    return world_live_digest(world) == 0;
}

/* The only live state, or 0 if there are several or none. */
static uint8_t sole_state(const World *world)
{
    CellCounts counts;
    Error ignored;
    if (world_count(world, &counts, &ignored))
        for (int state = 1; state < world_spec(world).rule->states; state++)
            if (counts.states[state] > 0 && counts.states[state] == counts.population)
                return (uint8_t)state;
    return 0;
}

static bool is_won(const World *world, const World *unused)
{
    (void)unused;
    return sole_state(world) != 0;
}

static bool are_same(const World *world, const World *later)
{
    return world_live_digest(world) == world_live_digest(later);
}

/* Replays from a little before `by`, at which something is known to hold, to where it first does.
 * If `ahead` is not 0, a second world runs that many generations in front. */
static Onset find_onset(const Inquiry *inquiry, int64_t by, int64_t ahead,
                        bool (*holds)(const World *world, const World *later))
{
    int64_t from = MAX(by - 2 * OUTLOOK_STRIDE, inquiry->tracker->since), now = from;
    World *world = inquiry->replay(inquiry->context, from, inquiry->task);
    World *later =
        world && ahead ? inquiry->replay(inquiry->context, from + ahead, inquiry->task) : NULL;
    bool is_known = world && (later || !ahead);
    for (; is_known && now < by && !holds(world, later); now++)
        is_known = world_advance(world, 1, inquiry->task) &&
                   (!later || world_advance(later, 1, inquiry->task));
    world_free(world);
    world_free(later);
    return (Onset){is_known, now > from || from == inquiry->tracker->start, now};
}

/* The period divides the distance between two generations that are the same. */
static int64_t find_period(const Inquiry *inquiry, Sighting earlier, int64_t distance)
{
    World *world = inquiry->replay(inquiry->context, earlier.generation, inquiry->task);
    int64_t period = 0;
    for (int64_t divisor = 1; world && !period; divisor++) {
        if (distance % divisor || !traits_allow_repeat(inquiry->traits, divisor))
            continue;
        if (!world_advance(world, earlier.generation + divisor - world_generation(world),
                           inquiry->task))
            break;
        period = divisor == distance || world_live_digest(world) == earlier.digest ? divisor : 0;
    }
    world_free(world);
    return period;
}

static const Sighting *earliest_like(const Sighting *sightings, size_t count, uint64_t digest,
                                     const Sighting *best)
{
    for (const Sighting *it = sightings; it < sightings + count; it++)
        if (it->digest == digest && (!best || it->generation < best->generation))
            best = it;
    return best;
}

static const Onset *look_for_repeat(const Inquiry *inquiry, Sighting now)
{
    OutlookTracker *tracker = inquiry->tracker;
    Outlook *outlook = &tracker->outlook;
    const Sighting *twin = earliest_like(
        tracker->recent, MIN(tracker->recent_count, RECENT_SIGHTINGS), now.digest, NULL);
    twin = earliest_like(tracker->regular, MIN(tracker->regular_count, REGULAR_SIGHTINGS),
                         now.digest, twin);
    if (twin && traits_allow_repeat(inquiry->traits, now.generation - twin->generation) &&
        (outlook->period = find_period(inquiry, *twin, now.generation - twin->generation)))
        outlook->repeat = find_onset(inquiry, twin->generation, outlook->period, are_same);
    tracker->recent[tracker->recent_count++ % RECENT_SIGHTINGS] = now;
    if (now.generation % OUTLOOK_STRIDE == 0)
        tracker->regular[tracker->regular_count++ % REGULAR_SIGHTINGS] = now;
    return outlook->repeat.is_known ? &outlook->repeat : NULL;
}

const Onset *outlook_track(OutlookTracker *tracker, const World *world, Replay *replay,
                           void *context, Task *task)
{
    const Rule *rule = world_spec(world).rule;
    Outlook *outlook = &tracker->outlook;
    Inquiry inquiry = {tracker, replay, context, task, &rule->traits};
    Sighting now = {world_live_digest(world), world_generation(world)};
    if (!tracker->has_looked) {
        tracker->start = now.generation;
        tracker->had_rivals = rule->has_species && now.digest && !sole_state(world);
    }
    if (!tracker->has_looked || now.generation - tracker->latest > OUTLOOK_STRIDE) {
        tracker->since = now.generation;
        tracker->recent_count = tracker->regular_count = 0;
    }
    tracker->has_looked = true;
    tracker->latest = now.generation;

    if (!now.digest && !rule->traits.fills_void) {
        outlook->death = find_onset(&inquiry, now.generation, 0, is_empty);
        return outlook->death.is_known ? &outlook->death : NULL;
    }
    bool is_newly_won =
        tracker->had_rivals && !outlook->victory.is_known &&
        (outlook->winner = sole_state(world)) &&
        (outlook->victory = find_onset(&inquiry, now.generation, 0, is_won)).is_known;
    const Onset *repeat = look_for_repeat(&inquiry, now);
    return is_newly_won ? &outlook->victory : repeat;
}

static void append_round(char *text, size_t size, const char *exactly, Onset onset)
{
    str_append(text, size, " %s round %s.", onset.is_exact ? exactly : "by",
               number_grouped(onset.generation).text);
}

void outlook_describe(const Outlook *outlook, const Rule *rule, int64_t generation, char *text,
                      size_t size)
{
    text[0] = '\0';
    if (outlook->death.is_known) {
        str_copy(text, size, generation < outlook->death.generation ? "Dies out" : "Died out");
        append_round(text, size, "at", outlook->death);
        return;
    }
    if (outlook->victory.is_known) {
        str_format(text, size, "%s %s", rule->state_names[outlook->winner],
                   generation < outlook->victory.generation ? "wins" : "has won,");
        append_round(text, size, "at", outlook->victory);
        str_append(text, size, " ");
    }
    if (!outlook->repeat.is_known)
        str_append(text, size, "Still changing; no repeat yet.");
    else if (outlook->period == 1)
        str_append(text, size, "Nothing moves");
    else
        str_append(text, size, "Repeats every %s rounds%s", number_grouped(outlook->period).text,
                   outlook->repeat.generation ? "," : ".");
    if (outlook->repeat.is_known && (outlook->period == 1 || outlook->repeat.generation))
        append_round(text, size, "from", outlook->repeat);
}
