#include "neighbourhood.h"

#include <stdlib.h>

static const Shape shapes[] = {
    {'M', "square", SQUARES, 500},
    {'N', "diamond", SQUARES, 500},
    {'C', "disc", SQUARES, 500},
    {'2', "Euclidean disc", SQUARES, 500},
    {'B', "checkerboard", SQUARES, 500},
    {'D', "aligned checkerboard", SQUARES, 500},
    {'+', "cross", SQUARES, 500},
    {'X', "saltire", SQUARES, 500},
    {'*', "star", SQUARES, 500},
    {'#', "hash sign", SQUARES, 500},
    {'H', "hexagon", HEXAGONS, 500},
    {'A', "asterisk", HEXAGONS, 500},
    {'3', "tripod", HEXAGONS, 500},
    {'L', "patch of triangles", TRIANGLES, 250},
    {'G', "weighted hill", SQUARES, 50},
    {'@', "mask", SQUARES, 500},
    {'W', "table of weights", SQUARES, 500},
};

const Shape *shape_find(char letter)
{
    for (size_t i = 0; i < sizeof shapes / sizeof shapes[0]; i++)
        if (shapes[i].letter == letter)
            return &shapes[i];
    return NULL;
}

int neighbourhood_reach(const Neighbourhood *neighbourhood)
{
    return neighbourhood->range * (neighbourhood->shape->letter == 'L' ? 2 : 1);
}

int neighbourhood_weight(const Neighbourhood *neighbourhood, int dx, int dy)
{
    int r = neighbourhood->range, across = abs(dx), down = abs(dy);
    /* clang-format off */
    switch (neighbourhood->shape->letter) {
    case 'M': return 1;
    case 'N': return across + down <= r;
    case 'C': return dx * dx + dy * dy <= r * r + r;
    case '2': return dx * dx + dy * dy <= r * r;
    case 'B': return (across + down) % 2 == 1;
    case 'D': return (across + down) % 2 == 0;
    case '+': return !dx || !dy;
    case 'X': return across == down;
    case '*': return !dx || !dy || across == down;
    case '#': return across == 1 || down == 1;
    case 'H': return abs(dx - dy) <= r;
    case 'A': return !dx || !dy || dx == dy;
    case '3': return (!dx && dy < 0) || (!dy && dx < 0) || (dx == dy && dx > 0);
    case 'L': return down <= r && across <= 2 * r - down + (dy < 0);
    case 'G': return (r + 1 - across) * (r + 1 - down);
    default: return neighbourhood->weights[(dy + r) * (2 * r + 1) + dx + r];
    }
    /* clang-format on */
}

int neighbourhood_surplus(const Neighbourhood *neighbourhood)
{
    char letter = neighbourhood->shape->letter;
    return letter == 'G' || letter == 'W' ? 0 : neighbourhood_weight(neighbourhood, 0, 0);
}

int neighbourhood_size(const Neighbourhood *neighbourhood)
{
    int reach = neighbourhood_reach(neighbourhood), size = -neighbourhood_surplus(neighbourhood);
    for (int dy = -reach; dy <= reach; dy++)
        for (int dx = -reach; dx <= reach; dx++) {
            int weight = neighbourhood_weight(neighbourhood, dx, dy);
            size += weight > 0 ? weight : 0;
        }
    return size;
}
