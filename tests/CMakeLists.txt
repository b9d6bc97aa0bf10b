find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# One program holds every test, since linking is slow. CTest runs each FooTest.cpp on its own.
add_executable(playbench_tests)
playbench_sources(playbench_tests support models views app)
if(WIN32)
  target_sources(playbench_tests PRIVATE windows/System.cpp ../packaging/windows/playbench.rc)
  set_source_files_properties(windows/System.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  add_executable(bwrap windows/stand-ins/bwrap.cpp)
  target_link_options(bwrap PRIVATE -municode -static)
  set_target_properties(bwrap PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/stand-ins)
else()
  playbench_sources(playbench_tests unix)
endif()
target_sources(playbench_tests PRIVATE fuzz/ParserProperties.cpp)
target_link_libraries(playbench_tests PRIVATE playbench_window Qt6::Test Qt6::Sql
  LibArchive::LibArchive rapidcheck)
target_precompile_headers(playbench_tests PRIVATE <QtWidgets/QtWidgets> <QtTest/QtTest>)
target_compile_definitions(playbench_tests PRIVATE
  PLAYBENCH_PROGRAM="$<TARGET_FILE:playbench>" PLAYBENCH_SOURCE="${PROJECT_SOURCE_DIR}"
  PLAYBENCH_SYSTEM="${PLAYBENCH_SYSTEM}" PLAYBENCH_BUILD="${PROJECT_BINARY_DIR}")
target_compile_options(playbench_tests PRIVATE -O0) # test code is quicker to run than to optimise
set_target_properties(playbench_tests PROPERTIES AUTOMOC ON)
add_dependencies(playbench_tests playbench)

get_target_property(tests playbench_tests SOURCES)
list(FILTER tests INCLUDE REGEX "Test\\.cpp$")
foreach(file IN LISTS tests)
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME ${name} COMMAND playbench_tests ${name})
  # Each folder on its path is a topic, for ./dev test TOPIC.
  file(RELATIVE_PATH folders ${CMAKE_CURRENT_SOURCE_DIR} ${file})
  get_filename_component(folders ${folders} DIRECTORY)
  string(REPLACE / ";" topics ${folders})
  set_tests_properties(${name} PROPERTIES LABELS "${topics}")
endforeach()

add_executable(MakePictures EXCLUDE_FROM_ALL pictures/MakePictures.cpp support/Driving.cpp
  support/CourseSite.cpp)
target_compile_definitions(MakePictures PRIVATE PLAYBENCH_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(MakePictures PRIVATE playbench_window Qt6::Test LibArchive::LibArchive)

add_test(NAME ManualTest
  COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/scripted/manual.py $<TARGET_FILE:playbench>)
add_test(NAME MutantsTest COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/scripted/mutants.py
  $<TARGET_FILE:playbench> --mutants 120 --rewrites 24)
add_test(NAME ExercisesTest
  COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/scripted/exercises.py $<TARGET_FILE:playbench>)
add_test(NAME AssignmentTest
  COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/scripted/assignment.py $<TARGET_FILE:playbench>)
add_test(NAME LayersTest COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/scripted/layers.py)
set_tests_properties(ManualTest LayersTest PROPERTIES LABELS scripted)
set_tests_properties(MutantsTest ExercisesTest AssignmentTest PROPERTIES LABELS "scripted;grading")

# The longest start first, or one of them ends alone while the other cores idle.
set_tests_properties(GradeTest MisbehavingPlayerTest OwnPlayerTest SubmissionRunsTest GradePageTest
  ManualTest MutantsTest ExercisesTest JUnitExerciseTest GradeFaultsTest CourseSiteTest
  MarkingEveningTest PlainJUnitTest ShowMeTest AssignmentTest StagesTest OwnBalloonsTest
  OwnCodeTest TournamentTest TournamentPageTest AnalysePageTest PROPERTIES COST 100)

# The job runner alone, so that a build under ThreadSanitizer takes seconds.
add_executable(RunnerStress threads/RunnerStress.cpp)
playbench_sources(RunnerStress ../models/engine/jobs)
target_include_directories(RunnerStress PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/models)
target_link_libraries(RunnerStress PRIVATE Qt6::Core Threads::Threads)
add_test(NAME RunnerStress COMMAND RunnerStress)

if(PLAYBENCH_SANITIZE MATCHES fuzzer)
  set(parsers files/OutputFile formats/Csv formats/CsvReader formats/JsonSyntax formats/StrictJson
    formats/TextFile text/RulesText text/Wording town/Roster town/TownFile nim/players/AnswerLine)
  list(TRANSFORM parsers REPLACE "(.+)" "../models/engine/\\1.cpp")
  add_executable(playbench_fuzzer fuzz/Fuzzer.cpp fuzz/ParserProperties.cpp ${parsers})
  target_include_directories(playbench_fuzzer PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(playbench_fuzzer PRIVATE playbench_rules playbench_platform)
  target_link_options(playbench_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
