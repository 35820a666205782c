# shellcheck shell=bash disable=SC2154 # A part of package.sh, which sets the variables.
# The manifest, the theme and the pictures.

compile_resources() {
    cp -r packaging/android/res "$work"
    mkdir "$work"/res/{mipmap-xxxhdpi,drawable-xhdpi}
    # The tiles without their ground, inside the circle that every launcher's mask leaves visible.
    echo '#ground { display: none }' >"$work/tiles.css"
    rsvg-convert --stylesheet "$work/tiles.css" --width 248 --page-width 432 --page-height 432 --left 92 --top 92 \
        packaging/icon/twenty48.svg >"$work/res/mipmap-xxxhdpi/tiles.png"
    rsvg-convert --width 320 packaging/icon/banner.svg >"$work/res/drawable-xhdpi/banner.png"
    aapt2 compile --dir "$work/res" -o "$work/res.zip"

    echo '<manifest package="android"/>' >"$work/framework.xml"
    aapt2 compile --dir packaging/android/framework -o "$work/framework.zip"
    aapt2 link --manifest "$work/framework.xml" "$work/framework.zip" -o "$work/framework.apk"

    local manifest filter
    manifest=$(<packaging/android/AndroidManifest.xml)
    filter=$(link_filter)
    printf '%s\n' "${manifest/<!--LINK-->/"$filter"}" >"$work/AndroidManifest.xml"
}

# Prints the filter for the page's own address, and for no other page of its site.
link_filter() {
    [[ -n ${TWENTY48_ADDRESS-} ]] || return 0
    local address='^(https?)://([[:alnum:].-]+)(:[0-9]+)?(/[[:alnum:]._~/-]*)?$' folder path
    [[ $TWENTY48_ADDRESS =~ $address ]] ||
        fail "TWENTY48_ADDRESS must be a plain address, such as https://example.org/2048/"
    folder=${BASH_REMATCH[4]%/index.html}
    folder=${folder%/}
    cat <<FILTER
<intent-filter android:autoVerify="true">
    <action android:name="android.intent.action.VIEW" />
    <category android:name="android.intent.category.DEFAULT" />
    <category android:name="android.intent.category.BROWSABLE" />
    <data android:scheme="${BASH_REMATCH[1]}" android:host="${BASH_REMATCH[2]}" />
FILTER
    for path in ${folder:+"$folder"} "$folder/" "$folder/index.html"; do
        echo "    <data android:path=\"$path\" />"
    done
    echo '</intent-filter>'
}

# link_resources ZIP [AAPT2_ARG...]: starts a package with what compile_resources has made.
link_resources() {
    local major minor patch
    IFS=.-+ read -r major minor patch _ <<<"$version"
    aapt2 link -I "$work/framework.apk" -I /usr/share/android-framework-res/framework-res.apk \
        --manifest "$work/AndroidManifest.xml" \
        --min-sdk-version "$min_api" --target-sdk-version "$target_api" \
        --version-name "$version" --version-code $((major * 1000000 + minor * 1000 + patch)) \
        "$work/res.zip" -o "$@"
}
