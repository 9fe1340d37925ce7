/* Notices that something has been saved, from one look after another. Start from zeroes. */
#pragma once

#include "core/os/file.h"

typedef struct {
    uint64_t seen, taken;
} Watch;

/* True once for each new `state`, when two looks in a row have found it: an editor or a linker may
 * empty a file, remove it or write it in parts on the way. State 0 is never news. */
static inline bool watch_look(Watch *watch, uint64_t state)
{
    bool is_news = state && state == watch->seen && state != watch->taken;
    watch->seen = state;
    watch->taken = is_news ? state : watch->taken;
    return is_news;
}

static inline uint64_t watch_state_of(const char *path)
{
    FileInfo info = file_info(path);
    uint64_t times = scramble((uint64_t)info.modified) + (uint64_t)info.touched;
    return info.exists ? (scramble(scramble(times) + info.identity) + (uint64_t)info.size) | 1 : 0;
}

/* A watch for which the file as it is now is no news. */
static inline Watch watch_from_now(const char *path)
{
    return (Watch){.taken = watch_state_of(path)};
}
