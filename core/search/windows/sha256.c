#include "core/search/sha256.h"

#include <windows.h>

#include <bcrypt.h>
#include <string.h>

void sha256_of_text(const char *text, uint8_t digest[SHA256_BYTES])
{
    BCRYPT_ALG_HANDLE algorithm = NULL;
    BCryptOpenAlgorithmProvider(&algorithm, BCRYPT_SHA256_ALGORITHM, NULL, 0);
    BCryptHash(algorithm, NULL, 0, (PUCHAR)(uintptr_t)text, (ULONG)strlen(text), digest,
               SHA256_BYTES);
    BCryptCloseAlgorithmProvider(algorithm, 0);
}
