/* Brian Silverman's WireWorld, in which electrons run along wires. */
#include <life/rule.h>

enum { EMPTY, HEAD, TAIL, WIRE };

static uint8_t next(const uint8_t cells[9], const void *data)
{
    (void)data;
    if (cells[4] != WIRE)
        return cells[4] == HEAD ? TAIL : cells[4] == TAIL ? WIRE : EMPTY;
    int heads = 0;
    for (int i = 0; i < 9; i++)
        heads += cells[i] == HEAD;
    return heads == 1 || heads == 2 ? HEAD : WIRE;
}

static const char *const names[] = {"Empty", "Head", "Tail", "Wire"};
static const uint32_t colors[] = {0, 0x56B4E9, 0xE07BB5, 0xB8860B};

LIFE_RULE(.name = "WireWorld", .states = 4, .next = next,
          .description = "An electron's head becomes its tail, and a tail becomes wire. Wire next "
                         "to one or two heads becomes a head.",
          .state_names = names, .colors = colors);
