keepsmith_add_directory(generators/api SHARED PCH gui USES model)
target_link_libraries(generators_api PRIVATE Boost::headers)
set_target_properties(generators_api PROPERTIES OUTPUT_NAME keepsmith-generators)
target_compile_features(generators_api PUBLIC cxx_std_23)
target_compile_options(generators_api INTERFACE -ffp-contract=off)
include(PluginApi.cmake)

keepsmith_add_directory(generators/script STATIC MOC PCH gui USES generators/api LINKS Qt6::Qml)
keepsmith_add_directory(generators/host STATIC PCH gui USES generators/script LINKS Qt6::Concurrent)
target_link_libraries(generators_host PRIVATE plugin_iid)

add_custom_target(generator_plugins)
set(plugin_directory ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/keepsmith/generators)

# Writes the labels and help texts of the metadata in `file` as C++, for lupdate.
function(keepsmith_extract_metadata_strings file)
    get_filename_component(id ${file} NAME_WE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} metadata)
    string(REGEX MATCHALL "\"(label|help)\": \"[^\"]*\"" texts "${metadata}")
    list(TRANSFORM texts REPLACE "^\"[a-z]+\": (.*)" "QT_TRANSLATE_NOOP(\"${id}\", \\1)\n")
    list(JOIN texts "" texts)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/strings/${id}.cpp CONTENT "${texts}" @ONLY)
endfunction()

# Builds plugins/<id> as a plugin, with the metadata in its <id>.json.
function(keepsmith_generator id)
    keepsmith_add_directory(generators/plugins/${id} MODULE MOC PCH gui USES generators/api
        LINKS Boost::headers plugin_iid)
    set_target_properties(generators_plugins_${id} PROPERTIES PREFIX "" OUTPUT_NAME ${id}
        LIBRARY_OUTPUT_DIRECTORY ${plugin_directory})
    # A unity build includes the source of the plugin's class, which GCC then treats as a header.
    target_compile_options(generators_plugins_${id} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    add_dependencies(generator_plugins generators_plugins_${id})
    set_property(GLOBAL APPEND PROPERTY KEEPSMITH_PLUGINS generators_plugins_${id})
    keepsmith_extract_metadata_strings(plugins/${id}/${id}.json)
endfunction()

foreach(id IN ITEMS caves colony populate roads rooms terrain walk)
    keepsmith_generator(${id})
endforeach()

file(GLOB recipes CONFIGURE_DEPENDS recipes/*.recipe.json)
file(MAKE_DIRECTORY ${plugin_directory})
foreach(file IN LISTS recipes ITEMS examples/maze.js)
    configure_file(${file} ${plugin_directory}/ COPYONLY)
    keepsmith_extract_metadata_strings(${file})
endforeach()
