# The rules are plain C++, with no Qt. Other programs get them from find_package(Playbench).
add_library(playbench_rules STATIC)
add_library(Playbench::rules ALIAS playbench_rules)
playbench_sources(playbench_rules .)
target_include_directories(playbench_rules PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/models>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/playbench>)
target_compile_features(playbench_rules PUBLIC cxx_std_20)
set_target_properties(playbench_rules PROPERTIES EXPORT_NAME rules)
if(PLAYBENCH_SANITIZE)
  target_compile_options(playbench_rules PRIVATE -O1) # the tests play millions of games
endif()

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Playbench)
write_basic_package_version_file(PlaybenchConfigVersion.cmake COMPATIBILITY AnyNewerVersion)

install(TARGETS playbench_rules EXPORT Playbench)
install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/playbench/rules
  FILES_MATCHING PATTERN *.h)
install(EXPORT Playbench NAMESPACE Playbench:: FILE PlaybenchConfig.cmake
  DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/PlaybenchConfigVersion.cmake
  DESTINATION ${package_folder})
