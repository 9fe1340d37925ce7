set(modules ${CMAKE_CURRENT_BINARY_DIR}/modules)
set(faulty ${CMAKE_CURRENT_BINARY_DIR}/faulty)

add_custom_target(test_modules)
function(test_module name source folder)
  add_library(test_${name} MODULE modules/${source}.c)
  target_link_libraries(test_${name} PRIVATE life_abi)
  add_dependencies(test_modules test_${name})
  set_target_properties(test_${name} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${folder})
endfunction()

foreach(name any drift fade flash gas knobs spread)
  test_module(${name} ${name} ${modules})
endforeach()
function(faulty_modules source)
  foreach(fault IN LISTS ARGN)
    test_module(${fault} ${source} ${faulty})
    target_compile_definitions(test_${fault} PRIVATE FAULT=${fault} NAME="${fault}" IS_${fault})
    target_compile_options(test_${fault} PRIVATE -fno-sanitize=all)
  endforeach()
endfunction()
faulty_modules(faulty
  NO_ENTRY VERSION STATES LOAD CRASH DEPTH HANG EXIT RANGE MOODY KERNEL OPEN PAST BEFORE RAND)
faulty_modules(faulty_cell STRAY DRAW HIGH KNOB TALLY WEIGHT VALUE HUGE_SUM REACH LOOP SPILL FIFTH)

add_executable(digest cross/digest.c)
target_link_libraries(digest PRIVATE life_world)

if(TARGET life_game)
  add_executable(reload cross/reload.c)
  target_link_libraries(reload PRIVATE life_game)
endif()

if(WIN32)
  add_executable(system cross/windows/system.c ${PROJECT_SOURCE_DIR}/frontend/desktop/windows/ending.c)
  target_link_libraries(system PRIVATE life_os)
endif()

if(NOT LIFE_FRONTEND OR WIN32)
  return()
endif()

add_subdirectory(bench)

add_executable(stress stress/stress.c)
target_link_libraries(stress PRIVATE life_window)
target_link_options(stress PRIVATE LINKER:--wrap=replacement_begin,--wrap=folder_list
  LINKER:--wrap=file_info,--wrap=folder_make,--wrap=whole_file_read,--wrap=tab_free)

add_executable(drag desktop/drag/drag.c)
target_link_libraries(drag PRIVATE life_desktop)
target_compile_definitions(drag PRIVATE _GNU_SOURCE)

add_executable(fuzz EXCLUDE_FROM_ALL fuzz/fuzz.c) # needs the preset of that name
target_link_libraries(fuzz PRIVATE life_pattern life_config)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
target_compile_definitions(fuzz PRIVATE LIBRARY_FOLDER="${LIFE_BUILD_LIBDIR}")
add_dependencies(fuzz life_modules)

pkg_check_modules(CHECK IMPORTED_TARGET check)
if(NOT CHECK_FOUND)
  message(STATUS "Check is not installed, so the tests are left out")
  return()
endif()

# A suite is a folder, named after the layer that it tests.
set(suites base os text rule rules world threads pattern analysis search game export session config ui window
    desktop release)
add_executable(life-tests)
foreach(folder support ${suites})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  target_sources(life-tests PRIVATE ${sources})
endforeach()
target_link_libraries(life-tests PRIVATE life_window PkgConfig::CHECK)
target_link_options(life-tests PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
target_link_options(life-tests PRIVATE LINKER:--wrap=fonts_draw) # for window/visitor.c
target_link_options(life-tests PRIVATE # for os/mishap.c
  LINKER:--wrap=fwrite,--wrap=fsync,--wrap=rename,--wrap=fallocate64,--wrap=ftruncate64)
target_compile_definitions(life-tests PRIVATE _GNU_SOURCE
  LIBRARY_FOLDER="${LIFE_BUILD_LIBDIR}" TEST_MODULES="${modules}" FAULTY_MODULES="${faulty}")
target_compile_definitions(life-tests PRIVATE DRAG="$<TARGET_FILE:drag>")
add_dependencies(life-tests drag test_modules)

foreach(suite IN LISTS suites)
  add_test(NAME ${suite} COMMAND life-tests)
  set_tests_properties(${suite} PROPERTIES ENVIRONMENT CK_RUN_SUITE=${suite})
endforeach()
set_property(TEST desktop window APPEND PROPERTY ENVIRONMENT
  LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt)

function(script_test script)
  cmake_path(GET script STEM name)
  add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endfunction()

script_test(lint/lint.sh)
script_test(cli/commands.sh $<TARGET_FILE:life>)
script_test(cli/author.sh $<TARGET_FILE:life>)
script_test(cli/saving.sh $<TARGET_FILE:life>)
script_test(cli/golly.sh $<TARGET_FILE:life>)
script_test(cli/library.sh $<TARGET_FILE:life> ${PROJECT_SOURCE_DIR}/rules)
script_test(cli/docs.sh $<TARGET_FILE:life> ${PROJECT_SOURCE_DIR})
script_test(release/compatibility.sh $<TARGET_FILE:life>)
script_test(stress/stress.sh ${PROJECT_BINARY_DIR} 4000 1)
script_test(cli/install.sh ${PROJECT_BINARY_DIR})
script_test(window/journey.sh $<TARGET_FILE:life> $<TARGET_FILE:test_drift>)
script_test(window/files.sh $<TARGET_FILE:life>)
script_test(window/lab.sh $<TARGET_FILE:life>)
