/* Finds few gates that give a rule's answers. */
#pragma once

#include "core/rule/compile/cases.h"

/* The same cases always give the same gates. False if it takes too many, or there is no memory. */
bool synthesis_find_gates(const Cases *cases, Gates *gates);
