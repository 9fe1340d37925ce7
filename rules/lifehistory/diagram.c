#include "diagram.h"

#include <string.h>

static uint8_t value_of(Diagram *diagram, Choice choice)
{
    if (choice.if_dead == choice.if_live)
        return choice.if_dead;
    int i = 0;
    while (i < diagram->count && memcmp(&diagram->choices[i], &choice, sizeof choice) != 0)
        i++;
    if (i == diagram->count)
        diagram->choices[diagram->count++] = choice;
    return (uint8_t)(FIRST_CHOICE + i);
}

/* Each cell in turn halves the table: two entries that differ only in it become one choice. */
void diagram_make(Diagram *diagram, const bool lives[CELL_SETS])
{
    uint8_t values[CELL_SETS];
    for (int i = 0; i < CELL_SETS; i++)
        values[i] = lives[i];
    diagram->count = 0;
    for (uint8_t cell = 0; cell < 9; cell++)
        for (size_t i = 0; i < (size_t)CELL_SETS >> (cell + 1); i++)
            values[i] = value_of(diagram, (Choice){cell, values[2 * i], values[2 * i + 1]});
    diagram->answer = values[0];
}
