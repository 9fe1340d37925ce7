/* Makes one of the calls that change the disk go wrong. The linker leads them through here. */
#pragma once

#include <stdbool.h>

typedef enum { MISHAP_FULL_DISK, MISHAP_KILL } Mishap;

/* It strikes the call of this number from now, counting from 1. A full disk stays full. */
void mishap_plan(Mishap mishap, int call);

/* Ends the plan. True if it has struck. */
bool mishap_end(void);
