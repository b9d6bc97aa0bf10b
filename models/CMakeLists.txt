# What commands and pages share: long work, files, and runs from settings to results.
add_library(playbench_engine STATIC)
playbench_sources(playbench_engine engine)
target_include_directories(playbench_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(playbench_engine SYSTEM PRIVATE ${DTL_INCLUDE_DIR} ${LEMON_INCLUDE_DIR})
# The part of LEMON that we use is then headers alone.
target_compile_definitions(playbench_engine PRIVATE LEMON_ONLY_TEMPLATES)
target_link_libraries(playbench_engine PUBLIC playbench_rules playbench_platform Threads::Threads
  PRIVATE Qt6::Sql Qt6::Qml LibArchive::LibArchive playbench_samples playbench_kit)
# dtl 1.20 has an error in a template that nobody uses, which Clang finds from version 19.
target_compile_options(playbench_engine PRIVATE
  $<$<CXX_COMPILER_ID:Clang,AppleClang>:-fdelayed-template-parsing>)
# Its own, since GCC 14 will not share them between levels of optimisation.
target_precompile_headers(playbench_engine PRIVATE ${core_headers})

# The Qt models. They link Qt Gui for QUndoStack but not Qt Widgets, so none can use a widget.
add_library(playbench_models STATIC)
playbench_sources(playbench_models support code stack nim tournament cards baskets town balloons grading scores)
target_link_libraries(playbench_models PUBLIC playbench_engine Qt6::Gui)
target_precompile_headers(playbench_models REUSE_FROM precompiled_core)
playbench_optimise_lightly(playbench_models)
set_target_properties(playbench_models PROPERTIES AUTOMOC ON)
