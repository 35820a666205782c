# shellcheck shell=bash
# What every script shares: its folders, its messages, and installing what the system lacks.
# Sourcing this file moves to the top of the repository.

# A relative CARGO_TARGET_DIR has to keep its meaning after the move.
case ${CARGO_TARGET_DIR:-/} in
    /* | ?:*) ;;
    *) export CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR ;;
esac
cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

# shellcheck disable=SC2034 # Read by the scripts that source this file.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/twenty48

say() {
    printf '==> %s\n' "$*" >&2
}

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        fail "there is no sudo here. Run this as root, then try again: $*"
    fi
}

# need_packages PKG...: installs those of these Debian packages that are missing.
need_packages() {
    [[ $OSTYPE == linux* ]] || return 0
    if ! has apt-get; then
        say "This system has no apt. If the next step fails, install its equivalents of: $*"
        return
    fi

    local package missing=()
    for package; do
        # shellcheck disable=SC2016 # The ${...} is dpkg's.
        [[ $(dpkg-query --show --showformat='${db:Status-Abbrev}' "$package" 2>/dev/null) == *?i\ * ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "Installing system packages: ${missing[*]}"
    as_root apt-get update -qq >&2 || say "Could not refresh the package lists; trying those at hand"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 \
        install -qq --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}

# What it takes to compile the game and open its window.
need_build_packages() {
    has cargo || fail "cargo is not on the PATH. Install Rust 1.95 or later, then try again."
    need_packages gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev \
        libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2 libvulkan1 mesa-vulkan-drivers
}
