# A layer is a library. Includes start at the project's root, and `./dev lint` keeps them from
# pointing upwards.
function(life_layer name)
  cmake_parse_arguments(LAYER "" "" "FOLDERS;USES" ${ARGN})
  add_library(life_${name} STATIC)
  foreach(folder IN LISTS LAYER_FOLDERS)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
    target_sources(life_${name} PRIVATE ${sources})
  endforeach()
  target_include_directories(life_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(life_${name} PUBLIC ${LAYER_USES})
endfunction()

life_layer(base FOLDERS base)
target_compile_definitions(life_base PUBLIC LIFE_VERSION="${PROJECT_VERSION}")

if(WIN32)
  life_layer(os FOLDERS os os/windows USES life_base shell32 advapi32)
else()
  find_package(Threads REQUIRED)
  life_layer(os FOLDERS os os/posix USES life_base Threads::Threads ${CMAKE_DL_LIBS})
  target_compile_definitions(life_os PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)
endif()

life_layer(decode FOLDERS text/decode USES life_os)
life_layer(rule FOLDERS rule rule/load rule/compile rule/sheet rule/vet rule/catalog rule/build
           USES life_decode life_abi)

foreach(kind next range sum chance block)
  life_embed(life_rule rule_template_${kind} ${PROJECT_SOURCE_DIR}/rules/templates/${kind}.c)
endforeach()
target_compile_definitions(life_rule PUBLIC LIFE_HOST)
target_compile_definitions(life_rule PRIVATE LIB_TO_INCLUDE="${LIFE_LIB_TO_INCLUDE}")
file(GLOB vet_sources CONFIGURE_DEPENDS rule/vet/program/*.c)
add_executable(life-vet ${vet_sources})
target_link_libraries(life-vet PRIVATE life_rule)
set_target_properties(life-vet PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${LIFE_BUILD_LIBDIR})
install(TARGETS life-vet RUNTIME DESTINATION ${LIFE_LIBDIR})

life_layer(world FOLDERS world world/mosaic world/tiles world/tree USES life_rule m)

life_layer(runtime FOLDERS runtime USES life_world)
find_package(ZLIB)
if(ZLIB_FOUND OR LIFE_FRONTEND)
  life_layer(text FOLDERS text USES life_decode ZLIB::ZLIB)
  life_layer(pattern FOLDERS pattern USES life_world life_text m)
  life_layer(analysis FOLDERS analysis USES life_pattern m)
  life_layer(game FOLDERS game USES life_analysis life_runtime)
endif()

if(LIFE_FRONTEND)
  pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip)
  target_link_libraries(life_text PRIVATE PkgConfig::MINIZIP)
  target_compile_definitions(life_text PRIVATE HAVE_MINIZIP)

  pkg_check_modules(LIBPNG REQUIRED IMPORTED_TARGET libpng)
  target_link_libraries(life_pattern PUBLIC PkgConfig::LIBPNG)
  target_compile_definitions(life_pattern PRIVATE HAVE_LIBPNG)

  pkg_check_modules(CGIF REQUIRED IMPORTED_TARGET cgif)
  life_layer(export FOLDERS export USES life_pattern PkgConfig::CGIF)
  life_layer(session FOLDERS session USES life_game life_export)
  life_layer(actions FOLDERS actions USES life_session)
endif()
