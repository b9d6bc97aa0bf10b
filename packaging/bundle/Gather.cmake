# Fills FOLDER with the program, its libraries, fonts, JUnit, manual and licences, and packs it.
# It needs a system with dpkg, which knows each file's licence.
cmake_minimum_required(VERSION 3.22)

function(output_of result)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Copies files to a subfolder, each with the licence and version of the package that it is from.
function(carry subfolder)
  file(MAKE_DIRECTORY ${FOLDER}/${subfolder})
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    file(REAL_PATH ${file} real)
    file(COPY_FILE ${real} ${FOLDER}/${subfolder}/${name})
    if(real MATCHES "^/usr(/.*)") # the others are built by libraries.sh, which keeps their licences
      output_of(owner dpkg-query --search "*${CMAKE_MATCH_1}")
      string(REGEX MATCH "^[^:,]+" package "${owner}")
      output_of(source dpkg-query --show
        "--showformat=Debian source package \${source:Package} \${source:Version}\n" ${package})
      file(READ /usr/share/doc/${package}/copyright licence)
      file(WRITE ${FOLDER}/licences/${package}.txt "${source}\n\n${licence}")
    endif()
  endforeach()
endfunction()

file(REMOVE_RECURSE ${FOLDER})
file(COPY ${PROGRAM} ${SOURCE}/README.md ${SOURCE}/CHANGELOG.md ${SOURCE}/docs
  DESTINATION ${FOLDER})
file(WRITE ${FOLDER}/qt.conf "[Paths]\nPlugins = plugins\n")
file(COPY /usr/share/common-licenses DESTINATION ${FOLDER}/licences)
file(COPY_FILE ${SOURCE}/packaging/copyright ${FOLDER}/licences/README.txt)

foreach(plugin IN LISTS PLUGINS)
  string(REGEX MATCH "plugins/[^/]+" kind ${plugin})
  carry(${kind} ${plugin})
endforeach()

set(fonts /usr/share/fonts/truetype)
carry(fonts ${fonts}/lato/Lato-Regular.ttf ${fonts}/lato/Lato-Bold.ttf ${fonts}/lato/Lato-Italic.ttf
  ${fonts}/dejavu/DejaVuSansMono.ttf ${fonts}/dejavu/DejaVuSansMono-Bold.ttf
  ${fonts}/dejavu/DejaVuSans.ttf)

set(jars junit4 hamcrest junit-jupiter-api junit-jupiter-engine junit-jupiter-params
  junit-platform-commons junit-platform-engine junit-platform-launcher opentest4j apiguardian-api
  univocity-parsers)
list(TRANSFORM jars REPLACE "(.+)" "/usr/share/java/\\1.jar")
carry(junit ${jars})

if(SYSTEM STREQUAL windows)
  set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
  set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
  set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND ${CMAKE_OBJDUMP})
  foreach(runtime IN ITEMS libstdc++-6.dll libwinpthread-1.dll)
    output_of(path ${COMPILER} -print-file-name=${runtime})
    cmake_path(GET path PARENT_PATH place)
    list(APPEND places ${place})
  endforeach()
  # CMake looks for a DLL by its name in lower case, so it would miss Qt's. We match those here.
  file(GLOB built $ENV{WINDOWS_PREFIX}/bin/*.dll)
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${FOLDER}/playbench.exe MODULES ${PLUGINS}
    LIBRARIES ${built} DIRECTORIES ${places}
    RESOLVED_DEPENDENCIES_VAR libraries UNRESOLVED_DEPENDENCIES_VAR wanted)
  string(TOLOWER "${wanted}" wanted)
  foreach(library IN LISTS built)
    cmake_path(GET library FILENAME name)
    string(TOLOWER ${name} name)
    if(name IN_LIST wanted)
      list(APPEND libraries ${library})
    endif()
  endforeach()
  carry(. ${libraries})
  file(COPY $ENV{WINDOWS_PREFIX}/licences DESTINATION ${FOLDER} PATTERN rapidcheck.txt EXCLUDE)
  file(GLOB_RECURSE binaries ${FOLDER}/*.dll ${FOLDER}/*.exe)
  set(pack cf ${FOLDER}.zip --format=zip)
else()
  # The C library must be the system's own. So it must be at least as new as this system's.
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAM} MODULES ${PLUGINS}
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv)\\.so"
    RESOLVED_DEPENDENCIES_VAR libraries)
  carry(lib ${libraries})
  set(binaries ${FOLDER}/playbench)
  set(pack czf ${FOLDER}.tar.gz)
endif()

output_of(nothing ${STRIP} ${binaries})
cmake_path(GET FOLDER FILENAME name)
output_of(nothing ${CMAKE_COMMAND} -E chdir ${FOLDER}/.. ${CMAKE_COMMAND} -E tar ${pack} ${name})
