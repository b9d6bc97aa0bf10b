find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# One program holds every test, since linking is slow. CTest runs each FooTest.cpp on its own.
add_executable(playbench_tests)
playbench_sources(playbench_tests support rules models views app)
target_link_libraries(playbench_tests PRIVATE playbench_window Qt6::Test Qt6::Sql
  LibArchive::LibArchive rapidcheck)
target_precompile_headers(playbench_tests PRIVATE <QtWidgets/QtWidgets> <QtTest/QtTest>)
target_compile_definitions(playbench_tests PRIVATE
  PLAYBENCH_PROGRAM="$<TARGET_FILE:playbench>" PLAYBENCH_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(playbench_tests PRIVATE -O0) # test code is quicker to run than to optimise
set_target_properties(playbench_tests PROPERTIES AUTOMOC ON)
add_dependencies(playbench_tests playbench)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *Test.cpp)
foreach(file IN LISTS tests)
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME ${name} COMMAND playbench_tests ${name})
endforeach()

add_executable(MakePictures EXCLUDE_FROM_ALL pictures/MakePictures.cpp support/Driving.cpp)
target_link_libraries(MakePictures PRIVATE playbench_window Qt6::Test)
