#include "core/pattern/kind.h"

#include "core/base/str.h"

#include <string.h>

/* A word need only start so. */
static const struct {
    const char *name, *words[6];
} kinds[PATTERN_KINDS] = {
    [PATTERN_STILL_LIFE] = {"Still life", {"still life", "still-life", "xs"}},
    [PATTERN_OSCILLATOR] = {"Oscillator", {"oscillator", "xp"}},
    [PATTERN_SPACESHIP] = {"Spaceship", {"spaceship", "cordership", "xq"}},
    [PATTERN_GUN] = {"Gun", {"gun"}},
    [PATTERN_PUFFER] = {"Puffer or rake", {"puffer", "rake", "breeder", "spacefiller"}},
    [PATTERN_METHUSELAH] = {"Methuselah", {"methuselah"}},
    [PATTERN_PART] = {"Circuit part", {"reflector", "eater", "conduit", "circuit", "reaction"}},
    [PATTERN_SYNTHESIS] = {"Synthesis", {"synth"}},
    [PATTERN_OTHER] = {"Other", {NULL}},
};

const char *kind_name(PatternKind kind)
{
    return kinds[kind].name;
}

static PatternKind kind_of_word(const char *word)
{
    for (PatternKind kind = 0; kind < PATTERN_OTHER; kind++)
        for (const char *const *start = kinds[kind].words; *start; start++)
            if (str_after_nocase(word, *start))
                return kind;
    return PATTERN_OTHER;
}

/* The first that is named, unless another comes right after it: a "spaceship gun" is a gun. */
static PatternKind kind_in(const char *text)
{
    PatternKind found = PATTERN_OTHER;
    while (*text) {
        PatternKind kind = kind_of_word(text);
        if (kind == PATTERN_OTHER && found != PATTERN_OTHER)
            break;
        found = kind;
        text += strcspn(text, " \n-_");
        text += *text != '\0';
    }
    return found;
}

PatternKind kind_of(const Summary *summary, const char *folder)
{
    const char *const texts[] = {summary->name, folder, summary->description, summary->apgcode};
    PatternKind kind = PATTERN_OTHER;
    for (int i = 0; i < LENGTH(texts) && kind == PATTERN_OTHER; i++)
        kind = kind_in(texts[i]);
    return kind;
}
