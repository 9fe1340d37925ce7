#include "frontend/window/common/rule_words.h"

#include "core/base/str.h"

RuleWords rule_words_of(const Rule *rule)
{
    const Traits *traits = &rule->traits;
    RuleWords words;
    char seen[48];
    if (traits->range > 1)
        str_format(seen, sizeof seen, "the cells up to %d away", traits->range);
    else
        str_copy(seen, sizeof seen,
                 rule->counting.ignores_corners      ? "its four nearest neighbours"
                 : traits->lattice == LATTICE_SQUARE ? "its eight neighbours"
                                                     : "its six neighbours");
    if (traits->is_block)
        str_copy(words.text, sizeof words.text,
                 "Each round, the cells change in blocks of four. Then the blocks shift.");
    else
        str_format(words.text, sizeof words.text,
                   "Each round, every cell looks at %s, and all change at once.", seen);
    if (traits->is_random)
        str_append(words.text, sizeof words.text, " Chance plays a part.");
    return words;
}
