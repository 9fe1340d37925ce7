#include "core/analysis/object.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/pattern/apgcode.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MAX_NAMED_SIDE = 160, MAX_STRIPS = MAX_NAMED_SIDE / APG_STRIP_ROWS };

void object_free(Object *object)
{
    for (int64_t i = 0; object->phases && i < object->period; i++)
        cells_free(&object->phases[i]);
    free(object->phases);
    *object = (Object){0};
}

typedef struct {
    char text[sizeof((Naming *)0)->cells];
    size_t length;
} Code;

static void put(Code *code, char c)
{
    if (code->length < sizeof code->text - 1)
        code->text[code->length] = c;
    code->length++;
}

static void put_gap(Code *code, int columns)
{
    for (; columns > 3; columns -= MIN(columns, 39)) {
        put(code, 'y');
        put(code, APG_DIGITS[MIN(columns, 39) - 4]);
    }
    if (columns)
        put(code, "0wx"[columns - 1]);
}

static void put_layer(Code *code, const Cells *phase, int way, unsigned state_bits)
{
    uint8_t strips[MAX_STRIPS][MAX_NAMED_SIDE] = {{0}};
    Area bounds = cells_bounds(phase);
    int last_strip = 0;
    for (const Cell *cell = phase->items; cell < phase->items + phase->count; cell++) {
        int x = (int)(way & 1 ? bounds.right - cell->x : cell->x - bounds.left);
        int y = (int)(way & 2 ? bounds.bottom - cell->y : cell->y - bounds.top),
            row = way & 4 ? x : y;
        if (!(cell->state & state_bits))
            continue;
        strips[row / APG_STRIP_ROWS][way & 4 ? y : x] |= (uint8_t)(1 << row % APG_STRIP_ROWS);
        last_strip = MAX(last_strip, row / APG_STRIP_ROWS);
    }
    for (int strip = 0; strip <= last_strip; strip++) {
        if (strip)
            put(code, 'z');
        for (int column = 0, gap = 0; column < MAX_NAMED_SIDE; column++, gap++)
            if (strips[strip][column]) {
                put_gap(code, gap);
                put(code, APG_DIGITS[strips[strip][column]]);
                gap = -1;
            }
    }
}

void naming_add_phase(Naming *naming, const Cells *phase, const Rule *rule)
{
    Area bounds = cells_bounds(phase);
    naming->population = phase->count;
    int layers = rule->has_species ? 1 : rule->planes;
    for (int way = 0; way < 8 && MAX(area_width(bounds), area_height(bounds)) <= MAX_NAMED_SIDE;
         way++) {
        Code code = {.length = 0};
        for (int layer = 0; layer < layers; layer++) {
            if (layer)
                put(&code, '_');
            put_layer(&code, phase, way, rule->has_species ? MAX_STATES - 1 : 1U << layer);
        }
        while (code.length && code.length < sizeof code.text && code.text[code.length - 1] == '_')
            code.text[--code.length] = '\0';
        size_t best = strlen(naming->cells);
        if (code.length < sizeof code.text &&
            (!best || code.length < best ||
             (code.length == best && strcmp(code.text, naming->cells) < 0)))
            memcpy(naming->cells, code.text, sizeof code.text);
    }
}

void naming_finish(const Naming *naming, const Object *object, char code[APGCODE_SIZE])
{
    bool is_still = object->period == 1 && !object_moves(object);
    str_format(code, APGCODE_SIZE, "%s%s%" PRId64 "%s%s", naming->cells[0] ? "x" : "ov_",
               object_moves(object) ? "q"
               : is_still           ? "s"
                                    : "p",
               is_still ? (int64_t)naming->population : object->period, naming->cells[0] ? "_" : "",
               naming->cells);
}
