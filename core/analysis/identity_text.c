/* An identity in words. */
#include "core/analysis/identify.h"

#include "core/base/basics.h"
#include "core/base/str.h"

#include <inttypes.h>
#include <stdlib.h>

const char *identify_kind_name(IdentityKind kind)
{
    static const char *const names[] = {"still life", "oscillator", "spaceship",
                                        "dies",       "settles",    "unknown"};
    return names[kind];
}

static void describe_speed(const Identity *ship, char *text, size_t size)
{
    int64_t far = MAX(llabs(ship->dx), llabs(ship->dy)),
            near = MIN(llabs(ship->dx), llabs(ship->dy)), common = far;
    while (far % common || near % common || ship->period % common)
        common--;
    if (near && near != far)
        str_append(text, size, "(%" PRId64 ",%" PRId64 ")", far / common, near / common);
    else if (far > common)
        str_append(text, size, "%" PRId64, far / common);
    str_append(text, size, "c");
    if (ship->period > common)
        str_append(text, size, "/%" PRId64, ship->period / common);
    str_append(text, size, " %s%s%s%s",
               !near         ? ""
               : near == far ? "diagonally "
                             : "obliquely ",
               !ship->dy      ? ""
               : ship->dy < 0 ? "north"
                              : "south",
               near ? "-" : "",
               !ship->dx      ? ""
               : ship->dx < 0 ? "west"
                              : "east");
}

void identify_describe(const Identity *identity, char *text, size_t size)
{
    NumberText period = number_grouped(identity->period),
               generation = number_grouped(identity->generation);
    switch (identity->kind) {
    case IS_STILL_LIFE:
        str_copy(text, size, "A still life: it never changes.");
        break;
    case IS_OSCILLATOR:
        str_format(text, size, "An oscillator of period %s.", period.text);
        break;
    case IS_SPACESHIP:
        str_format(text, size, "A spaceship of period %s, flying at ", period.text);
        describe_speed(identity, text, size);
        str_append(text, size, ".");
        break;
    case IS_DYING:
        str_format(text, size, "It dies out at round %s.", generation.text);
        break;
    case IS_SETTLING:
        str_format(text, size, "It settles at round %s%s", generation.text,
                   identity->row_count ? ", and leaves:"
                                       : ", into something that cannot be taken apart.");
        break;
    case IS_UNKNOWN:
        if (identity->growth)
            str_format(
                text, size,
                "It keeps growing, as a gun or a puffer does: by %s cell%s every %s%sround%s, "
                "for as far as it was followed, to round %s.",
                number_grouped(identity->growth).text, identity->growth == 1 ? "" : "s",
                identity->period == 1 ? "" : period.text, identity->period == 1 ? "" : " ",
                identity->period == 1 ? "" : "s", generation.text);
        else
            str_format(
                text, size,
                "Not known: it has not settled by round %s. A pattern is followed for up to %s "
                "rounds and %s cells, and less far if it is large.",
                generation.text, number_grouped(IDENTIFY_GENERATIONS).text,
                number_grouped(IDENTIFY_POPULATION).text);
        break;
    }
}

void identify_describe_code(const char *apgcode, char *text, size_t size)
{
    const char *kind = apgcode + (apgcode[0] == 'x' ? strlen("x") : strlen("ov_"));
    int digits = (int)strspn(kind + 1, "0123456789");
    str_format(text, size,
               *kind == 's'   ? "Still life of %.*s cells"
               : *kind == 'p' ? "Oscillator of period %.*s"
                              : "Spaceship of period %.*s",
               digits, kind + 1);
}
