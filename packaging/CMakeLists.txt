# What is installed beside the program, the Debian package, and the downloads that need no installing.

if(NOT APPLE)
  add_subdirectory(bundle)
endif()
if(WIN32)
  return()
endif()

set(manual_page ${CMAKE_CURRENT_BINARY_DIR}/playbench.1)
add_custom_command(OUTPUT ${manual_page}.gz DEPENDS playbench
  COMMAND playbench --manual-page > ${manual_page}
  COMMAND gzip -9nf ${manual_page})

execute_process(COMMAND git log -1 "--format=%an <%ae>" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  OUTPUT_VARIABLE last_author OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT last_author)
  set(last_author "Playbench maintainers <root@localhost>")
endif()
set(PLAYBENCH_MAINTAINER "${last_author}" CACHE STRING "Whom the package names as its maintainer")

string(TIMESTAMP package_date "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(changelog.in changelog.txt @ONLY)
add_custom_command(OUTPUT changelog.gz DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/changelog.txt
  COMMAND gzip -9nc changelog.txt > changelog.gz)
add_custom_target(playbench_documents ALL DEPENDS ${manual_page}.gz changelog.gz)

set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/playbench)
install(FILES ${manual_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES playbench.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ../resources/art/app.svg RENAME playbench.svg
  DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
install(FILES ../README.md ../CHANGELOG.md copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz
  DESTINATION ${documents})
install(DIRECTORY ../docs DESTINATION ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME playbench)
set(CPACK_PACKAGE_CONTACT "${PLAYBENCH_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Tower Nim, Halloween and two games, for teaching programming")
set(CPACK_PACKAGE_DESCRIPTION
  "Three first-year programming exercises in one desktop program: Tower Nim,
with a referee, an auditor and a grader; Halloween, a town of kids who swap
baskets of fruit; and two games, Forneymon memory and balloon popping.

The package also holds the rules as a C++ library, for CMake's find_package.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while the program runs, and so is seen by no linker. The SVG plugins come in the
# same package as their library.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "qt6-qpa-plugins, libqt6sql6-sqlite, fonts-lato, fonts-dejavu-core, hicolor-icon-theme, junit4, junit5")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
  "default-jdk-headless | java8-sdk-headless, bubblewrap, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, qt6-wayland")
include(CPack)
