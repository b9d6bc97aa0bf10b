# A program of someone else's, which uses the installed rules library.
cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES CXX)

find_package(Playbench 0.1 REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Playbench::rules)

# Every installed header must compile with nothing but the installation.
get_target_property(folder Playbench::rules INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE headers RELATIVE ${folder} ${folder}/*.h)
list(TRANSFORM headers REPLACE "(.+)" "#include <\\1>\n")
file(WRITE ${PROJECT_BINARY_DIR}/headers.cpp ${headers})
target_sources(consumer PRIVATE ${PROJECT_BINARY_DIR}/headers.cpp)
