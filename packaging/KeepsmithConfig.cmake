# find_package(Keepsmith), for building generators outside Keepsmith's tree.

include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Gui)
include(${CMAKE_CURRENT_LIST_DIR}/KeepsmithTargets.cmake)

# keepsmith_add_generator(ID SOURCE...) builds the plugin file that goes in a generators directory.
function(keepsmith_add_generator id)
    add_library(${id} MODULE ${ARGN})
    target_link_libraries(${id} PRIVATE Keepsmith::generators_api)
    set_target_properties(${id} PROPERTIES AUTOMOC ON PREFIX "")
endfunction()
