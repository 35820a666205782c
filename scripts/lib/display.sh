# shellcheck shell=bash
# A virtual screen for the scripts that run the real game.

# start_display WIDTHxHEIGHT: exports DISPLAY, and makes a $scratch folder that holds the screen's
# pixels as Xvfb_screen0. Both last until the script ends, as do its background jobs.
start_display() {
    need_packages xvfb xdotool
    scratch=$(mktemp -d)
    trap 'jobs -p | xargs -r kill; wait; rm -rf "$scratch"' EXIT

    local number
    mkfifo "$scratch/display"
    Xvfb -displayfd 3 -noreset -fbdir "$scratch" -screen 0 "$1x24" 3>"$scratch/display" 2>/dev/null &
    read -r number <"$scratch/display" || fail "Xvfb did not start"

    # Nothing of the real desktop reaches the game: not its screen, theme or language.
    export DISPLAY=:$number DBUS_SESSION_BUS_ADDRESS=disabled: LANGUAGE=en
    unset WAYLAND_DISPLAY
}

# release_binary [CARGO_ARG...]: prints the path of a release build. TWENTY48 names one to use instead.
release_binary() {
    if [[ -z ${TWENTY48:-} ]]; then
        need_build_packages
        cargo build --release --locked "$@" || exit
    fi
    realpath "${TWENTY48:-${CARGO_TARGET_DIR:-target}/release/twenty48}"
}
