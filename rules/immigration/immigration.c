/* Immigration: Life with two species. */
#include <life/rule.h>

static uint8_t next(const uint8_t cells[9], const void *data)
{
    (void)data;
    int count[3] = {0};
    for (int i = 0; i < 9; i++)
        count[cells[i]] += i != 4;
    int neighbours = count[1] + count[2];
    if (cells[4])
        return neighbours == 2 || neighbours == 3 ? cells[4] : 0;
    if (neighbours != 3)
        return 0;
    return count[1] > count[2] ? 1 : 2;
}

static const char *const names[] = {NULL, "Sky", "Amber"};
static const uint32_t colors[] = {0, 0x56B4E9, 0xE69F00};

LIFE_RULE(.name = "Immigration", .states = 3, .next = next,
          .description =
              "Life with two species. A newborn takes the species of most of its three parents.",
          .state_names = names, .colors = colors, .flags = LIFE_SPECIES);
