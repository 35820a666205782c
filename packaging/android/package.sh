# shellcheck shell=bash disable=SC2154 # A part of scripts/package, which sets the variables.

source packaging/android/bundle.sh
source packaging/android/link.sh
source packaging/android/resources.sh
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
    compile_resources

    build_android_library --release
    install -D "$target_dir/$android_target/release/libtwenty48.so" "$work/apk/$android_library"
    mkdir "$work/apk/assets"
    licences "$android_target" >"$work/apk/assets/LICENCES.txt"
    assemble_code "$work/apk/classes.dex"

    link_resources "$work/unaligned.apk"
    (cd "$work/apk" && zip --quiet -9 --no-dir-entries --recurse-paths ../unaligned.apk .)
    zipalign 4 "$work/unaligned.apk" "$apk"
    apksigner sign --ks "$keystore" --ks-pass env:ANDROID_KEYSTORE_PASSWORD \
        ${ANDROID_KEY_ALIAS:+--ks-key-alias "$ANDROID_KEY_ALIAS"} "$apk"

    verify_apk "$apk"
    [[ $android_abi != arm64-v8a ]] || package_for_stores "$apk"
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
