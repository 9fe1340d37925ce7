add_library(life_abi INTERFACE)
target_include_directories(life_abi INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
set_target_properties(life_abi PROPERTIES EXPORT_NAME rule)
install(TARGETS life_abi EXPORT Life INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/life DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
foreach(header life/rule.h life/loops.h life/kernel.h) # for `life rules build`
  configure_file(include/${header} ${LIFE_BUILD_LIBDIR}/${LIFE_LIB_TO_INCLUDE}/${header} COPYONLY)
endforeach()

# A module is a folder of C files. It sees the public headers and links against nothing of ours.
add_custom_target(life_modules)
file(GLOB folders LIST_DIRECTORIES true CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM folders templates)
foreach(name IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
  if(sources)
    add_library(rule_${name} MODULE ${sources})
    target_link_libraries(rule_${name} PRIVATE life_abi)
    set_target_properties(rule_${name} PROPERTIES
      PREFIX "" OUTPUT_NAME ${name} C_VISIBILITY_PRESET hidden
      LIBRARY_OUTPUT_DIRECTORY ${LIFE_BUILD_LIBDIR}/rules)
    add_dependencies(life_modules rule_${name})
    install(TARGETS rule_${name} LIBRARY DESTINATION ${LIFE_LIBDIR}/rules)
  endif()
endforeach()

# Families that build on another share its code.
foreach(name generations lifehistory)
  target_sources(rule_${name} PRIVATE lifelike/conditions.c)
  target_include_directories(rule_${name} PRIVATE lifelike)
endforeach()
target_include_directories(rule_larger PRIVATE generations)

target_link_libraries(rule_lenia PRIVATE m)

# As `life rules build` compiles it. Under -O3, GCC 12 makes no vector code of its row loop.
target_compile_options(rule_sand PRIVATE -O2)

# The source of a rule that is one file goes beside its module, for users to copy and change.
foreach(name IN LISTS folders)
  file(GLOB sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.[ch])
  if(sources STREQUAL "${name}/${name}.c")
    file(STRINGS ${sources} is_one_rule REGEX "^LIFE_RULE")
    if(is_one_rule)
      configure_file(${sources} ${LIFE_BUILD_LIBDIR}/rules/${name}.c COPYONLY)
      install(FILES ${sources} DESTINATION ${LIFE_LIBDIR}/rules)
    endif()
  endif()
endforeach()

# A module's patterns go in a folder of its name, beside it.
file(GLOB patterns CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.rle)
foreach(pattern IN LISTS patterns)
  cmake_path(GET pattern PARENT_PATH folder)
  configure_file(${pattern} ${LIFE_BUILD_LIBDIR}/rules/${pattern} COPYONLY)
  install(FILES ${pattern} DESTINATION ${LIFE_LIBDIR}/rules/${folder})
endforeach()

# A list of the names of objects goes beside the modules.
file(GLOB lists CONFIGURE_DEPENDS */*.names)
foreach(list IN LISTS lists)
  configure_file(${list} ${LIFE_BUILD_LIBDIR}/rules COPYONLY)
  install(FILES ${list} DESTINATION ${LIFE_LIBDIR}/rules)
endforeach()
