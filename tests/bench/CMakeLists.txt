add_executable(bench-rate rate.c)
target_link_libraries(bench-rate PRIVATE life_world)

# The real window, with a spy on each picture that it shows.
add_executable(bench-window window.c)
target_link_libraries(bench-window PRIVATE life_window)
target_link_options(bench-window PRIVATE LINKER:--wrap=SDL_UpdateWindowSurface)

add_executable(bench-rewind rewind.c)
target_link_libraries(bench-rewind PRIVATE life_game)
