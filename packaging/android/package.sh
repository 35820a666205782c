# shellcheck shell=bash disable=SC2154 # A part of scripts/package, which sets the variables.

source packaging/android/link.sh
source packaging/android/verify.sh

target_api=36

# package_android [arm64|x86-64]
package_android() {
    choose_android_abi "${1:-arm64}"
    local android_library=lib/$android_abi/libtwenty48.so apk=$work/twenty48.apk
    [[ $android_abi == arm64-v8a ]] || apk=$work/twenty48-$android_abi.apk
    need_packages aapt android-framework-res zipalign apksigner default-jre-headless librsvg2-bin binutils zip unzip
    # Before the long build, so that a slip in the key's name or password costs no time.
    choose_signing_key

    build_android_library --release
    install -D "$target_dir/$android_target/release/libtwenty48.so" "$work/apk/$android_library"
    mkdir "$work/apk/assets"
    licences "$android_target" >"$work/apk/assets/LICENCES.txt"

    link_resources "$work/unaligned.apk"
    (cd "$work/apk" && zip --quiet -9 --no-dir-entries --recurse-paths ../unaligned.apk .)
    zipalign 4 "$work/unaligned.apk" "$apk"
    apksigner sign --ks "$keystore" --ks-pass env:ANDROID_KEYSTORE_PASSWORD \
        ${ANDROID_KEY_ALIAS:+--ks-key-alias "$ANDROID_KEY_ALIAS"} "$apk"

    verify_apk "$apk"
    publish "$apk"
}

# Sets $keystore to the one that the user names, or else to a debug key made on first use.
choose_signing_key() {
    if [[ -n ${ANDROID_KEYSTORE-} ]]; then
        keystore=$(cd "$caller" && realpath -m "$ANDROID_KEYSTORE")
        [[ -n ${ANDROID_KEYSTORE_PASSWORD-} ]] || fail "ANDROID_KEYSTORE needs ANDROID_KEYSTORE_PASSWORD too"
    else
        # Not in the cache: an update installs only if it has the same key.
        keystore=${XDG_DATA_HOME:-$HOME/.local/share}/twenty48-packaging/debug.keystore
        export ANDROID_KEYSTORE_PASSWORD=android
        say "Signing with the debug key $keystore, since ANDROID_KEYSTORE is not set"
        if [[ ! -f $keystore ]]; then
            mkdir -p "${keystore%/*}"
            keytool -genkeypair -keystore "$keystore" -storepass:env ANDROID_KEYSTORE_PASSWORD \
                -alias debug -dname 'CN=twenty48 debug' -keyalg RSA -keysize 2048 -validity 10000
        fi
    fi

    local answer
    answer=$(keytool -list -keystore "$keystore" -storepass:env ANDROID_KEYSTORE_PASSWORD \
        ${ANDROID_KEY_ALIAS:+-alias "$ANDROID_KEY_ALIAS"} 2>&1) || fail "cannot use $keystore: ${answer%%$'\n'*}"
}

# link_resources APK: starts the package with its manifest, theme and icon.
link_resources() {
    cp -r packaging/android/res "$work"
    mkdir "$work/res/mipmap-xxxhdpi"
    # The tiles without their ground, inside the circle that every launcher's mask leaves visible.
    echo '#ground { display: none }' >"$work/tiles.css"
    rsvg-convert --stylesheet "$work/tiles.css" --width 248 --page-width 432 --page-height 432 --left 92 --top 92 \
        packaging/icon/twenty48.svg >"$work/res/mipmap-xxxhdpi/tiles.png"
    aapt2 compile --dir "$work/res" -o "$work/res.zip"

    echo '<manifest package="android"/>' >"$work/framework.xml"
    aapt2 compile --dir packaging/android/framework -o "$work/framework.zip"
    aapt2 link --manifest "$work/framework.xml" "$work/framework.zip" -o "$work/framework.apk"

    local major minor patch
    IFS=.-+ read -r major minor patch _ <<<"$version"
    aapt2 link -I "$work/framework.apk" -I /usr/share/android-framework-res/framework-res.apk \
        --manifest packaging/android/AndroidManifest.xml \
        --min-sdk-version $min_api --target-sdk-version $target_api \
        --version-name "$version" --version-code $((major * 1000000 + minor * 1000 + patch)) \
        "$work/res.zip" -o "$1"
}
