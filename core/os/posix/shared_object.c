#include "core/os/shared_object.h"

#include "core/base/str.h"

#include <dlfcn.h>
#include <link.h>
#include <string.h>

SharedObject *shared_object_open(const char *path, Error *error)
{
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!handle) {
        const char *reason = dlerror();
        const char *after_path = str_after_nocase(reason, path);
        error_set(error, "cannot be loaded%s%s", after_path ? "" : ": ",
                  after_path ? after_path : reason);
    }
    return handle;
}

const void *shared_object_symbol(SharedObject *library, const char *name)
{
    return dlsym(library, name);
}

/* Some loaders turn the offsets of the dynamic section into addresses, and some do not. */
static const void *dynamic_table(const struct link_map *map, int tag)
{
    for (const ElfW(Dyn) *entry = map->l_ld; entry->d_tag != DT_NULL; entry++) {
        uintptr_t at = entry->d_un.d_ptr;
        if (entry->d_tag == tag)
            return (const void *)(at < map->l_addr ? at + map->l_addr : at); // NOLINT(*-int-to-ptr)
    }
    return NULL;
}

/* The second word of the old hash table counts all symbols. That of GNU's counts those that it
 * leaves out, which come first and are the imports. */
bool shared_object_imports(SharedObject *library, const char *name)
{
    struct link_map *map;
    if (dlinfo(library, RTLD_DI_LINKMAP, &map) != 0)
        return false;
    const ElfW(Sym) *symbols = dynamic_table(map, DT_SYMTAB);
    const char *names = dynamic_table(map, DT_STRTAB);
    const uint32_t *hash = dynamic_table(map, DT_HASH);
    hash = hash ? hash : dynamic_table(map, DT_GNU_HASH);
    for (uint32_t i = 0; symbols && names && hash && i < hash[1]; i++)
        if (symbols[i].st_shndx == SHN_UNDEF && strcmp(names + symbols[i].st_name, name) == 0)
            return true;
    return false;
}

void shared_object_close(SharedObject *library)
{
    dlclose(library);
}
