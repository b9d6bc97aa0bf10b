# The target "bundle": one archive that holds the program and all that it needs.

set(plugins QSvgPlugin QSvgIconPlugin QSQLiteDriverPlugin QOffscreenIntegrationPlugin)
if(WIN32)
  set(system windows)
  list(APPEND plugins QWindowsIntegrationPlugin)
else()
  set(system linux)
  list(APPEND plugins QXcbIntegrationPlugin QComposePlatformInputContextPlugin
    QIbusPlatformInputContextPlugin)
endif()

set(plugin_files "")
foreach(plugin IN LISTS plugins)
  list(APPEND plugin_files $<$<TARGET_EXISTS:Qt6::${plugin}>:$<TARGET_FILE:Qt6::${plugin}>>)
endforeach()

add_custom_target(bundle DEPENDS playbench VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSYSTEM=${system} -DSOURCE=${PROJECT_SOURCE_DIR}
    -DFOLDER=${PROJECT_BINARY_DIR}/bundle/playbench-${PROJECT_VERSION}-${system}-${CMAKE_SYSTEM_PROCESSOR}
    -DPROGRAM=$<TARGET_FILE:playbench> "-DPLUGINS=${plugin_files}" -DCOMPILER=${CMAKE_CXX_COMPILER}
    -DCMAKE_OBJDUMP=${CMAKE_OBJDUMP} -DSTRIP=${CMAKE_STRIP}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/Gather.cmake)
