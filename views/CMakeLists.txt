add_library(playbench_views STATIC)
playbench_sources(playbench_views .)
target_link_libraries(playbench_views
  PUBLIC playbench_models playbench_art Qt6::Widgets
  PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
# Without it, Windows cannot connect to the library's signals.
target_compile_definitions(playbench_views PRIVATE $<$<PLATFORM_ID:Windows>:QCUSTOMPLOT_USE_LIBRARY>)
target_precompile_headers(playbench_views REUSE_FROM precompiled_widgets)
playbench_optimise_lightly(playbench_views)
set_target_properties(playbench_views PROPERTIES AUTOMOC ON)
