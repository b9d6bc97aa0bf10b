# The commands link no item model and no widget.
add_library(playbench_commands STATIC)
playbench_sources(playbench_commands commands)
target_link_libraries(playbench_commands PUBLIC playbench_engine PRIVATE CLI11::CLI11)
target_precompile_headers(playbench_commands REUSE_FROM precompiled_core)
playbench_optimise_lightly(playbench_commands)

add_library(playbench_window STATIC)
playbench_sources(playbench_window window)
target_link_libraries(playbench_window PUBLIC playbench_views playbench_commands)
target_precompile_headers(playbench_window REUSE_FROM precompiled_widgets)
playbench_optimise_lightly(playbench_window)
set_target_properties(playbench_window PROPERTIES AUTOMOC ON)

add_executable(playbench main.cpp)
target_link_libraries(playbench PRIVATE playbench_window)
target_compile_definitions(playbench PRIVATE PLAYBENCH_VERSION="${PROJECT_VERSION}")

if(WIN32)
  target_sources(playbench PRIVATE ../packaging/windows/playbench.rc)
elseif(NOT APPLE)
  # For the bundle; installing removes it. The older kind of path serves libraries and plugins too,
  # and unlike LD_LIBRARY_PATH it does not pass to the players that we start.
  set_target_properties(playbench PROPERTIES BUILD_RPATH $ORIGIN/lib)
  target_link_options(playbench PRIVATE LINKER:--disable-new-dtags)
endif()

install(TARGETS playbench)
