# One shared library, so that the editor and its plugins run the same code.
add_library(model SHARED)
target_link_libraries(model PUBLIC Qt6::Gui)
set_target_properties(model PROPERTIES OUTPUT_NAME keepsmith-model KEEPSMITH_INCLUDABLE_DIRECTORIES model)
if(LINUX)
    # Binds calls within the library at link time, which shortens loading.
    target_link_options(model PRIVATE LINKER:-Bsymbolic-functions LINKER:--as-needed)
endif()

# Adds model/<name> to that library. ARGN is passed to keepsmith_add_directory().
function(keepsmith_add_model_directory name)
    keepsmith_add_directory(model/${name} OBJECT PCH gui ${ARGN})
    string(REPLACE "/" "_" target model/${name})
    target_link_libraries(model PRIVATE ${target})
endfunction()

keepsmith_add_model_directory(base)
keepsmith_add_model_directory(grid USES model/base)
keepsmith_add_model_directory(properties USES model/base)
keepsmith_add_model_directory(tileset USES model/grid model/properties)
keepsmith_add_model_directory(level USES model/tileset)
keepsmith_add_model_directory(project USES model/level)
keepsmith_add_model_directory(pathfinding USES model/level LINKS Boost::headers)
keepsmith_add_model_directory(progression USES model/pathfinding model/project)
keepsmith_add_model_directory(autotiling USES model/pathfinding model/project LINKS Qt6::Concurrent)
keepsmith_add_model_directory(simulation USES model/autotiling model/progression)
keepsmith_add_model_directory(edits USES model/simulation)
keepsmith_add_model_directory(metrics USES model/pathfinding)
keepsmith_add_model_directory(validation USES model/edits)
keepsmith_add_model_directory(io USES model/tileset
    LINKS Qt6::Concurrent EXPAT::EXPAT PkgConfig::compressors QuaZip::QuaZip)
keepsmith_add_model_directory(formats/common USES model/io model/pathfinding)
keepsmith_add_model_directory(formats/tiled USES model/formats/common model/validation)
keepsmith_add_model_directory(formats/project USES model/formats/tiled)

foreach(target IN ITEMS model_io model_formats_tiled)
    target_include_directories(${target} SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIRS})
    if(KEEPSMITH_FUZZERS)
        target_compile_options(${target} PRIVATE -fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/ignored.txt)
    endif()
endforeach()

# These files loop over every cell. GCC vectorizes those loops only at -O3.
set_source_files_properties(level/Composition.cpp level/Paint.cpp pathfinding/Footing.cpp
    autotiling/Autotiler.cpp autotiling/Scene.cpp formats/project/GridEntry.cpp formats/tiled/syntax/TileData.cpp
    PROPERTIES COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>)
