/* The arguments and results of actions, as data that can cross to another thread. */
#pragma once

#include "core/analysis/identify.h"
#include "core/export/proof.h"
#include "core/game/game.h"
#include "core/pattern/object_names.h"

typedef enum {
    VALUE_NONE,
    VALUE_NUMBER,
    VALUE_REAL,
    VALUE_TEXT,
    VALUE_AREA,
    VALUE_GRID,
    VALUE_SOUP,
    VALUE_SEGMENT,
    VALUE_PLACEMENT,
    VALUE_RULE,
    VALUE_OVERRIDES,
    VALUE_IMAGE,
    VALUE_NOTES,

    /* Only results. Whoever takes one leaves VALUE_NONE in its place. */
    VALUE_PREVIEW,
    VALUE_PROOF,
    VALUE_PATTERN_LIST,
    VALUE_FINDINGS,
    VALUE_GAME,
} ValueType;

/* A rule that is open already, or else the name of one. */
typedef struct {
    Rule *open;
    const char *name;
} RuleChoice;

/* What Identify has found, with the names of the rule's objects. */
typedef struct {
    Identity *identity;
    ObjectNames names;
    Rule *rule;
    uint64_t version; /* of the board */
    int64_t generation, limit;

    /* Empty for the whole board. Otherwise the census counts from this area's corner, and from that
     * generation. */
    Area area;
} Findings;

typedef struct {
    ValueType type;
    union {
        int64_t number;
        double real;
        const char *text;
        Area area;
        Grid grid;
        Soup soup;
        Segment segment;
        Placement placement;
        RuleChoice rule;
        Overrides overrides;
        ImageOptions image;
        Notes notes;
        Preview *preview;
        Proof *proof;
        PatternList patterns;
        Findings findings;
        Game *game;
    };
} Value;

enum { MAX_ARGUMENTS = 4 };

/* A list of arguments ends in VALUE_NONE, and NULL is an empty one: ARGS(ARG_AREA(a), ARG_TEXT(t)).
 * These only borrow what they point to. */
#define ARGS(...) ((const Value[]){__VA_ARGS__, {.type = VALUE_NONE}})
#define ARG(kind, field, value) ((Value){kind, .field = (value)})
#define ARG_NUMBER(value) ARG(VALUE_NUMBER, number, value)
#define ARG_REAL(value) ARG(VALUE_REAL, real, value)
#define ARG_TEXT(value) ARG(VALUE_TEXT, text, value)
#define ARG_AREA(value) ARG(VALUE_AREA, area, value)
#define ARG_GRID(value) ARG(VALUE_GRID, grid, value)
#define ARG_SOUP(value) ARG(VALUE_SOUP, soup, value)
#define ARG_SEGMENT(value) ARG(VALUE_SEGMENT, segment, value)
#define ARG_PLACEMENT(value) ARG(VALUE_PLACEMENT, placement, value)
#define ARG_RULE(value) ARG(VALUE_RULE, rule.open, value)
#define ARG_RULE_NAMED(value) ARG(VALUE_RULE, rule.name, value)
#define ARG_OVERRIDES(value) ARG(VALUE_OVERRIDES, overrides, value)
#define ARG_IMAGE(value) ARG(VALUE_IMAGE, image, value)
#define ARG_NOTES(value) ARG(VALUE_NOTES, notes, value)

/* Copies a list, and all that it points to. False, with nothing to free, if there is no memory. */
bool values_copy(Value copies[MAX_ARGUMENTS + 1], const Value *values);
void values_free(Value *values);

/* For a result or a copy. Leaves VALUE_NONE. */
void value_free(Value *value);

/* "an area" */
const char *value_type_name(ValueType type);
