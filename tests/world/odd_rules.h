/* Life with a few transitions changed, so that it has fewer symmetries. */
#pragma once

/* Its turns, but not its mirror images. */
#define CHIRAL_RULE \
    "MAPARYXdhZofugWaH7oaIBogBZoPuhogOiAaIDogIAAgAAWaF7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"

/* None at all. */
#define LOPSIDED_RULE \
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIABBBCAAA"
