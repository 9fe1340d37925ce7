#include "core/world/tiles/body.h"

#include "core/base/basics.h"

int body_stamp_planes(WorldSpec spec, int64_t round)
{
    return spec.stats ? MAX(bit_length((uint64_t)round), 8) : 0;
}

static int change_planes(const Rule *rule)
{
    return rule->cellwise ? 2 : 0;
}

static size_t size_with(const Rule *rule, int stamp_planes)
{
    int age_planes = stamp_planes ? 1 + stamp_planes : 0;
    return sizeof(Body) +
           (size_t)(2 * rule->planes + change_planes(rule) + age_planes) * PLANE_BYTES;
}

size_t body_bytes(WorldSpec spec, int64_t round)
{
    return size_with(spec.rule, body_stamp_planes(spec, round));
}

Body *body_new(const World *world, const Body *original, Error *error)
{
    WorldSpec spec = world->spec;
    Body *body = budget_allocate(&spec.resources->budget, world->purpose,
                                 body_bytes(spec, world->round), error);
    if (!body)
        return NULL;
    if (original)
        memcpy(body, original, size_with(spec.rule, original->stamp_planes));
    body->references = 1;
    body->change_planes = change_planes(spec.rule);
    body->stamp_planes = body_stamp_planes(spec, world->round);
    return body;
}

void body_release(Body *body)
{
    if (body && --body->references == 0)
        budget_free(body);
}
