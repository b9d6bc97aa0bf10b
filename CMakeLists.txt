cmake_minimum_required(VERSION 3.22)
project(Playbench VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Tower Nim, Halloween basket swapping and two games, for first-year programming")

option(BUILD_TESTING "Build the tests" ON)
option(PLAYBENCH_WERROR "Treat compiler warnings as errors" OFF)
option(PLAYBENCH_RULES_ONLY "Build only the rules library, which needs no Qt" OFF)
set(PLAYBENCH_SANITIZE "" CACHE STRING "What to give -fsanitize, as in address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # so that a library need not wait for those that it links
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# No fused multiply-add, so that seeded results have the same digits on every processor.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -ffp-contract=off
  $<$<BOOL:${PLAYBENCH_WERROR}>:-Werror>)

if(PLAYBENCH_SANITIZE)
  add_compile_options(-fsanitize=${PLAYBENCH_SANITIZE} -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  # With its runtimes shared, GCC's UndefinedBehaviorSanitizer ignores the log file it is given.
  add_link_options(-fsanitize=${PLAYBENCH_SANITIZE}
    "$<$<CXX_COMPILER_ID:GNU>:-static-libasan;-static-libubsan>")
endif()

if(WIN32)
  enable_language(RC)
  add_compile_options(-Wa,-mbig-obj)
  add_link_options(LINKER:--stack,8388608) # as on Linux; the usual is a quarter of that
endif()

include(GNUInstallDirs)

# Adds every source file under the given folders to a target.
function(playbench_sources target)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
  list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
  target_sources(${target} PRIVATE ${files})
  # CMake 3.25 does not run moc for a file that a glob has newly found, unless this is gone.
  file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
endfunction()

add_subdirectory(models/rules)
if(PLAYBENCH_RULES_ONLY)
  return()
endif()

find_package(Threads REQUIRED)
# Qml needs QmlIntegration, and our partial build of it for Windows does not say so.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg PrintSupport Sql QmlIntegration Qml)
find_package(QCustomPlotQt6 QUIET)
if(NOT QCustomPlotQt6_FOUND) # Fedora's has only a pkg-config file
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(QCustomPlot REQUIRED IMPORTED_TARGET GLOBAL qcustomplot-qt6)
  target_link_libraries(PkgConfig::QCustomPlot INTERFACE Qt6::PrintSupport)
  add_library(QCustomPlotQt6::QCustomPlotQt6 ALIAS PkgConfig::QCustomPlot)
endif()
find_package(CLI11 2.1 REQUIRED)
find_package(LibArchive REQUIRED)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
find_path(LEMON_INCLUDE_DIR lemon/network_simplex.h REQUIRED)

# For code with no inner loop, which waits on Qt or on a person. It compiles much sooner.
function(playbench_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# Precompiled once for the lightly optimised targets: the headers that most files need. Whole Qt
# modules would take twice as long.
set(core_headers QAbstractTableModel QDateTime QDir QJsonArray QJsonDocument QJsonObject
  QRegularExpression QTimer condition_variable map ranges set span thread)
set(widgets_headers ${core_headers} QApplication QBoxLayout QComboBox QKeyEvent QLabel QLineEdit
  QPainter QPushButton QStyledItemDelegate QTableView QToolButton)
file(CONFIGURE OUTPUT Precompiled.cpp CONTENT "")
foreach(module IN ITEMS Core Widgets)
  string(TOLOWER ${module} name)
  list(TRANSFORM ${name}_headers REPLACE "(.+)" "<\\1>")
  add_library(precompiled_${name} OBJECT ${PROJECT_BINARY_DIR}/Precompiled.cpp)
  target_link_libraries(precompiled_${name} PRIVATE Qt6::${module})
  target_precompile_headers(precompiled_${name} PRIVATE ${${name}_headers})
  playbench_optimise_lightly(precompiled_${name})
endforeach()

add_subdirectory(resources)
add_subdirectory(models/platform)
add_subdirectory(models)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(packaging)
add_subdirectory(tests/benchmarks EXCLUDE_FROM_ALL)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
