#include "core/analysis/object.h"

#include <stdlib.h>

void object_free(Object *object)
{
    for (int64_t i = 0; object->phases && i < object->period; i++)
        cells_free(&object->phases[i]);
    free(object->phases);
    *object = (Object){0};
}
