# shellcheck shell=bash disable=SC2154 # A part of package.sh, which sets the variables.
# What is published beside the APK.

# package_for_stores APK
package_for_stores() {
    if has bundletool; then
        package_bundle
    else
        say "Making no bundle for Google Play, since bundletool is not on the PATH"
    fi
    [[ -z ${TWENTY48_ADDRESS-} ]] || package_site_statement "$1"
}

# lay_out_module FOLDER: the APK's files, where a bundle keeps them.
lay_out_module() {
    link_resources "$work/proto.zip" --proto-format
    cp -r "$work/apk" "$1"
    unzip -q "$work/proto.zip" -d "$1"
    mkdir "$1"/{dex,manifest}
    mv "$1/classes.dex" "$1/dex"
    mv "$1/AndroidManifest.xml" "$1/manifest"
}

package_bundle() {
    local bundle=$work/twenty48.aab alias=${ANDROID_KEY_ALIAS-}
    local key=(-keystore "$keystore" -storepass:env ANDROID_KEYSTORE_PASSWORD)
    has jarsigner || need_packages default-jdk-headless
    lay_out_module "$work/base"
    (cd "$work/base" && zip --quiet --no-dir-entries --recurse-paths ../base.zip .)
    bundletool build-bundle --modules="$work/base.zip" --output="$bundle"

    [[ -n $alias ]] || alias=$(keytool -J-Duser.language=en -list "${key[@]}" | sed -n '/PrivateKeyEntry/s/,.*//p')
    jarsigner "${key[@]}" "$bundle" "$alias" >/dev/null || fail "cannot sign the bundle with the key $alias"
    bundletool validate --bundle="$bundle" >/dev/null
    publish "$bundle"
}

# package_site_statement APK: Android opens a site's links in the app only if the site names its key.
package_site_statement() {
    apksigner verify --print-certs "$1" | sed -n 's/^Signer #1 certificate SHA-256 digest: //p' | jq -R '[{
        relation: ["delegate_permission/common.handle_all_urls"],
        target: {
            namespace: "android_app",
            package_name: "org.twenty48.game",
            sha256_cert_fingerprints: [[ascii_upcase | scan("..")] | join(":")]
        }
    }]' >"$work/assetlinks.json"
    publish "$work/assetlinks.json"
}
