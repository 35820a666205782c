# shellcheck shell=bash disable=SC2154 # A part of package.sh, which sets the variables.
# All that can be checked of a finished APK without a device.

verify_apk() {
    local apk=$1 library=$work/verified.so
    (($(wc -c <"$apk") <= 25000000)) || fail "the APK is larger than 25 MB"
    apksigner verify "$apk" || fail "the APK's signature is not valid"
    zipalign -c 4 "$apk" || fail "the APK is not aligned"
    verify_manifest "$apk"
    verify_code "$apk"
    unzip -p "$apk" "$android_library" >"$library"
    verify_library "$library"
}

verify_manifest() {
    local facts fact
    facts=$(aapt dump badging "$1" && aapt dump xmltree "$1" AndroidManifest.xml)
    for fact in \
        "^sdkVersion:'$min_api'" \
        "^targetSdkVersion:'$target_api'" \
        "^native-code: '$android_abi'" \
        "^ *uses-feature-not-required: name='android.hardware.touchscreen'" \
        "^ *uses-feature-not-required: name='android.software.leanback'" \
        "^application: .* banner='res/drawable-xhdpi.*png'" \
        'android:name(.*)="android.app.NativeActivity"' \
        'android:name(.*)="android.intent.category.LAUNCHER"' \
        "^leanback-launchable-activity: " \
        'android:name(.*)="android.intent.action.'{SEND,VIEW}'"' \
        ${TWENTY48_ADDRESS:+'android:autoVerify(.*)=(type 0x12)0xffffffff$'} \
        "^application: .* icon='res/mipmap-anydpi.*xml'" \
        'android:value(.*)="twenty48"' \
        'android:value(.*)="twenty48_on_create"' \
        'android:grantUriPermissions(.*)=(type 0x12)0xffffffff$' \
        'android:configChanges(0x0101001f)=(type 0x11)0xd000ffff$' \
        'android:hasFragileUserData(0x0101059a)=(type 0x12)0xffffffff$' \
        'android:enableOnBackInvokedCallback(0x0101066c)=(type 0x12)0x0$'; do
        grep -q "$fact" <<<"$facts" || fail "nothing in the manifest matches $fact"
    done
    if grep uses-permission <<<"$facts"; then
        fail "the manifest asks for a permission"
    fi
}

verify_code() {
    local class
    for class in $(aapt dump xmltree "$1" AndroidManifest.xml | grep -oE '"org\.twenty48\.game\.[A-Z]\w*"' | tr -d '"'); do
        baksmali list classes "$1" | grep -xF "L${class//./\/};" >/dev/null || fail "the APK has no class $class"
    done
}

verify_library() {
    local library=$1 boundary symbols name
    # Each loaded segment's alignment, and the end of the part that the loader makes read-only.
    for boundary in $(readelf --wide --segments "$library" |
        awk '$1 == "LOAD" { print $NF } $1 == "GNU_RELRO" { print $3 "+" $6 }'); do
        ((boundary % page_size == 0)) || fail "the library is not aligned for 16 KB pages"
    done

    symbols=$(readelf --wide --dyn-syms "$library")
    for name in twenty48_on_create android_main AInputQueue_getEvent; do
        grep -Eq "FUNC +GLOBAL +DEFAULT +[0-9]+ $name\$" <<<"$symbols" || fail "the library does not export $name"
    done

    local needed
    needed=$(readelf --dynamic "$library" | sed -n 's/.*(NEEDED).*\[lib\(.*\)\.so\]/\1/p')
    for name in $needed; do
        [[ " ${android_system_libraries[*]} " == *" $name "* ]] || fail "the library needs lib$name.so"
    done

    # With an NDK the linker has checked the imports, against Android's own lists.
    [[ -z $(find_ndk) ]] || return 0

    # A symbol counts as provided only by a library that ours names. A weak one may be absent:
    # the loader leaves it null, and the code tests for that.
    local provided missing
    provided=$(for name in $needed; do sed -n "s/^lib$name: //p" packaging/android/symbols.txt; done | tr ' ' '\n')
    missing=$(awk '$5 == "GLOBAL" && $7 == "UND" { sub(/@.*/, "", $8); print $8 }' <<<"$symbols" |
        grep -vxF "$provided" | xargs) || true
    [[ -z $missing ]] ||
        fail "not known to exist at API $min_api (see packaging/android/symbols.txt): $missing"
}
