#include "core/search/sha256.h"

#include <sha2.h>
#include <string.h>

bool sha256_of_text(const char *text, uint8_t digest[SHA256_BYTES])
{
    SHA2_CTX context;
    SHA256Init(&context);
    SHA256Update(&context, (const uint8_t *)text, strlen(text));
    SHA256Final(digest, &context);
    return true;
}
