/* A plain rule with no symmetry, so that a mix-up of directions shows. */
#include <life/rule.h>

static uint8_t next(const uint8_t cells[9], const void *data)
{
    (void)data;
    return (cells[0] & !cells[8]) ^ (cells[5] & cells[7]) ^ (cells[1] & cells[2] & cells[3]) ^
           (cells[4] & cells[6]);
}

LIFE_RULE(.name = "Drift", .states = 2, .next = next);
