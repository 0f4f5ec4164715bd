# Minimal Debian 12 systems for packaging/test, in $KEEPSMITH_SANDBOX.

# create_chroot NAME: creates a system with the user "designer", and sets $chroot_directory to it.
create_chroot() {
    local base=$KEEPSMITH_SANDBOX/base
    if [ ! -d "$base" ]; then
        debootstrap --variant=minbase bookworm "$base" >"$KEEPSMITH_SANDBOX/debootstrap.log"
        echo force-unsafe-io >"$base/etc/dpkg/dpkg.cfg.d/unsafe"
        cp /etc/hosts "$base/etc"
        chroot "$base" useradd --create-home -K HOME_MODE=0700 designer
    fi
    chroot_directory=$KEEPSMITH_SANDBOX/$1
    cp -a "$base" "$chroot_directory"
    mount -t proc proc "$chroot_directory/proc"
    mount --rbind /dev "$chroot_directory/dev"
}

run_as_root() {
    chroot "$chroot_directory" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive "$@"
}

# run_as_user [NAME=VALUE...] COMMAND...
run_as_user() {
    run_as_root setpriv --reuid designer --regid designer --clear-groups \
        env -C /home/designer HOME=/home/designer XDG_RUNTIME_DIR=/home/designer LANG=C.UTF-8 "$@"
}

run_apt() {
    run_as_root apt-get -y -qq --no-install-recommends "$@" >"$KEEPSMITH_SANDBOX/apt.log"
}
