# shellcheck shell=bash
# Works a build with the feature `bench` by the ids of its controls. src/app/dev/puppet.rs has the
# commands. Needs system.sh and display.sh.
# shellcheck disable=SC2154 # $scratch and $game come from the caller.

# stage_history FOLDER: a fortnight of daily games by a simulated player, with made-up times.
# Today's is unfinished.
stage_history() {
    local age day
    mkdir -p "$1/games"
    for age in 13 12 11 10 9 7 6 5 4 3 2 1 0; do
        day=$(date --date "$age days ago" +%F)
        rm -rf "$scratch/simulated"
        "$game" simulate games --level novice --games 1 --max-moves $((age ? 9999 : 150)) \
            --seed "${day//-/}" --out "$scratch/simulated" >/dev/null
        {
            echo "$( ((age == 9)) && echo late_)daily = \"$day\""
            echo "played_at = \"${day}T12:00:00Z\""
            echo "seconds_played = $((200 + 9 * age))"
            echo "splits = { 128 = $((40 + age)).3 }"
            grep -hE '^(seed|moves) =' "$scratch"/simulated/*
        } >"$1/games/$day.2048"
    done
}

# launch FOLDER WIDTH,HEIGHT [SETTING...]: starts the game, in place of the one before.
launch() {
    local data=$1 IFS=,
    stop
    mkdir -p "$data"
    echo "{\"window\": [$2]${3:+,}${*:3}}" >"$data/settings.json"
    coproc puppet { TWENTY48_PUPPET=1 exec "$game" --data-dir "$data" 2>/dev/null; }
    running=$puppet_PID
    window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$running") || fail "the game opened no window"
    xdotool windowmove "$window" 0 0 windowfocus "$window" mousemove 2199 1799
    tell 'await settings-title'
}

stop() {
    if [[ -n ${running:-} ]]; then
        kill "$running"
        wait "$running" || true
    fi
    running=
}

# tell COMMAND...
tell() {
    local command answer
    for command; do
        echo "$command" >&"${puppet[1]}"
        read -r answer <&"${puppet[0]}"
        [[ $answer == 'done' ]] || fail "the game could not $command"
    done
}

# press ID...
press() {
    tell "${@/#/press }"
}

# circle ROUNDS: so many rounds of a corner strategy, which ends a game within 80.
circle() {
    tell "slide $(printf 'LDLDRDLDRU%.0s' $(seq "$1"))"
}

# photograph FILE
photograph() {
    # The last frame may still be on its way to the screen.
    sleep 0.6
    import -silent -window "$window" -strip "PNG24:$1"
}
