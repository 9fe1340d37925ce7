/* A goal is a wire that is set in some cases and clear in others, and the rest do not matter. If no
 * wire and no gate on two wires meets it, one wire splits it into two smaller goals, whose results
 * a gate or two join. The further this goes, the fewer cases matter, and the likelier it is that a
 * wire that was made for another goal will do. */
#include "core/rule/compile/synthesis.h"

#include "core/base/basics.h"
#include "core/rule/compile/features.h"

#include <stdlib.h>

/* Words that may be compared, in all: for the first result, and in search of a better one. */
enum { MOST_EFFORT = 6 << 20, POLISH_EFFORT = 1 << 17, MAX_TRIES = 48 };

/* Only the words in which some case matters. */
typedef struct {
    struct {
        uint64_t set, clear;
        size_t index;
    } * words;
    size_t count;
    int set, clear; /* how many cases of each kind */
} Goal;

/* In how many of those cases a wire is set, and a hash of which. */
typedef struct {
    Wire wire;
    int set, clear, price;
    uint64_t hash;
} Fit;

typedef struct {
    Draft draft;
    Fit fits[MAX_WIRES];
    size_t effort;
    uint64_t random; /* 0 for no noise in the choice of splits */
    int bits_a_gate;
} Search;

static inline int count_bits(uint64_t word)
{
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return (int)(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

/* The hash of two wires' XOR is the XOR of their hashes. */
static uint64_t hash_more(uint64_t hash, uint64_t word)
{
    hash ^= hash << 13;
    hash ^= hash >> 7;
    return hash ^ hash << 17 ^ word;
}

static Fit fit_of(const Search *search, const Goal *goal, Wire wire)
{
    Fit fit = {wire, .price = draft_price(&search->draft, wire)};
    const uint64_t *cases = draft_set(&search->draft, wire);
    for (size_t i = 0; i < goal->count; i++) {
        uint64_t set = cases[goal->words[i].index] & goal->words[i].set;
        uint64_t clear = cases[goal->words[i].index] & goal->words[i].clear;
        fit.set += count_bits(set);
        fit.clear += count_bits(clear);
        fit.hash = hash_more(fit.hash, set | clear);
    }
    return fit;
}

static bool meets(const Search *search, const Goal *goal, Gate gate)
{
    const uint64_t *a = draft_set(&search->draft, gate.a), *b = draft_set(&search->draft, gate.b);
    for (size_t i = 0; i < goal->count; i++) {
        size_t index = goal->words[i].index;
        uint64_t result = GATE_RESULT(gate.kind, a[index], b[index]);
        if ((goal->words[i].set & ~result) | (goal->words[i].clear & result))
            return false;
    }
    return true;
}

/* A way to meet a goal at once. One that needs no gate has the same wire twice. */
typedef struct {
    Gate gate;
    int price;
} Shortcut;

static void consider(const Search *search, const Goal *goal, GateKind kind, const Fit *a,
                     const Fit *b, Shortcut *best)
{
    Shortcut way = {{(uint8_t)kind, a->wire, b->wire}, a->price + (a == b ? 0 : 1 + b->price)};
    if (way.price < best->price && meets(search, goal, way.gate))
        *best = way;
}

static void consider_xors(const Search *search, const Goal *goal, Shortcut *best)
{
    enum { SLOT_BITS = 11 };
    uint16_t slots[1 << SLOT_BITS] = {0}; /* a fit's place, counted from 1 */
    uint64_t wanted = 0;
    for (size_t i = 0; i < goal->count; i++)
        wanted = hash_more(wanted, goal->words[i].set);
    for (int i = 0; i < search->draft.offer_count; i++) {
        const Fit *fit = &search->fits[i];
        int other = slots[scramble(fit->hash ^ wanted) >> (64 - SLOT_BITS)];
        if (other)
            consider(search, goal, GATE_XOR, fit, &search->fits[other - 1], best);
        uint16_t *slot = &slots[scramble(fit->hash) >> (64 - SLOT_BITS)];
        if (!*slot || fit->price < search->fits[*slot - 1].price)
            *slot = (uint16_t)(i + 1);
    }
}

static Shortcut find_shortcut(const Search *search, const Goal *goal)
{
    Shortcut best = {.price = INT32_MAX};
    const Fit *end = search->fits + search->draft.offer_count;
    for (const Fit *a = search->fits; a < end; a++) {
        bool covers = a->set == goal->set, is_within = !a->clear;
        for (const Fit *b = search->fits; (covers || (is_within && a->set)) && b < end; b++) {
            if (covers && b->set == goal->set && a->clear + b->clear <= goal->clear)
                consider(search, goal, GATE_AND, a, b, &best);
            if (covers && !b->set && b->clear >= a->clear && a != b)
                consider(search, goal, GATE_AND_NOT, a, b, &best);
            if (is_within && !b->clear && a->set + b->set >= goal->set)
                consider(search, goal, GATE_OR, a, b, &best);
        }
    }
    consider_xors(search, goal, &best);
    return best;
}

/* About n log2 n, in sixteenths: the logarithm runs straight between the powers of two. */
static int n_log_n(int n)
{
    int whole = bit_length((uint64_t)n) - 1;
    return n ? n * (16 * whole + (16 * n >> whole) - 16) : 0;
}

/* How hard it is to tell so many cases apart, in sixteenths of a bit. */
static int entropy(int set, int clear)
{
    return n_log_n(set + clear) - n_log_n(set) - n_log_n(clear);
}

/* The wire that leaves the least to do on its two sides. */
static Fit choose_split(Search *search, const Goal *goal, int64_t *least)
{
    Fit best = {0};
    *least = INT64_MAX;
    for (const Fit *fit = search->fits; fit < search->fits + search->draft.offer_count; fit++) {
        int size = fit->set + fit->clear;
        if (!size || size == goal->set + goal->clear)
            continue;
        int inside = entropy(fit->set, fit->clear);
        int outside = entropy(goal->set - fit->set, goal->clear - fit->clear);
        int gates = fit->price + (inside && outside ? 2 : 1);
        int64_t cost = inside + outside + 16 * (int64_t)search->bits_a_gate * gates;
        if (search->random)
            cost += cost * (int64_t)(random_next(&search->random) % 64) / 256;
        if (cost < *least) {
            *least = cost;
            best = *fit;
        }
    }
    return best;
}

/* The part of a goal in which `wire` is as given. Where `flip` is set, the goal is reversed. */
static Goal goal_part(const Search *search, const Goal *goal, Wire wire, bool is_set,
                      const Wire *flip)
{
    Goal part = {malloc(goal->count * sizeof *goal->words), 0, 0, 0};
    for (size_t i = 0; part.words && i < goal->count; i++) {
        size_t index = goal->words[i].index;
        uint64_t mask = draft_set(&search->draft, wire)[index] ^ (is_set ? 0 : UINT64_MAX);
        uint64_t set = goal->words[i].set & mask, clear = goal->words[i].clear & mask;
        uint64_t flips = flip ? draft_set(&search->draft, *flip)[index] & (set | clear) : 0;
        part.words[part.count].set = set ^ flips;
        part.words[part.count].clear = clear ^ flips;
        part.words[part.count].index = index;
        part.count += (set | clear) != 0;
        part.set += count_bits(set ^ flips);
        part.clear += count_bits(clear ^ flips);
    }
    return part;
}

static Wire add(Search *search, GateKind kind, Wire a, Wire b)
{
    return draft_use(&search->draft,
                     draft_offer(&search->draft, draft_add(&search->draft, kind, a, b)));
}

static Wire solve(Search *search, Goal goal);

/* A wire that meets a part of a goal, and is clear outside it. */
static Wire solve_within(Search *search, Goal part, Wire split, bool is_set)
{
    if (part.clear || !is_set)
        return add(search, is_set ? GATE_AND : GATE_AND_NOT, solve(search, part), split);
    free(part.words);
    return split;
}

/* The harder side goes first. The other is then put right: by setting the cases that are missing,
 * by clearing those that are too many, or by flipping both. */
static Wire solve_by_split(Search *search, const Goal *goal, Fit fit)
{
    Wire split = draft_use(&search->draft, fit.wire);
    int inside = entropy(fit.set, fit.clear);
    bool first = inside > entropy(goal->set - fit.set, goal->clear - fit.clear);
    if (!fit.set || fit.set == goal->set)
        return solve_within(search, goal_part(search, goal, split, fit.set, NULL), split, fit.set);

    Wire rough = solve(search, goal_part(search, goal, split, first, NULL));
    Goal side = goal_part(search, goal, split, !first, NULL);
    Fit hits = fit_of(search, &side, rough);
    GateKind repair = !hits.clear ? GATE_OR : hits.set == side.set ? GATE_AND_NOT : GATE_XOR;
    Goal rest = repair == GATE_XOR ? goal_part(search, goal, split, !first, &rough)
                                   : goal_part(search, &side, rough, repair != GATE_OR, &rough);
    if (!rest.set) {
        free(rest.words);
        free(side.words);
        return rough;
    }
    if (entropy(rest.set, rest.clear) <= entropy(side.set, side.clear) + 16 * search->bits_a_gate) {
        free(side.words);
        return add(search, repair, rough, solve_within(search, rest, split, !first));
    }
    free(rest.words);
    rough = add(search, first ? GATE_AND : GATE_AND_NOT, rough, split);
    return add(search, GATE_OR, rough, solve_within(search, side, split, !first));
}

static Wire solve_afresh(Search *search, const Goal *goal)
{
    Draft *draft = &search->draft;
    for (int i = 0; i < draft->offer_count; i++)
        search->fits[i] = fit_of(search, goal, draft->offers[i]);
    Shortcut way = find_shortcut(search, goal);
    int64_t cost;
    Fit split = choose_split(search, goal, &cost);
    if (way.price > 2 && cost / 16 / search->bits_a_gate + 1 < way.price)
        return solve_by_split(search, goal, split);
    if (way.gate.a == way.gate.b)
        return draft_use(draft, way.gate.a);
    return add(search, (GateKind)way.gate.kind, way.gate.a, way.gate.b);
}

/* Frees the goal. */
static Wire solve(Search *search, Goal goal)
{
    Draft *draft = &search->draft;
    search->effort += (goal.count + 4) * (size_t)draft->offer_count;
    draft->is_full |= !goal.words || search->effort > MOST_EFFORT;
    Wire wire = draft->is_full ? FIRST_OWN_WIRE
                : goal.set     ? solve_afresh(search, &goal)
                               : add(search, GATE_XOR, FIRST_OWN_WIRE, FIRST_OWN_WIRE);
    free(goal.words);
    return wire;
}

static Goal goal_of_plane(const Draft *draft, int plane)
{
    Goal goal = {calloc(draft->words, sizeof *goal.words), draft->words, 0, 0};
    for (size_t i = 0; goal.words && i < draft->cases->count; i++) {
        bool is_set = draft->cases->list[i].answer >> plane & 1;
        goal.words[i / 64].index = i / 64;
        *(is_set ? &goal.words[i / 64].set : &goal.words[i / 64].clear) |= UINT64_C(1) << i % 64;
        ++*(is_set ? &goal.set : &goal.clear);
    }
    return goal;
}

/* The tries take turns at what they start from. */
static bool try_once(Search *search, int try, Gates *gates)
{
    Draft *draft = &search->draft;
    const Cases *cases = draft->cases;
    bool is_moore = count_bits(cases->neighbours) == 8;
    draft_clear(draft);
    draft_offer(draft, draft_add(draft, GATE_TRUE, FIRST_OWN_WIRE, FIRST_OWN_WIRE));
    if (!cases->is_tallied)
        features_offer_cells(draft);
    if (!cases->is_tallied && is_moore && try % 4 != 2)
        features_offer_shapes(draft);
    else if (cases->is_tallied || try % 2 == 0)
        features_offer_counts(draft);
    search->random = try < 3 ? 0 : (uint64_t)try;
    search->bits_a_gate = cases->is_tallied ? 1 : 2;
    for (int p = 0; p < draft->gates.planes; p++)
        draft->gates.answers[p] = solve(search, goal_of_plane(draft, p));
    *gates = draft_finish(draft);
    return !draft->is_full;
}

bool synthesis_find_gates(const Cases *cases, Gates *gates)
{
    Search *search = calloc(1, sizeof *search);
    bool is_found = false, is_ready = search && draft_init(&search->draft, cases);
    for (int try = 0;
         is_ready && try < MAX_TRIES && search->effort < (is_found ? POLISH_EFFORT : MOST_EFFORT) &&
         (is_found || try < 3);
         try++) {
        Gates other;
        if (try_once(search, try, &other) && (!is_found || other.count < gates->count)) {
            *gates = other;
            is_found = true;
        }
    }
    if (search)
        draft_free(&search->draft);
    free(search);
    return is_found;
}
