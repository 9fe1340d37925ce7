/* The hash from which Catagolue makes its soups. */
#pragma once

#include <stdint.h>

enum { SHA256_BYTES = 32 };

void sha256_of_text(const char *text, uint8_t digest[SHA256_BYTES]);
