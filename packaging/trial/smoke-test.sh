# Tests an installed Keepsmith in $chroot_directory, on the command line and in the window.

fail_test() {
    echo "FAILED: $*" >&2
    exit 1
}

# wait_until TIMEOUT_MESSAGE COMMAND...: retries COMMAND for about 30 seconds until it succeeds.
wait_until() {
    local attempt
    for ((attempt = 0; attempt < 300; ++attempt)); do
        "${@:2}" >/dev/null 2>&1 && return
        sleep 0.1
    done
    cat "$chroot_directory.log" >&2
    fail_test "$1"
}

# focus_window TITLE_PATTERN. xdotool's --name is not used because it decodes titles as Latin-1.
focus_window() {
    local window
    for window in $(xdotool search --onlyvisible --class keepsmith); do
        [[ $(xdotool getwindowname "$window") == $1 ]] && xdotool windowfocus --sync "$window" && return
    done
    return 1
}

# send_keys TITLE_PATTERN KEY...
send_keys() {
    wait_until "no window title matches $1" focus_window "$1"
    xdotool sleep 1 key --delay 100 "${@:2}"
}

test_command_line() { # EXECUTABLE
    run_as_user "$1" generate dungeon --seed 7 --theme overworld -o keep.keepsmith
    run_as_user "$1" check keep.keepsmith
    run_as_user "$1" convert keep.keepsmith keep.tmx
    run_as_user "$1" convert keep.tmx keep.png
    grep -q 'type="room"' "$home_directory/keep.tmx" || fail_test "keep.tmx has no rooms"
    [ -s "$home_directory/keep.png" ] || fail_test "keep.png is missing or empty"
}

# A one-tile map must render identically with its tileset image in each format.
test_image_formats() { # EXECUTABLE
    local format
    for format in png tga tiff webp; do
        cp "$root/packaging/trial/tile.$format" "$home_directory"
        cat >"$home_directory/$format.tmx" <<END
<map version="1.8" orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
 <tileset firstgid="1" name="tile" tilewidth="8" tileheight="8" tilecount="1" columns="1">
  <image source="tile.$format" width="8" height="8"/>
 </tileset>
 <layer id="1" name="Tiles" width="1" height="1"><data encoding="csv">1</data></layer>
</map>
END
        run_as_user "$1" convert "$format.tmx" "from-$format.png"
        cmp "$home_directory"/from-{png,"$format"}.png || fail_test "tile.$format renders unlike tile.png"
    done
}

# Covers QML (the start page's button), translations (the titles) and a plugin (the rooms).
test_window() { # EXECUTABLE
    local log=$chroot_directory.log
    run_as_user DISPLAY="$DISPLAY" LANGUAGE=ru "$1" >"$log" 2>&1 &
    send_keys Keepsmith space
    send_keys 'Без названия[*]*' F5 ctrl+s
    send_keys 'Сохранить как*' m i n e Return
    wait_until "mine.keepsmith was not saved" test -s "$home_directory/mine.keepsmith"
    send_keys 'mine *' ctrl+e
    send_keys 'Экспорт*' Return
    wait_until "mine.tmx was not exported" grep -q 'type="room"' "$home_directory/mine.tmx"
    send_keys 'mine *' ctrl+q
    wait $! || fail_test "the editor exited with status $?"
    [ ! -s "$log" ] || fail_test "the editor printed: $(cat "$log")"
}

run_smoke_test() { # EXECUTABLE
    local home_directory=$chroot_directory/home/designer
    test_command_line "$1"
    test_image_formats "$1"
    test_window "$1"
}
