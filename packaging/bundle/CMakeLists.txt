# The target "bundle": one archive that holds the program and all that it needs.

# By their files' names, since Debian's Qt makes no CMake targets for its plugins.
set(plugins imageformats/qsvg imageformats/qjpeg imageformats/qgif iconengines/qsvgicon
  sqldrivers/qsqlite platforms/qoffscreen)
if(WIN32)
  set(system windows)
  list(APPEND plugins platforms/qwindows)
  list(TRANSFORM plugins APPEND .dll)
else()
  set(system linux)
  list(APPEND plugins platforms/qxcb platforminputcontexts/composeplatforminputcontextplugin
    platforminputcontexts/ibusplatforminputcontextplugin)
  list(TRANSFORM plugins REPLACE "/(.+)" "/lib\\1.so")
endif()
list(TRANSFORM plugins PREPEND ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/)

add_custom_target(bundle DEPENDS playbench VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSYSTEM=${system} -DSOURCE=${PROJECT_SOURCE_DIR}
    -DFOLDER=${PROJECT_BINARY_DIR}/bundle/playbench-${PROJECT_VERSION}-${system}-${CMAKE_SYSTEM_PROCESSOR}
    -DPROGRAM=$<TARGET_FILE:playbench> "-DPLUGINS=${plugins}" -DCOMPILER=${CMAKE_CXX_COMPILER}
    -DCMAKE_OBJDUMP=${CMAKE_OBJDUMP} -DSTRIP=${CMAKE_STRIP}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/Gather.cmake)
