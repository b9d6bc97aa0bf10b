# Each benchmark is a program of its own, built on request and never run as a test.
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
add_custom_target(benchmarks)

file(GLOB benchmarks CONFIGURE_DEPENDS *Benchmark.cpp)
foreach(file IN LISTS benchmarks)
  get_filename_component(name ${file} NAME_WE)
  add_executable(${name} ${file})
  target_link_libraries(${name} PRIVATE playbench_window Qt6::Test)
  add_dependencies(benchmarks ${name})
endforeach()

add_executable(BareLoop baselines/BareLoop.cpp)
add_dependencies(benchmarks BareLoop)
