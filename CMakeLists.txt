cmake_minimum_required(VERSION 4.4)
project(Keepsmith VERSION 0.1.0 LANGUAGES CXX)

set(minimum_version_GNU 16)
set(minimum_version_Clang 22)
if(NOT DEFINED minimum_version_${CMAKE_CXX_COMPILER_ID}
   OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS minimum_version_${CMAKE_CXX_COMPILER_ID})
    message(FATAL_ERROR "Keepsmith requires GCC ${minimum_version_GNU} or Clang ${minimum_version_Clang}, "
        "but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. "
        "Set CXX to a newer compiler, and delete ${PROJECT_BINARY_DIR}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_WINDOWS_EXPORT_ALL_SYMBOLS ON)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

option(BUILD_TESTING "Build the tests" OFF)
# Most compile time is spent on Qt's headers and their template instantiations. A unity build
# spends it once for each batch of sources.
option(KEEPSMITH_UNITY_BUILD "Compile the sources of each directory in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 36)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui LinguistTools Quick QuickWidgets Svg Widgets)
find_package(QuaZip-Qt6 REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(EXPAT REQUIRED)
find_package(PNG REQUIRED)
find_package(RapidJSON REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(compressors REQUIRED IMPORTED_TARGET libdeflate libzstd zlib)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(KEEPSMITH_VERSION="${PROJECT_VERSION}" QT_NO_FOREACH)
# Fused multiply-add would make a seed's level depend on the processor.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -fPIC)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND KEEPSMITH_UNITY_BUILD)
    # Defers GCC's garbage collection until its heap is 1 GiB, which saves a tenth of the compile time.
    add_compile_options(--param=ggc-min-heapsize=1048576)
endif()

# Precompiled headers, each built once and shared by the targets that name it.
function(keepsmith_add_pch name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS;OPTIONS")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pch/${name}.cpp CONTENT "")
    add_library(pch_${name} OBJECT ${PROJECT_BINARY_DIR}/pch/${name}.cpp)
    target_link_libraries(pch_${name} PRIVATE ${arg_LINKS})
    target_precompile_headers(pch_${name} PRIVATE ${arg_HEADERS})
    # If this were disabled too, CMake would warn for every target that disables and reuses it.
    set_target_properties(pch_${name} PROPERTIES DISABLE_PRECOMPILE_HEADERS OFF)
    target_compile_options(pch_${name} PUBLIC ${arg_OPTIONS})
endfunction()

# GCC requires the optimization level that the header was compiled with.
function(keepsmith_use_pch target name)
    target_precompile_headers(${target} REUSE_FROM pch_${name})
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:pch_${name},INTERFACE_COMPILE_OPTIONS>)
endfunction()

keepsmith_add_pch(gui HEADERS <QtCore> <QImage> <QPainter> LINKS Qt6::Gui)
# Widget code has no hot loops, and compiles a third faster at -O1.
keepsmith_add_pch(widgets HEADERS <QtWidgets> LINKS Qt6::Widgets OPTIONS $<$<CONFIG:Release>:-O1>)

# Adds a target of `type` for the sources under `directory`: model/grid becomes model_grid. They
# may include only from `directory` and from the directories in USES, transitively. Headers in an
# internal/ subdirectory are private to the target.
function(keepsmith_add_directory directory type)
    cmake_parse_arguments(PARSE_ARGV 2 arg "MOC" "PCH" "USES;LINKS")
    string(REPLACE "/" "_" target ${directory})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS
        ${PROJECT_SOURCE_DIR}/${directory}/*.h ${PROJECT_SOURCE_DIR}/${directory}/*.cpp)
    add_library(${target} ${type} ${sources})
    target_link_libraries(${target} PUBLIC Qt6::Gui ${arg_LINKS})
    # Without AUTOGEN_TARGET_DEPENDS, an existing build would not run moc on a new header.
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC} AUTOGEN_TARGET_DEPENDS "${sources}"
        UNITY_BUILD ${KEEPSMITH_UNITY_BUILD})
    if(arg_PCH)
        keepsmith_use_pch(${target} ${arg_PCH})
    endif()

    set(includable_directories ${directory})
    foreach(dependency IN LISTS arg_USES)
        string(REPLACE "/" "_" dependency_target ${dependency})
        target_link_libraries(${target} PUBLIC ${dependency_target})
        get_target_property(inherited_directories ${dependency_target} KEEPSMITH_INCLUDABLE_DIRECTORIES)
        list(APPEND includable_directories ${inherited_directories})
    endforeach()
    list(REMOVE_DUPLICATES includable_directories)
    set_target_properties(${target} PROPERTIES KEEPSMITH_INCLUDABLE_DIRECTORIES "${includable_directories}")

    list(JOIN includable_directories "|" includable_pattern)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^#include \".*/")
        list(FILTER includes EXCLUDE REGEX "\"${directory}/")
        foreach(include IN LISTS includes)
            if(NOT include MATCHES "\"(${includable_pattern})/" OR include MATCHES "/internal/")
                message(SEND_ERROR "${source}: ${directory} may not depend on this header: ${include}")
            endif()
        endforeach()
    endforeach()
endfunction()

add_subdirectory(model)
add_subdirectory(generators)
add_subdirectory(qml)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
