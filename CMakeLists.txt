cmake_minimum_required(VERSION 3.21)
project(Life VERSION 1.1.0 DESCRIPTION "A desktop Game of Life" LANGUAGES C)

include(GNUInstallDirs)
find_package(PkgConfig)

option(LIFE_FRONTEND "Build the programs, and not only the core and the modules" ON)
option(LIFE_TESTS "Build the tests, if Check is installed" ON)
set(LIFE_SANITIZE "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON) # a package does not wait for the tests to be built

add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
  -Wformat=2 -Wundef -Wvla -Wcast-qual -Wwrite-strings
  -Wno-psabi) # vectors pass only between inlined functions
if(MINGW)
  # GCC cannot align Windows' stack for AVX (its bug 54412), and a module should need no other DLL.
  add_compile_options($<$<C_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
  add_link_options(-static-libgcc)
endif()
if(LIFE_SANITIZE)
  add_compile_options(-fsanitize=${LIFE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${LIFE_SANITIZE})
endif()

# The build tree has the layout of an installation, and the programs find their parts by relative
# paths, so both work from anywhere and can be moved.
set(LIFE_LIBDIR ${CMAKE_INSTALL_LIBDIR}/life)
file(RELATIVE_PATH LIFE_BIN_TO_LIB ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/life)
file(RELATIVE_PATH LIFE_LIB_TO_INCLUDE ${CMAKE_INSTALL_FULL_LIBDIR}/life ${CMAKE_INSTALL_FULL_INCLUDEDIR})
cmake_path(SET LIFE_BUILD_LIBDIR NORMALIZE ${PROJECT_BINARY_DIR}/bin/${LIFE_BIN_TO_LIB})

# Compiles a file into `target` as `const char symbol[]`, ending in a zero byte, and `symbol_end`.
function(life_embed target symbol file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
  configure_file(${PROJECT_SOURCE_DIR}/core/base/embed.c.in ${source} @ONLY)
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS ${file})
  target_sources(${target} PRIVATE ${source})
endfunction()

add_subdirectory(rules)
add_subdirectory(core)
if(LIFE_FRONTEND)
  add_subdirectory(config)
  add_subdirectory(frontend)
  add_subdirectory(packaging)
endif()
if(LIFE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
