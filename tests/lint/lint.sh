#!/usr/bin/env bash
# includes.sh passes a clean tree, and fails on each kind of fault.
check=$(realpath "$(dirname "$0")/includes.sh")
source "$(dirname "$0")/../support/script.sh"

mkdir -p clean/{docs,config,frontend/window/tab,core/{base,text,world}}
cd clean
cat >docs/architecture.md <<'TEXT'
## Layers
| `frontend/window` | |
| `config` | |
| `core/world`, `core/text` | |
| `core/base` | |
TEXT
printf '#include "%s"\n' core/world/{world,grid}.h core/text/reader.h >core/world/world.c
printf '#include "core/base/str.h"\n#include <stdio.h>\n' >core/world/grid.h
printf '#include "core/world/world.h"\n#include <SDL.h>\n' >frontend/window/tab/tab.c
printf '#include "frontend/window/tab/tab.h"\n' >frontend/main.c
cd ..
bash "$check" clean

# refuses FILE HEADER MESSAGE
refuses() {
    rm -rf faulty && cp -r clean faulty
    mkdir -p "faulty/$(dirname "$1")"
    echo "#include $2" >>"faulty/$1"
    exits 1 "$3" bash "$check" faulty
}
refuses core/world/grid.c '"core/world/world.h"' 'tsort: core/world/grid'
refuses core/text/writer.c '"core/world/grid.h"' 'tsort: core/text'
refuses core/world/area.c '"grid.h"' 'core/world/area.c: grid.h lacks its folder'
refuses core/base/str.c '"core/base/../world/grid.h"' 'lacks its folder'
refuses core/base/path.c '"config/config.h"' 'config/config.h is in a higher layer'
refuses config/config.c '<frontend/window/tab/tab.h>' 'is in a higher layer'
refuses core/world/area.c '<SDL2/SDL.h>' 'SDL2/SDL.h is for the window'
refuses core/search/soup.c '"core/base/str.h"' 'is in no layer'
