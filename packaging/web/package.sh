# shellcheck shell=bash disable=SC2154 # A part of scripts/package, which sets the variables.

source packaging/web/build.sh

most_first_bytes=5000000

package_web() {
    build_page "$work/web"
    {
        licences $web_target
        printf '\n\n======== Noto Sans CJK, cut down to the letters that the game uses\n\n'
        cat /usr/share/doc/fonts-noto-cjk/copyright
        printf '\n\n======== Noto Sans Arabic UI, cut down to the letters that the game uses\n\n'
        cat /usr/share/doc/fonts-noto-ui-core/copyright
    } >"$work/web/LICENCES.txt"

    local file name size=0
    while read -r file; do
        # In English, no other language is fetched.
        name=${file##*/}
        ! is_of_a_language "${name#*-}" || continue
        size=$((size + $(gzip --stdout "$file" | wc -c)))
    done < <(find "$work/web" -type f ! -name '*.bin' ! -name '*.png' ! -name LICENCES.txt)
    ((size <= most_first_bytes)) || fail "the page takes $size bytes, gzipped, before its first picture"

    rm -rf dist/web
    mv "$work/web" dist/web
    say "Wrote dist/web ($size bytes, gzipped, before the first picture)"
}
