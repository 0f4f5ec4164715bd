# Installs the compiler's libstdc++ next to Keepsmith's libraries unless it is the system's own or
# older than that. If it is installed, bundled_libstdcxx is set to its versioned file name.

execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so
    OUTPUT_VARIABLE compiler_libstdcxx OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_file(system_libstdcxx_link libstdc++.so.6 NO_CACHE NO_DEFAULT_PATH
    PATHS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE} /usr/lib64 /usr/lib)
file(REAL_PATH "${compiler_libstdcxx}" compiler_libstdcxx)
file(REAL_PATH "${system_libstdcxx_link}" system_libstdcxx)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+$" compiler_libstdcxx_version "${compiler_libstdcxx}")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+$" system_libstdcxx_version "${system_libstdcxx}")
if(compiler_libstdcxx STREQUAL system_libstdcxx
   OR compiler_libstdcxx_version VERSION_LESS system_libstdcxx_version)
    return()
endif()

cmake_path(GET compiler_libstdcxx FILENAME bundled_libstdcxx)
set(runtime_directory ${CMAKE_CURRENT_BINARY_DIR}/runtime)
file(MAKE_DIRECTORY ${runtime_directory})
# CPack strips only targets, and the library's debug information is several times its code's size.
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${runtime_directory}/${bundled_libstdcxx} ${compiler_libstdcxx})
file(CREATE_LINK ${bundled_libstdcxx} ${runtime_directory}/libstdc++.so.6 SYMBOLIC)
install(FILES ${runtime_directory}/${bundled_libstdcxx} ${runtime_directory}/libstdc++.so.6
    DESTINATION ${lib}/keepsmith)

configure_file(linux/libstdc++-copyright.in libstdc++-copyright @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/libstdc++-copyright DESTINATION share/doc/keepsmith)
