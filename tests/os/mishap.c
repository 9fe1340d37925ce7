#include "tests/os/mishap.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static struct {
    Mishap mishap;
    int call, calls;
} plan;

void mishap_plan(Mishap mishap, int call)
{
    plan.mishap = mishap;
    plan.call = call;
    plan.calls = 0;
}

bool mishap_end(void)
{
    bool has_struck = plan.calls >= plan.call;
    plan.call = 0;
    return has_struck;
}

static bool strikes(void)
{
    if (!plan.call || ++plan.calls < plan.call)
        return false;
    if (plan.mishap == MISHAP_KILL)
        raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

// NOLINTBEGIN(*-reserved-identifier, cert-dcl*): the linker chooses these names
__typeof__(fwrite) __real_fwrite, __wrap_fwrite;
__typeof__(fsync) __real_fsync, __wrap_fsync;
__typeof__(rename) __real_rename, __wrap_rename;
__typeof__(fallocate64) __real_fallocate64, __wrap_fallocate64;
__typeof__(ftruncate64) __real_ftruncate64, __wrap_ftruncate64;

size_t __wrap_fwrite(const void *items, size_t size, size_t count, FILE *stream)
{
    return strikes() ? 0 : __real_fwrite(items, size, count, stream);
}

int __wrap_fsync(int file)
{
    return strikes() ? -1 : __real_fsync(file);
}

int __wrap_rename(const char *from, const char *to)
{
    return strikes() ? -1 : __real_rename(from, to);
}

int __wrap_fallocate64(int file, int mode, off64_t offset, off64_t size)
{
    return strikes() ? -1 : __real_fallocate64(file, mode, offset, size);
}

int __wrap_ftruncate64(int file, off64_t size)
{
    return strikes() ? -1 : __real_ftruncate64(file, size);
}
// NOLINTEND(*-reserved-identifier, cert-dcl*)
