# shellcheck shell=bash
# Builds the web page. Needs system.sh and cross.sh.

web_target=wasm32-unknown-unknown

# build_page FOLDER: replaces FOLDER with the page's files.
build_page() {
    local page=$1 target_dir=${CARGO_TARGET_DIR:-$PWD/target} parts file
    need_packages jq python3-fonttools fonts-noto-cjk librsvg2-bin openssl
    cross_cargo $web_target rustc --profile web --lib --crate-type cdylib

    rm -rf "$page"
    parts=$page/files
    mkdir -p "$parts"
    cargo run --quiet --manifest-path packaging/web/bindgen/Cargo.toml --target-dir "$target_dir/bindgen" -- \
        "$target_dir/$web_target/web/twenty48.wasm" "$parts"
    cut_fonts "$parts"
    cp assets/coach/*.bin packaging/web/page/loader.js "$parts"
    cp packaging/web/page/manifest.json "$page"
    cp packaging/icon/twenty48.svg "$page/icon.svg"
    for size in 192 512; do
        rsvg-convert --width $size --background-color '#232842' packaging/icon/twenty48.svg >"$page/icon-$size.png"
    done

    # Each file is named after its content, so that no cache can mix two versions.
    local listing='{}' name hashed
    for file in "$parts"/*; do
        name=${file##*/}
        hashed=files/$(sha256sum "$file" | cut -c1-12)-$name
        mv "$file" "$page/$hashed"
        listing=$(jq -c --arg name "$name" --arg url "$hashed" --argjson bytes "$(wc -c <"$page/$hashed")" \
            '.[$name] = {$url, $bytes}' <<<"$listing")
    done
    sed -e "s|@FILES@|$listing|" -e "s|@LOADER@|$(jq -r '."loader.js".url' <<<"$listing")|" \
        packaging/web/page/index.html >"$page/index.html"
    sed -e "s|\"@FILES@\"|$(jq -c '[.[].url]' <<<"$listing" | tr -d '[]')|" \
        -e "s|@INDEX_HASH@|$(openssl dgst -sha256 -binary "$page/index.html" | base64)|" \
        packaging/web/page/service-worker.js >"$page/service-worker.js"
}

# crate_folder NAME: where cargo has unpacked a dependency.
crate_folder() {
    cargo metadata --quiet --locked --format-version 1 --filter-platform x86_64-unknown-linux-gnu |
        jq -r --arg name "$1" '.packages[] | select(.name == $name) | .manifest_path | rtrimstr("/Cargo.toml")'
}

# cut_fonts FOLDER: each font, with only the letters and icons that the game can show.
cut_fonts() {
    local lucide icons weight
    subset() {
        /usr/bin/python3 -m fontTools.subset --no-hinting --name-IDs='*' --notdef-outline "$@"
    }
    # Latin with its accents, punctuation, and the buttons of a PlayStation pad.
    subset "$(crate_folder damascene-fonts-inter)/fonts/InterVariable.ttf" --output-file="$1/text.ttf" \
        --unicodes=20-17F,2010-2027,25A1,25B3,25CB --text-file=assets/locales/en.ftl

    lucide=$(crate_folder lucide-icons)
    icons=$(grep -rhoE '\bIcon::[A-Z]\w*' src/app | sort -u | sed "s/$/ => '/" |
        grep -Ff - "$lucide/src/icon.rs" | grep -oP '(?<=u\{)\w+' | paste -sd,)
    subset "$lucide/lucide.ttf" --output-file="$1/icons.ttf" --unicodes="$icons" --layout-features=

    # The third font of each collection is the one for Simplified Chinese.
    for weight in Regular Bold; do
        subset /usr/share/fonts/opentype/noto/NotoSansCJK-$weight.ttc --font-number=2 --layout-features= \
            --output-file="$1/chinese-${weight,}.otf" --unicodes=20-7E,25A1,25B3,25CB --text-file=assets/locales/zh-CN.ftl
    done
}
