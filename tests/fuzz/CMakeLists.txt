add_library(tests_fuzz STATIC FuzzTargets.cpp)
target_link_libraries(tests_fuzz PUBLIC editor_rendering)
keepsmith_use_pch(tests_fuzz gui)

if(KEEPSMITH_FUZZERS)
    foreach(reader IN ITEMS Json Project Tmx)
        add_executable(${reader}Fuzzer Fuzzer.cpp ../support/SampleMap.cpp)
        target_compile_definitions(${reader}Fuzzer PRIVATE
            READER="${reader}" SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}")
        target_link_libraries(${reader}Fuzzer PRIVATE tests_fuzz app_resources)
        target_link_options(${reader}Fuzzer PRIVATE -fsanitize=fuzzer)
    endforeach()
else()
    # So that it is compiled and linted with the rest.
    add_library(tests_fuzzer OBJECT Fuzzer.cpp)
    target_compile_definitions(tests_fuzzer PRIVATE READER="Tmx" SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}")
    target_link_libraries(tests_fuzzer PRIVATE Qt6::Gui)
endif()
