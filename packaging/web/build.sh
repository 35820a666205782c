# shellcheck shell=bash
# Builds the web page. Needs system.sh and cross.sh.

source scripts/lib/languages.sh
source packaging/web/fonts.sh

web_target=wasm32-unknown-unknown
page_source=packaging/web/page

# build_page FOLDER: replaces FOLDER with the page's files.
build_page() {
    local page=$1 target_dir=${CARGO_TARGET_DIR:-$PWD/target}
    need_packages jq python3-fonttools fonts-noto-cjk fonts-noto-ui-core librsvg2-bin openssl
    cross_cargo $web_target rustc --profile web --lib --crate-type cdylib

    rm -rf "$page"
    mkdir -p "$page/files"
    cargo run --quiet --manifest-path packaging/web/bindgen/Cargo.toml --target-dir "$target_dir/bindgen" -- \
        "$target_dir/$web_target/web/twenty48.wasm" "$page/files"
    cut_fonts "$page/files"
    cp assets/coach/*.bin $page_source/scripts/*.js "$page/files"
    cp assets/locales/*.ftl "$page/files"
    # English is built in.
    rm "$page/files/en.ftl"
    cp $page_source/manifest.json "$page"
    draw_pictures "$page"
    write_entries "$page" "$(name_by_content "$page")"
}

hash_of() {
    cat "$@" | sha256sum | cut -c1-12
}

# name_by_content FOLDER: renames its `files`, so that no cache can mix two versions, and lists them as
# page/build.d.ts describes. The page's scripts import each other by name, so they share a folder.
name_by_content() {
    local file name url need scripts
    scripts=files/$(hash_of $page_source/scripts/*.js)
    for file in "$1"/files/*; do
        name=${file##*/}
        url=files/$(hash_of "$file")-$name
        [[ ! -f $page_source/scripts/$name ]] || url=$scripts/$name
        case $name in
            engine.bin | small.bin) need=asked ;;
            *.bin) need=offline ;;
            *) need=start ;;
        esac
        ! is_of_a_language "$name" || need=language
        jq -n --arg name "$name" --arg url "$url" --arg need $need --argjson bytes "$(wc -c <"$file")" \
            --arg integrity "sha256-$(openssl dgst -sha256 -binary "$file" | base64)" \
            '{($name): {$url, $bytes, $integrity, $need}}'
        mkdir -p "$1/${url%/*}"
        mv "$file" "$1/$url"
    done | jq -cs add
}

# What the loading screen says in each language, as page/build.d.ts describes.
cover_words() {
    local tag
    for tag in $(language_tags); do
        jq -Rn --arg tag "$tag" '{($tag): [inputs | capture("^(cover-|language-(?=direction))(?<key>[a-z-]+) = (?<value>.*)")]
            | from_entries}' "assets/locales/$tag.ftl"
    done | jq -cs add | sed 's/</\\u003c/g'
}

# write_entries FOLDER FILES: the two files that keep their names, and lead to the others.
write_entries() {
    local index worker build
    index=$(<$page_source/index.html)
    index=${index/@STYLE@/"$(<$page_source/style.css)"}
    index=${index/@LANGUAGES@/"$(cover_words)"}
    index=${index/@LANGUAGE@/"$(<$page_source/language.js)"}
    index=${index/@LOADER@/"$(jq -r '."loader.js".url' <<<"$2")"}
    # Chats want the picture's whole address.
    index=${index/@ADDRESS@/"$(jq -nr 'env.TWENTY48_ADDRESS // "" | sub("/[^/]*[.]html$"; "") | sub("(?<end>[^/])$"; "\(.end)/") | @html')"}

    worker=$(<$page_source/service-worker.js)
    build=$(jq -c --arg version "$(hash_of - "$1"/*.{json,svg,png} <<<"$index$worker$2")" '{$version, files: .}' <<<"$2")
    printf '%s\n' "${index/@BUILD@/"$build"}" >"$1/index.html"
    printf '%s\n' "${worker/'"@BUILD@"'/"$(jq tojson <<<"$build")"}" >"$1/service-worker.js"
}

# draw_pictures FOLDER: the icons, and the picture that a chat shows with a link.
draw_pictures() {
    local icon=packaging/icon/twenty48.svg size
    # on_ground WIDTH HEIGHT SIDE: the icon in the middle of its own colour, which runs to the edges.
    on_ground() {
        rsvg-convert --background-color '#232842' --page-width "$1" --page-height "$2" --width "$3" \
            --left $((($1 - $3) / 2)) --top $((($2 - $3) / 2)) $icon
    }
    cp $icon "$1/icon.svg"
    for size in 192 512; do
        rsvg-convert --width $size $icon >"$1/icon-$size.png"
    done
    on_ground 180 180 164 >"$1/icon-apple.png"
    # Android may cut away all but a circle of four fifths of the side.
    on_ground 512 512 384 >"$1/icon-maskable.png"
    # Some chats cut it to a square from the middle.
    on_ground 1200 630 560 >"$1/preview.png"
}
