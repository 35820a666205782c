# shellcheck shell=bash disable=SC2154 # A part of scripts/package, which sets the variables.

package_macos() {
    local target programs=() bundle=$work/2048.app
    for target in {x86_64,aarch64}-apple-darwin; do
        # The sound crate calls functions that came with this version. Info.plist names it too.
        MACOSX_DEPLOYMENT_TARGET=14.2 cross_cargo "$target" build --release
        programs+=("$target_dir/$target/release/twenty48")
    done

    mkdir -p "$bundle"/Contents/{MacOS,Resources}
    lipo -create -output "$bundle/Contents/MacOS/twenty48" "${programs[@]}"
    cp packaging/macos/twenty48.icns "$bundle/Contents/Resources"
    licences "$target" >"$bundle/Contents/Resources/LICENCES.txt"
    sed "s/@VERSION@/$version/" packaging/macos/Info.plist >"$bundle/Contents/Info.plist"

    # "-" signs for no one in particular, which is the least that Apple silicon runs.
    codesign --force --sign "${MACOS_SIGNING_IDENTITY:--}" "$bundle"
    codesign --verify --strict "$bundle"

    local archive=$work/twenty48-$version-macos-universal.zip
    ditto -c -k --keepParent "$bundle" "$archive"
    publish "$archive"
}
