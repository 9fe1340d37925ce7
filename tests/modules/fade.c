/* A family: Fade3 to Fade256. A cell is born of two in state 1, and goes through every state. */
#include <life/rule.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    LifeRule rule;
    char name[16];
} Fade;

static uint8_t next(const uint8_t cells[9], const void *data)
{
    const LifeRule *rule = data;
    int firing = 0;
    for (int i = 0; i < 9; i++)
        firing += cells[i] == 1;
    return (uint8_t)(cells[4] ? (cells[4] + 1U) % rule->states : firing == 2);
}

static LifeRule *open_fade(const char *name, const LifeHost *host)
{
    if (strncmp(name, "Fade", 4) != 0)
        return NULL;
    const char *from_file =
        strcmp(name, "FadeFromFile") == 0 ? host->read_file(host, "fade.txt") : NULL;
    long states = strtol(from_file ? from_file : name + 4, NULL, 10);
    Fade *fade = states >= 3 && states <= 256 ? malloc(sizeof *fade) : NULL;
    if (!fade) {
        host->fail(host, "Fade takes 3 to 256 states");
        return NULL;
    }
    snprintf(fade->name, sizeof fade->name, "Fade%ld", states);
    fade->rule = (LifeRule){sizeof(LifeRule), fade->name, (uint32_t)states, next, .data = fade};
    return &fade->rule;
}

static void close_fade(LifeRule *rule)
{
    free(rule);
}

static const LifeListing *list(uint32_t index)
{
    static const LifeListing brain = {sizeof brain, "Brain", "Fade3", "The shortest fade."};
    return index == 0 ? &brain : NULL;
}

LIFE_MODULE(.family = "Fades", .list = list, .open = open_fade, .close = close_fade);
