file(GLOB sources CONFIGURE_DEPENDS *.cpp)
set(rooms_directory ${PROJECT_SOURCE_DIR}/generators/plugins/rooms)
add_executable(keepsmith-bench ${sources} ${rooms_directory}/OccupancyBitmap.cpp
    ${rooms_directory}/Scatter.cpp ${rooms_directory}/Separation.cpp)
target_link_libraries(keepsmith-bench PRIVATE tests_support app_resources editor_window)
keepsmith_use_pch(keepsmith-bench gui) # Its baselines need full optimization.
add_dependencies(keepsmith-bench keepsmith)

# Compares the crowd simulation with DetourCrowd.
# It is built only where Debian's librecast-dev is installed.
find_path(RECAST_HEADERS DetourCrowd.h PATH_SUFFIXES recastnavigation)
if(RECAST_HEADERS)
    add_executable(keepsmith-crowd-bench simulation/DetourSimulation.cpp simulation/SimulationBenchmark.cpp)
    target_include_directories(keepsmith-crowd-bench SYSTEM PRIVATE ${RECAST_HEADERS})
    target_link_libraries(keepsmith-crowd-bench
        PRIVATE tests_support app_resources DetourCrowd Detour Recast)
    add_dependencies(keepsmith-crowd-bench generator_plugins)
endif()
