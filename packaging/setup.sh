# Shared by the project's scripts, which set $root first. Writes only to standard error.

source "$root/packaging/toolchain.sh"

# install_packages GROUP...: installs what packages.txt lists for those groups and is missing.
install_packages() {
    local group package missing=() as_root=()
    # On a system without dpkg, CMake reports the missing libraries.
    command -v dpkg-query >/dev/null || return 0
    local installed=" $(dpkg-query -W -f '${db:Status-Status}:${Package} ')"
    for group in "$@"; do
        for package in $(sed -n "s/^$group //p" "$root/packaging/packages.txt"); do
            [[ $installed == *" installed:$package "* ]] || missing+=("$package")
        done
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# install_importers: installs the npm packages of tests/integration/engines into build/engines.
# If that fails, the tests that need them are skipped.
install_importers() {
    local source_directory=$root/tests/integration/engines install_directory=$root/build/engines
    # installed.json is written last, so it marks a complete installation of that lock file.
    ! cmp -s "$source_directory/package-lock.json" "$install_directory/installed.json" || return 0

    echo "Installing the importers of Phaser and Excalibur" >&2
    mkdir -p "$install_directory"
    rm -f "$install_directory/installed.json"
    cp "$source_directory/package.json" "$source_directory/package-lock.json" "$install_directory"
    if (cd "$install_directory" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error \
        --fetch-retries=1 --fetch-timeout=60000) </dev/null >&2; then
        cp "$source_directory/package-lock.json" "$install_directory/installed.json"
    else
        echo "npm ci failed, so the tests that use Phaser and Excalibur will be skipped." >&2
    fi
}

# build_target TARGET [CMAKE_OPTION...]: builds TARGET in the default preset. Any CMAKE_OPTION
# forces a reconfiguration.
build_target() {
    local target=$1 quiet=()
    shift
    mkdir -p "$root/build"
    (
        # Serializes concurrent builds in the same directory.
        ! command -v flock >/dev/null || flock 9
        if [ $# -gt 0 ] || [ ! -f "$root/build/build.ninja" ]; then
            cmake -S "$root" --preset default --log-level=WARNING "$@"
        elif [ -x "$root/build/bin/keepsmith" ]; then
            quiet=(-- --quiet)
        fi
        cmake --build "$root/build" --target "$target" ${quiet[@]+"${quiet[@]}"} |
            { grep --line-buffered -v '^ninja: no work to do' || true; }
    ) 9>"$root/build/.lock" </dev/null >&2
}
