# Version checks for the tools that the scripts do not install. The caller sets $root.

# get_minimum_version GCC|Clang|CMake|Node.js: prints the version that the project's files require.
get_minimum_version() {
    case $1 in
    GCC) sed -n 's/^set(minimum_version_GNU \(.*\))/\1/p' "$root/CMakeLists.txt" ;;
    Clang) sed -n 's/^set(minimum_version_Clang \(.*\))/\1/p' "$root/CMakeLists.txt" ;;
    CMake) sed -n 's/^cmake_minimum_required(VERSION \(.*\))/\1/p' "$root/CMakeLists.txt" ;;
    Node.js) sed -n 's/.*"node": ">=\(.*\)".*/\1/p' "$root/tests/integration/engines/package.json" ;;
    esac
}

# is_supported_version TOOL VERSION: succeeds if VERSION is at least the minimum for TOOL.
is_supported_version() {
    local minimum
    minimum=$(get_minimum_version "$1")
    [ -n "$minimum" ] && printf '%s\n' "$minimum" "$2" | sort -C -t . -k 1,1n -k 2,2n -k 3,3n
}

# identify_compiler COMMAND...: prints the compiler's name and major version, such as "GCC 16".
identify_compiler() {
    "$@" -E -P -x c++ - 2>/dev/null <<'END' | tr -d '\n'
#if defined __apple_build_version__
AppleClang __clang_major__
#elif defined __clang__
Clang __clang_major__
#elif defined __GNUC__
GCC __GNUC__
#endif
END
}

get_cache_value() { # VARIABLE
    [ ! -f "$root/build/CMakeCache.txt" ] || sed -n "s/^$1:[A-Z]*=//p" "$root/build/CMakeCache.txt"
}

# check_compiler: checks the compiler that CMake will use, which is the cached one once the build
# directory is configured.
check_compiler() {
    local cached compiler name version problem advice="Set CXX to a supported compiler."
    cached=$(get_cache_value CMAKE_CXX_COMPILER)
    if [[ -n $cached && $cached != *-NOTFOUND ]]; then
        compiler=("$cached" $(get_cache_value CMAKE_CXX_COMPILER_ARG1))
        advice="Delete $root/build, which is configured with that compiler."
    else
        read -ra compiler <<<"${CXX:-c++}" # CXX may include options.
    fi

    if command -v "${compiler[0]}" >/dev/null; then
        read -r name version <<<"$(identify_compiler "${compiler[@]}")"
        ! is_supported_version "$name" "$version" || return 0
        problem="is ${name:-an unknown compiler}${version:+ $version}"
    else
        problem="was not found"
    fi
    echo "Keepsmith requires GCC $(get_minimum_version GCC) or Clang $(get_minimum_version Clang)," \
        "but ${compiler[*]} $problem. $advice" >&2
    return 1
}

# check_program TOOL COMMAND: checks the first version number that `COMMAND --version` prints.
check_program() {
    local version problem="was not found"
    if command -v "$2" >/dev/null; then
        version=$("$2" --version | sed -n '1s/^[^0-9]*\([0-9.]*\).*/\1/p')
        ! is_supported_version "$1" "$version" || return 0
        problem="is version ${version:-unknown}"
    fi
    echo "Keepsmith requires $1 $(get_minimum_version "$1"), but $2 $problem." >&2
    return 1
}

# require_tools [compiler] [cmake] [node]: reports each of these that is missing or too old, and
# exits with status 1 if there is one.
require_tools() {
    local tool status=0
    for tool in "$@"; do
        case $tool in
        compiler) check_compiler ;;
        cmake) check_program CMake cmake ;;
        node) check_program Node.js node ;;
        esac || status=1
    done
    [ $status != 0 ] || return 0
    echo "docs/installing.md explains how to install the toolchain." >&2
    exit 1
}
