/* A @TREE section: each node has a child for each state of one cell, and the last are answers. */
#pragma once

#include "cursor.h"

#include <stdint.h>

typedef struct {
    int states, neighbours;
    int *nodes; /* each is its level and then its children; the owner frees them */
    int node_count;
} Tree;

/* Starts from zeroes, at the line that opens the section. */
bool tree_read(Tree *tree, Cursor *cursor);
uint8_t tree_next(const uint8_t cells[9], const void *data); /* `data` is the Tree */
