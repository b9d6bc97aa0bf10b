# A target that, when linked, puts every file of the given folders at the same path under ":/".
function(playbench_resources target)
  list(TRANSFORM ARGN APPEND /*)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(entries "")
  foreach(file IN LISTS files)
    file(RELATIVE_PATH alias ${CMAKE_CURRENT_SOURCE_DIR} ${file})
    string(APPEND entries "<file alias=\"${alias}\">${file}</file>\n")
  endforeach()
  set(list ${CMAKE_CURRENT_BINARY_DIR}/${target}.qrc)
  file(CONFIGURE OUTPUT ${list} CONTENT "<RCC><qresource>\n@entries@</qresource></RCC>\n" @ONLY)

  add_library(${target}_objects OBJECT ${list})
  # Compressed, so that the kit's stack cannot be read out of the program with `strings`.
  set_target_properties(${target}_objects PROPERTIES AUTORCC ON AUTORCC_OPTIONS "--threshold;1")
  target_link_libraries(${target}_objects PRIVATE Qt6::Core)

  # Linked as objects: from a static library the linker would drop what no code refers to.
  add_library(${target} INTERFACE)
  target_link_libraries(${target} INTERFACE $<TARGET_OBJECTS:${target}_objects>)
  add_dependencies(${target} ${target}_objects)
endfunction()

playbench_resources(playbench_art art)
playbench_resources(playbench_samples towns preferences)
playbench_resources(playbench_kit course exercises games harness stages starters)
