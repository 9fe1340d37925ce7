#include "core/world/tree/tree.h"

/* Quarter i touches the middle with its own quarter 3 - i. */
Root tree_widen(Forest *forest, Root root)
{
    Square quarters[4];
    for (int i = 0; i < 4; i++) {
        Square parts[4] = {0};
        parts[3 - i] = forest_node(forest, root.square)->child[i];
        quarters[i] = forest_join(forest, parts);
    }
    return (Root){forest_join(forest, quarters), root.level + 1};
}

bool tree_has_margin(const Forest *forest, Root root)
{
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            if (j != 3 - i &&
                forest_node(forest, forest_node(forest, root.square)->child[i])->child[j])
                return false;
    return true;
}

Root tree_trim(Forest *forest, Root root)
{
    while (root.level > MIN_ROOT_LEVEL && tree_has_margin(forest, root)) {
        Square middle[4];
        for (int i = 0; i < 4; i++)
            middle[i] =
                forest_node(forest, forest_node(forest, root.square)->child[i])->child[3 - i];
        root = (Root){forest_join(forest, middle), root.level - 1};
    }
    return root;
}
