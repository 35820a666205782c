# shellcheck shell=bash
# Compiling for other platforms. Needs system.sh.
# shellcheck disable=SC2154 # $cache comes from there.

# cross_cargo TARGET SUBCOMMAND ARG...: cargo for another target.
cross_cargo() {
    local target=$1 subcommand=$2 sysroot
    shift 2
    need_std "$target"
    sysroot=$(sysroot_for "$target")
    cargo "$subcommand" --locked --target "$target" \
        --config "target.$target.rustflags = ['--sysroot', '$sysroot']" "$@"
}

# need_std TARGET: gets its standard library from rustup, or failing that from source.
need_std() {
    has_std "$(sysroot_for "$1")" "$1" || rustup_add "$1" || build_std "$1" "$(sysroot_for "$1")"
}

# sysroot_for TARGET: the toolchain's if it has the target, and otherwise ours.
sysroot_for() {
    local toolchain
    toolchain=$(rustc --print sysroot)
    if has_std "$toolchain" "$1"; then echo "$toolchain"; else echo "$cache/sysroot-$(rust_version)"; fi
}

rust_version() {
    rustc --version | cut -d' ' -f2
}

# has_std SYSROOT TARGET
has_std() {
    [[ -d $1/lib/rustlib/$2/lib ]]
}

rustup_add() {
    has rustup || return
    say "Adding the Rust target $1 with rustup"
    # Where its server is out of reach, rustup can wait for a very long time.
    if has timeout; then timeout 90 rustup target add "$1"; else rustup target add "$1"; fi
}

# build_std TARGET SYSROOT: compiles the standard library into a sysroot of our own.
# Unlike -Zbuild-std, this leaves the toolchain alone, is done once for all profiles,
# and keeps the game's own build on stable Rust.
build_std() {
    local target=$1 sysroot=$2 library
    library=$(rustc --print sysroot)/lib/rustlib/src/rust/library
    if [[ ! -d $library ]]; then
        library=$sysroot/source/lib/rustlib/src/rust/library
        [[ -d $library ]] || install_std_source "$target" "$sysroot/source"
    fi

    say "Compiling Rust's standard library for $target into $sysroot"
    local work=$sysroot/build-$target features=backtrace,panic-unwind
    [[ $target != wasm32-* ]] || features=backtrace
    rm -rf "$work"
    mkdir -p "$work/lib" "$sysroot/lib/rustlib/$target"
    cp -R "$library/." "$work/library"
    # std's shared library is of no use here, and would need the target's linker.
    sed 's/"dylib", //' "$library/std/Cargo.toml" >"$work/library/std/Cargo.toml"
    RUSTC_BOOTSTRAP=1 RUSTFLAGS='-Zforce-unstable-if-unmarked -Cembed-bitcode=yes --cap-lints=allow' \
        cargo build --quiet --locked --release --manifest-path "$work/library/sysroot/Cargo.toml" \
        --package sysroot --features "$features" --target "$target" --target-dir "$work"

    # The last step is a rename, so that an interrupted run leaves no half of a library.
    cp "$work/$target"/release/deps/*.{rlib,rmeta} "$work/lib"
    mv "$work/lib" "$sysroot/lib/rustlib/$target/lib"
    rm -r "$work"
}

# install_std_source TARGET FOLDER
install_std_source() {
    has micromamba ||
        fail "Rust has no standard library for $1 here. Install one, or rust-src, or micromamba to fetch that."
    say "Installing the source of Rust's standard library from conda-forge into $2"
    micromamba create --quiet --yes --no-deps --prefix "$2" --channel conda-forge "rust-src=$(rust_version)"
}
