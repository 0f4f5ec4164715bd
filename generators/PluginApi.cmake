# Computes the headers of the plugin API, and the plugin IID that identifies their contents.

# Sets `output_variable` to the headers in ARGN and all project headers that they include,
# transitively. Paths are relative to the source directory, as they are in #include lines.
function(keepsmith_compute_include_closure output_variable)
    set(pending_headers ${ARGN})
    set(closure)
    while(pending_headers)
        list(POP_FRONT pending_headers header)
        if(header IN_LIST closure OR header STREQUAL plugin_iid_header)
            continue()
        endif()
        list(APPEND closure ${header})
        file(STRINGS ${PROJECT_SOURCE_DIR}/${header} includes REGEX "^ *# *include +\"" ENCODING UTF-8)
        list(TRANSFORM includes REPLACE "^[^\"]*\"([^\"]+)\".*" "\\1")
        list(APPEND pending_headers ${includes})
    endwhile()
    list(SORT closure)
    set(${output_variable} ${closure} PARENT_SCOPE)
endfunction()

# Sets `output_variable` to a digest of the paths and contents of the headers in ARGN. A change to
# any of them makes the build run CMake again.
function(keepsmith_compute_header_digest output_variable)
    set(manifest)
    foreach(header IN LISTS ARGN)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${header})
        file(SHA256 ${PROJECT_SOURCE_DIR}/${header} file_digest)
        string(APPEND manifest "${file_digest} ${header}\n")
    endforeach()
    string(SHA256 digest "${manifest}")
    set(${output_variable} ${digest} PARENT_SCOPE)
endfunction()

set(plugin_iid_header generators/api/PluginIid.h)
set(generated_include_directory ${PROJECT_BINARY_DIR}/include)

# The headers that docs/writing-generators.md documents.
set(public_headers Building.h Counts.h Draft.h Generator.h Graph.h Noise.h Random.h RegionPartition.h
    Survey.h Timeline.h)
list(TRANSFORM public_headers PREPEND generators/api/)
keepsmith_compute_include_closure(plugin_api_headers ${public_headers})
keepsmith_compute_header_digest(header_digest ${plugin_api_headers})
configure_file(api/PluginIid.h.in ${generated_include_directory}/${plugin_iid_header} @ONLY)

# The file sets preserve each header's relative path when it is installed. They belong to a target
# that nothing links, so they add no include directory to other targets.
list(TRANSFORM plugin_api_headers PREPEND ${PROJECT_SOURCE_DIR}/)
add_library(plugin_api_headers INTERFACE)
target_sources(plugin_api_headers
    INTERFACE FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${plugin_api_headers}
    INTERFACE FILE_SET generated_headers TYPE HEADERS BASE_DIRS ${generated_include_directory}
        FILES ${generated_include_directory}/${plugin_iid_header})

# Linking this makes Generator.h define KEEPSMITH_GENERATOR_IID. In this tree only plugins and their
# loader do, so a new digest recompiles nothing else. Outside it, every user of the API gets the macro.
add_library(plugin_iid INTERFACE)
target_include_directories(plugin_iid INTERFACE ${generated_include_directory})
target_compile_definitions(plugin_iid INTERFACE KEEPSMITH_USE_PLUGIN_IID)
target_compile_definitions(generators_api INTERFACE $<INSTALL_INTERFACE:KEEPSMITH_USE_PLUGIN_IID>)
