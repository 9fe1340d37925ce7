life_layer(launch FOLDERS launch USES life_session life_search life_config)

life_layer(cli FOLDERS cli USES life_launch)

add_executable(life main.c)
target_link_libraries(life PRIVATE life_cli)
target_compile_definitions(life PRIVATE TO_LIBRARY="${LIFE_BIN_TO_LIB}")
set_target_properties(life PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(life life_modules life-vet)
install(TARGETS life)

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.26 SDL2_ttf>=2.20)
# SDL.h would bring in the processor's intrinsics, which take longer to compile than our own code.
target_compile_definitions(PkgConfig::SDL2 INTERFACE SDL_DISABLE_IMMINTRIN_H)

set(font_folders /usr/share/fonts /usr/local/share/fonts ${CMAKE_SYSTEM_PREFIX_PATH})
set(font_subfolders opentype/inter truetype/inter inter rsms-inter-fonts truetype/dejavu dejavu
    dejavu-sans-fonts TTF share/fonts/TTF)
find_file(LIFE_FONT NAMES Inter-Regular.otf Inter-Regular.ttf DejaVuSans.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} REQUIRED)
find_file(LIFE_BOLD_FONT NAMES Inter-SemiBold.otf Inter-SemiBold.ttf DejaVuSans-Bold.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} REQUIRED)

if(WIN32)
  life_layer(desktop FOLDERS desktop desktop/windows USES life_os PkgConfig::SDL2 gdi32)
else()
  pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11 xcb fontconfig)
  life_layer(desktop FOLDERS desktop desktop/posix USES life_os PkgConfig::SDL2 PkgConfig::X11)
  target_compile_definitions(life_desktop PRIVATE _GNU_SOURCE)
endif()

life_layer(ui FOLDERS ui USES life_desktop m)
life_embed(life_ui regular_font ${LIFE_FONT})
life_embed(life_ui bold_font ${LIFE_BOLD_FONT})

life_layer(window FOLDERS window/common window/dialogs window/board window/panels window/search window/tab
           window/shell window/shell/commands USES life_launch life_actions life_ui)
life_embed(life_window welcome_pattern ${CMAKE_CURRENT_SOURCE_DIR}/window/shell/welcome.rle)

add_executable(life-window WIN32 window_main.c)
target_link_libraries(life-window PRIVATE life_window)
set_target_properties(life-window PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${LIFE_BUILD_LIBDIR})
add_dependencies(life life-window)
install(TARGETS life-window RUNTIME DESTINATION ${LIFE_LIBDIR})
