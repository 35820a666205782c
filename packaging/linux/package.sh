# shellcheck shell=bash disable=SC2154 # A part of scripts/package, which sets the variables.

package_linux() {
    need_packages dpkg-dev librsvg2-bin desktop-file-utils
    cargo build --release --locked

    local name=twenty48-$version-linux-$HOSTTYPE
    install_linux_tree "$work/$name"
    tar --create --gzip --owner=0 --group=0 --sort=name --file "$work/$name.tar.gz" --directory "$work" "$name"
    publish "$work/$name.tar.gz"

    has dpkg-deb || fail "the .deb needs dpkg-deb, which this system lacks"
    pack_deb "$work/$name"
}

# Repeats each line that names a message, once for each language. Of a long message it takes the
# first three paragraphs, since the rest is about phones.
in_every_language() {
    local line id tag locale text shown
    while IFS= read -r line; do
        [[ $line =~ @(listing-[a-z-]+)@ ]] || { printf '%s\n' "$line" && continue; }
        id=${BASH_REMATCH[1]}
        for tag in en $(language_tags | grep -vx en); do
            locale=${tag/-/_}
            [[ $tag != en ]] || locale=
            while IFS= read -r text; do
                [[ $line != *@XML_LANG@* ]] || text=$(jq -nr --arg text "$text" '$text | @html')
                shown=${line/@LOCALE@/${locale:+[$locale]}}
                shown=${shown/@XML_LANG@/${locale:+ xml:lang=\"$locale\"}}
                printf '%s\n' "${shown/@$id@/"$text"}"
            done < <(message "$tag" "$id" | grep . | sed -n 1,3p)
        done
    done
}

# install_linux_tree PREFIX: bin/ and share/, as they lie under /usr or ~/.local.
install_linux_tree() {
    local share=$1/share size
    install -D "$target_dir/release/twenty48" "$1/bin/twenty48"

    in_every_language <packaging/linux/twenty48.desktop | put "$share/applications/twenty48.desktop"
    desktop-file-validate "$share/applications/twenty48.desktop"
    in_every_language <packaging/linux/mime.xml | put "$share/mime/packages/twenty48.xml"
    sed "s/@VERSION@/$version/; s/@DATE@/$(date -u +%F)/" packaging/linux/metainfo.xml | in_every_language |
        put "$share/metainfo/org.twenty48.game.metainfo.xml"
    licences "$(rustc --print host-tuple)" | put "$share/doc/twenty48/copyright"

    put "$share/icons/hicolor/scalable/apps/twenty48.svg" <packaging/icon/twenty48.svg
    for size in 48 64 128 256; do
        rsvg-convert --width $size packaging/icon/twenty48.svg |
            put "$share/icons/hicolor/${size}x$size/apps/twenty48.png"
    done

    local manual=$work/manual page
    cargo run --quiet --locked --no-default-features --features manual --target-dir "$target_dir/manual" \
        -- manual "$manual"
    for page in "$manual"/*.1; do
        gzip -9 --no-name <"$page" | put "$share/man/man1/${page##*/}.gz"
    done
    put "$share/bash-completion/completions/twenty48" <"$manual/twenty48.bash"
    put "$share/fish/vendor_completions.d/twenty48.fish" <"$manual/twenty48.fish"
    put "$share/zsh/site-functions/_twenty48" <"$manual/_twenty48"
}

# put FILE: writes standard input there, making its folders.
put() {
    mkdir -p "${1%/*}"
    cat >"$1"
}

# pack_deb PREFIX
pack_deb() {
    local root=$work/deb architecture linked glibc
    local maintainer="${DEBFULLNAME:-The twenty48 developers} <${DEBEMAIL:-twenty48@example.invalid}>"
    mkdir -p "$root/DEBIAN"
    mv "$1" "$root/usr"
    mv "$root"/usr/share/zsh/{site-functions,vendor-completions}
    (cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)

    # This finds the libraries that are linked. The control file lists those loaded at run time.
    put "$work/debian/control" </dev/null
    linked=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/twenty48")
    # It does not see that a packed table of addresses (packaging/build/main.rs) needs this machine's glibc.
    glibc=$(getconf GNU_LIBC_VERSION)
    linked=${linked/libc6 (>= 2.??)/libc6 (>= ${glibc#glibc })}
    architecture=$(dpkg --print-architecture)
    sed -e "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@MAINTAINER@/$maintainer/" \
        -e "s/@SIZE@/$(du -sk "$root/usr" | cut -f1)/; s/@LINKED@/${linked#*Depends=}/" \
        packaging/linux/control >"$root/DEBIAN/control"

    local deb=$work/twenty48_${version}_$architecture.deb
    dpkg-deb --root-owner-group -Zxz --build "$root" "$deb" >/dev/null
    publish "$deb"
}
