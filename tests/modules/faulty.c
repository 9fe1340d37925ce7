/* Built once for each fault, which FAULT names. */
#include <life/rule.h>

#if defined(FAULT_NO_ENTRY)
int nothing;
#elif defined(FAULT_VERSION)
LIFE_EXPORT const LifeModule life_module = {.abi_version = 99, .size = sizeof(LifeModule)};
#else
LIFE_RULE(.name = "Lonely", .states = 1);
#endif
