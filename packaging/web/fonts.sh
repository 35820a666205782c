# shellcheck shell=bash
# The page's fonts, each cut down to the letters or icons that the game can show. Needs languages.sh.

# What every language gets from Inter: Latin with its accents, punctuation, the narrow space in
# French numbers, a minus, and the buttons of a PlayStation pad.
shared_letters=(20-17F 2010-2027 202F 2212 25A1 25B3 25CB)
# Dates come from ICU4X, and have letters that no message may have.
date_letters=年月日火水木金土一二三四五六년월일화수목금토

# crate_folder NAME: where cargo has unpacked a dependency.
crate_folder() {
    cargo metadata --quiet --locked --format-version 1 --filter-platform x86_64-unknown-linux-gnu |
        jq -r --arg name "$1" '.packages[] | select(.name == $name) | .manifest_path | rtrimstr("/Cargo.toml")'
}

# It fails if the font lacks one of the letters.
subset() {
    /usr/bin/python3 -m fontTools.subset --no-hinting --name-IDs='*' --notdef-outline --no-ignore-missing-unicodes "$@"
}

# Of the text on its input, the letters that are not shared.
own_letters() {
    local shared
    shared=$(sed -E 's/[0-9A-F]+/\\x{&}/g; s/ //g' <<<"${shared_letters[*]}")
    { LC_ALL=C.UTF-8 grep -oP "[^$shared]" || true; } | LC_ALL=C sort -u | tr -d '\n'
}

# cut_inter FILE OPTION...: the game uses one optical size, and the weights from regular to bold.
cut_inter() {
    subset "$inter" --output-file="$1" "${@:2}"
    /usr/bin/python3 -m fontTools.varLib.instancer --quiet --output "$1" "$1" opsz=drop wght=400:700
}

# cut_font KEY STEM LETTERS [OPTION...]: KEY is a language's `language-page-font`. A font with no
# medium weight is shown in bold alone.
cut_font() {
    local key=$1 stem=$2 letters=$3
    # The faces of Noto's collection, in their order.
    local -A faces=([cjk-jp]=0 [cjk-kr]=1 [cjk-sc]=2 [cjk-tc]=3)
    shift 3
    case $key in
        none) [[ -z $letters ]] || fail "${stem##*/} has no font for these letters: $letters" ;;
        inter) cut_inter "$stem.ttf" --text="$letters" "$@" ;;
        arabic) subset /usr/share/fonts/truetype/noto/NotoSansArabicUI-Bold.ttf --output-file="$stem.ttf" --text="$letters " "$@" ;;
        cjk-jp | cjk-kr | cjk-sc | cjk-tc)
            subset /usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc --font-number="${faces[$key]}" \
                --layout-features= --output-file="$stem.otf" --text="$letters" "$@"
            ;;
        *) fail "${stem##*/} asks for the font $key, which packaging/web/fonts.sh does not know" ;;
    esac
}

# cut_fonts FOLDER: the files that begin with a language's tag are fetched only with that language.
cut_fonts() {
    local inter lucide icons tag key name more inter_names=
    inter=$(crate_folder damascene-fonts-inter)/fonts/InterVariable.ttf
    for tag in $(language_tags); do
        key=$(message "$tag" language-page-font)
        case $key in
            cjk-*) more=(--text="$date_letters") ;;
            # Whole alphabets, since the names of the months differ between countries.
            arabic) more=('--unicodes=621-63A,641-64A') ;;
            inter) more=('--unicodes=404-407,410-44F,454-457') ;;
            *) more=() ;;
        esac
        cut_font "$key" "$1/$tag" "$(grep -v '^#' "assets/locales/$tag.ftl" | own_letters)" "${more[@]}"
        # The list of languages shows every name, before any language has been fetched.
        name=$(message "$tag" language-name | own_letters)
        if [[ $key == inter ]]; then inter_names+=$name; else cut_font "$key" "$1/name-$tag" "$name"; fi
    done
    cut_inter "$1/text.ttf" --unicodes="${shared_letters[*]}" --text="$inter_names" --ignore-missing-unicodes

    lucide=$(crate_folder lucide-icons)
    icons=$(grep -rhoE '\bIcon::[A-Z]\w*' src/app | sort -u | sed "s/$/ => '/" |
        grep -Ff - "$lucide/src/icon.rs" | grep -oP '(?<=u\{)\w+' | paste -sd,)
    subset "$lucide/lucide.ttf" --output-file="$1/icons.ttf" --unicodes="$icons" --layout-features=
}
