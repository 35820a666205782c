# shellcheck shell=bash
# The contact sheet: every screen, in several windows and themes. Needs puppet.sh.
# shellcheck disable=SC2154 # $scratch and $game come from the caller.

# Each is a name, a size, and the device in hand.
shapes=${SHEET_SHAPES:-phone:360,640:touch side:740,360:touch laptop:1280,760:keyboard television:960,540:remote}
read -ra themes <<<"${SHEET_THEMES:-light dark}"
read -ra extra_settings <<<"${SHEET_SETTINGS:-}"

# shot NAME: the screen in each theme.
shot() {
    local theme
    count=$((count + 1))
    for theme in "${themes[@]}"; do
        tell "theme $theme"
        photograph "$shots/$shape-$theme/$count-$1.png"
    done
}

visit_first_minute() {
    launch "$scratch/$shape-new" "$size" '"animation": "off"' "${extra_settings[@]}"
    tell "device $device" && shot first-menu
    press history-title && shot no-history
    tell back && press menu-play && shot first-slide
    tell 'slide L' && shot first-pair
    tell 'slide DLDLD' && shot first-merge
    circle 80 && shot first-ending
}

visit_everything_else() {
    cp -r "$scratch/history" "$scratch/$shape"
    launch "$scratch/$shape" "$size" '"animation": "off"' '"seen_help": true' "${extra_settings[@]}" \
        '"seen_tips": {"hint": true, "review": true, "daily": true}'
    tell "device $device" && press daily-card && sleep 1 && circle 80
    sleep "${SHEET_WAIT:-2}" && shot daily-ending
    press details-title && shot details
    tell back && press transfer-share && shot share
    tell back && press over-again && circle 6 && shot playing
    press play-hint && shot consent
    press consent-agree && sleep 1 && shot hint
    press play-pause && shot pause
    press files-title && shot files
    tell back && press pause-help && shot help
    tell back && press menu-title && shot menu
    press options-title && shot options
    tell back && press transfer-open && shot open
    tell back && press daily-card && shot daily-result
    tell back && press calendar-title && shot calendar
    tell back && press editor-title editor-key#{10,9,7,2,1,4,3} && sleep 1 && shot editor
    press editor-setup && shot editor-board
    tell back back && press practice-title && shot practice
    press practice-start && shot lesson
    tell back back && press settings-title && shot settings
    press choice-language && shot languages
    tell back back "open $scratch/message" 'await shared-play' && shot shared-game
    tell back "open $scratch/file" 'await opened-play' && shot opened-game
    tell back && press history-title && shot history
    press 'delete#0' && shot delete
    tell back back && press daily-card over-review && tell 'await timeline-main' && shot review
    press more && shot review-more
    press review-list && shot turning-points
    press review-entry && shot question
    press timeline-main && shot answer
    press timeline-main && shot why
    tell back back && press history-title progress-title && tell 'await progress-position' && shot progress
}

# draw_sheet FILE: a block of all the screens for each shape and theme.
draw_sheet() {
    local entry theme rows=() shots=${SHEET_SHOTS:-$scratch/shots}
    printf 'seed = 42\nmoves = "LURDLURD"\n' >"$scratch/file"
    "$game" share "$scratch/file" >"$scratch/message"
    for entry in $shapes; do
        IFS=: read -r shape size device <<<"$entry"
        count=10
        mkdir -p "${themes[@]/#/$shots/$shape-}"
        visit_first_minute
        visit_everything_else
        for theme in "${themes[@]}"; do
            rows+=("$shots/$shape-$theme.png")
            montage -label %t "$shots/$shape-$theme"/*.png -tile 13x -geometry "$((${size%,*} * 3 / 5))x+8+8" \
                -background '#8a8f99' "${rows[-1]}"
        done
    done
    stop
    stack_pictures "$1" "${rows[@]}"
}

# stack_pictures FILE PICTURE...: Debian limits ImageMagick to fewer pixels than the whole sheet has.
stack_pictures() {
    local file=$1 inputs=() places=() top=0 picture
    shift
    if (($# == 1)); then cp "$1" "$file" && return; fi
    for picture; do
        inputs+=(-i "$picture")
        places+=("0_$top")
        top=$((top + $(identify -ping -format %h "$picture")))
    done
    ffmpeg -loglevel error -nostdin -y "${inputs[@]}" -frames:v 1 -pix_fmt rgb24 \
        -filter_complex "xstack=inputs=$#:fill=0x8a8f99:layout=$(IFS='|' && echo "${places[*]}")" "$file"
}
