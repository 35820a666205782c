# shellcheck shell=bash disable=SC2154 # A part of scripts/package, which sets the variables.

package_windows() {
    local target=x86_64-pc-windows-gnu
    need_packages gcc-mingw-w64-x86-64 zip
    cross_cargo $target build --release

    local program=$target_dir/$target/release/twenty48.exe headers
    headers=$(x86_64-w64-mingw32-objdump --private-headers "$program")
    grep -q 'Subsystem.*Windows GUI' <<<"$headers" || fail "twenty48.exe would open a console"
    # MinGW's own libraries are all called lib*.dll, and Windows has none of them.
    if grep 'DLL Name: lib' <<<"$headers"; then
        fail "twenty48.exe needs a library that Windows lacks"
    fi

    local archive=$work/twenty48-$version-windows-x86_64.zip
    licences $target >"$work/LICENCES.txt"
    zip --quiet -9 --junk-paths "$archive" "$program" "$work/LICENCES.txt"
    publish "$archive"
}
