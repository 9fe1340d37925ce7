/* The hash from which Catagolue makes its soups. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SHA256_BYTES = 32 };

bool sha256_of_text(const char *text, uint8_t digest[SHA256_BYTES]);
