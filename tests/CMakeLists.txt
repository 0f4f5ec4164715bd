find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

keepsmith_add_pch(test HEADERS <QtTest> <QImage> <QPainter> LINKS Qt6::Gui Qt6::Qml Qt6::Test
    OPTIONS $<$<CONFIG:Release>:-O1>)
keepsmith_add_directory(tests/support STATIC PCH test USES editor/files editor/scripting LINKS Qt6::Test rapidcheck)
target_compile_definitions(tests_support PRIVATE SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}")

# Adds a test program for each *Test.cpp under `directory`. It is built beside keepsmith, where it
# finds the plugins.
function(keepsmith_add_tests directory)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PCH" "LINKS;LAUNCHER;PROPERTIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${directory}/*Test.cpp)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(${name} PRIVATE tests_support app_resources ${arg_LINKS})
        keepsmith_use_pch(${name} ${arg_PCH})
        add_dependencies(${name} keepsmith)
        add_test(NAME ${name} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${name}>)
        # Isolates the test from the user's generators and language.
        set_tests_properties(${name} PROPERTIES ${arg_PROPERTIES}
            ENVIRONMENT "KEEPSMITH_GENERATORS=${CMAKE_CURRENT_BINARY_DIR}/no-generators;LC_ALL=C.UTF-8;LANGUAGE=")
    endforeach()
endfunction()

keepsmith_add_tests(model PCH test)
keepsmith_add_tests(generators PCH test)
keepsmith_add_tests(editor/rendering PCH test)
keepsmith_add_tests(editor/scripting PCH test)
keepsmith_add_tests(editor/document PCH test LINKS editor_tools)
keepsmith_add_tests(editor/tools PCH test LINKS editor_tools)
keepsmith_add_tests(app PCH test)
keepsmith_add_tests(integration PCH test)

# These open a real window, on a separate X display.
if(LINUX)
    set(display ${CMAKE_COMMAND} -E env --unset=QT_QPA_PLATFORM --unset=WAYLAND_DISPLAY
        xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24")
endif()
keepsmith_add_tests(editor/window PCH widgets LINKS app_manual editor_window LAUNCHER ${display}
    PROPERTIES RESOURCE_LOCK display)

add_subdirectory(benchmarks)
add_subdirectory(fuzz)

# Defective plugins, and the paths needed to build a plugin outside the tree.
foreach(name IN ITEMS Faulty Future Outdated)
    string(TOLOWER ${name} id)
    add_library(${id} MODULE generators/plugins/${name}.cpp)
    set_target_properties(${id} PROPERTIES AUTOMOC ON PREFIX "" LIBRARY_OUTPUT_DIRECTORY plugins)
    target_link_libraries(${id} PRIVATE generators_api plugin_iid)
    keepsmith_use_pch(${id} gui)
    add_dependencies(CustomGeneratorTest ${id})
endforeach()
target_compile_definitions(CustomGeneratorTest PRIVATE
    FAULTY_PLUGIN="$<TARGET_FILE:faulty>" FUTURE_PLUGIN="$<TARGET_FILE:future>"
    OUTDATED_PLUGIN="$<TARGET_FILE:outdated>"
    BUILD_DIRECTORY="${PROJECT_BINARY_DIR}" CMAKE_PROGRAM="${CMAKE_COMMAND}"
    COMPILER="${CMAKE_CXX_COMPILER}" QT_DIRECTORY="${QT6_INSTALL_PREFIX}")

# Where tests/run installs the engines' importers.
foreach(name IN ITEMS EnginesTest ManualTest)
    target_compile_definitions(${name} PRIVATE IMPORTERS_DIRECTORY="${PROJECT_SOURCE_DIR}/build/engines")
endforeach()
target_compile_definitions(TranslationsTest PRIVATE
    BUILD_DIRECTORY="${PROJECT_BINARY_DIR}" LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

add_test(NAME ToolchainTest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/toolchain-test ${CMAKE_CXX_COMPILER})

target_link_libraries(LimitsTest PRIVATE tests_fuzz)
target_link_libraries(TiledSemanticsTest PRIVATE editor_tools)
# Debian's RapidCheck uses std::aligned_storage, which C++23 deprecates. Only Clang reports it.
target_compile_options(GridTest PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
