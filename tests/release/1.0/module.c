/* A family that uses every field of the interface: two species that take turns to move east. */
#include <life/kernel.h>

static uint8_t next(const uint8_t cells[9], const void *data)
{
    return ((const uint8_t *)data)[cells[3]];
}

LIFE_INLINE void step(const uint64_t *const tiles[9], uint64_t *out, const void *data)
{
    (void)data;
    for (int plane = 0; plane < 2; plane++)
        for (int i = 0; i < LIFE_VECTORS; i++)
            life_store(out, plane, i, life_row(tiles, 1 - plane, i).west);
}

LIFE_KERNEL(kernel, step);

static LifeRule relay = {.size = sizeof relay,
                         .name = "Relay",
                         .states = 3,
                         .next = next,
                         .data = "\0\2\1",
                         .notation = "Relay/1",
                         .description = "East, in turns.",
                         .state_names = (const char *[]){NULL, "Tick", "Tock"},
                         .colors = (uint32_t[]){0, 0xFF0000, 0x0000FF},
                         .flags = LIFE_SPECIES,
                         .extension = kernel};

static LifeRule *open_relay(const char *name, const LifeHost *host)
{
    if (strcmp(name, "Relay/2") == 0)
        host->fail(host, host->read_file(host, "reason.txt"));
    return strcmp(name, "Relay/1") == 0 ? &relay : NULL;
}

static const LifeListing *list(uint32_t index)
{
    static const LifeListing first = LIFE_LISTING("Relay", "Relay/1", "East, in turns.");
    return index == 0 ? &first : NULL;
}

static void close_relay(LifeRule *rule)
{
    (void)rule;
}

LIFE_MODULE(.family = "Relays", .list = list, .open = open_relay, .close = close_relay,
            .file_suffix = ".relay");
