# shellcheck shell=bash disable=SC2154 # A part of scripts/package, which sets the variables.

package_macos() {
    # The sound crate calls functions that came with this version. Info.plist names it too.
    MACOSX_DEPLOYMENT_TARGET=14.2 cargo build --release --locked

    local target bundle=$work/2048.app
    target=$(rustc --print host-tuple)
    mkdir -p "$bundle"/Contents/{MacOS,Resources}
    cp "$target_dir/release/twenty48" "$bundle/Contents/MacOS"
    cp packaging/macos/twenty48.icns "$bundle/Contents/Resources"
    licences "$target" >"$bundle/Contents/Resources/LICENCES.txt"
    sed "s/@VERSION@/$version/" packaging/macos/Info.plist >"$bundle/Contents/Info.plist"

    # "-" signs for no one in particular, which is the least that Apple silicon runs.
    codesign --force --sign "${MACOS_SIGNING_IDENTITY:--}" "$bundle"
    codesign --verify --strict "$bundle"

    local archive=$work/twenty48-$version-macos-${target%%-*}.zip
    ditto -c -k --keepParent "$bundle" "$archive"
    publish "$archive"
}
