# The commands link no item model and no widget.
add_library(playbench_commands STATIC)
playbench_sources(playbench_commands commands)
target_link_libraries(playbench_commands PUBLIC playbench_engine PRIVATE CLI11::CLI11)
target_precompile_headers(playbench_commands PRIVATE <QtCore/QtCore>)

add_library(playbench_window STATIC)
playbench_sources(playbench_window window)
target_link_libraries(playbench_window PUBLIC playbench_views playbench_commands
  PRIVATE Qt6::GuiPrivate) # for TextSize.cpp alone
set_target_properties(playbench_window PROPERTIES AUTOMOC ON)

add_executable(playbench main.cpp)
target_link_libraries(playbench PRIVATE playbench_window)
target_compile_definitions(playbench PRIVATE PLAYBENCH_VERSION="${PROJECT_VERSION}")

install(TARGETS playbench)
