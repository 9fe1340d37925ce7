#include "core/search/sha256.h"

#include <windows.h>

#include <bcrypt.h>
#include <string.h>

bool sha256_of_text(const char *text, uint8_t digest[SHA256_BYTES])
{
    union {
        const char *text;
        PUCHAR bytes; /* which are only read */
    } input = {text};
    BCRYPT_ALG_HANDLE algorithm;
    if (BCryptOpenAlgorithmProvider(&algorithm, BCRYPT_SHA256_ALGORITHM, NULL, 0) != 0)
        return false;
    NTSTATUS status =
        BCryptHash(algorithm, NULL, 0, input.bytes, (ULONG)strlen(text), digest, SHA256_BYTES);
    BCryptCloseAlgorithmProvider(algorithm, 0);
    return status == 0;
}
