# shellcheck shell=bash disable=SC2154 # Needs cross.sh, and $target_dir.
# Builds the game as an Android library, with the NDK or without.

android_system_libraries=(aaudio android c dl log m)
min_api=26 # The first with AAudio.
page_size=16384

# shellcheck disable=SC2034 # Read by package.sh and verify.sh.
choose_android_abi() {
    case $1 in
        arm64) android_target=aarch64-linux-android android_abi=arm64-v8a emulation=aarch64linux ;;
        x86-64) android_target=x86_64-linux-android android_abi=x86_64 emulation=elf_x86_64 ;;
        *) fail "Android is built for arm64 or x86-64, not $1" ;;
    esac
}

# build_android_library [CARGO_ARG...]
build_android_library() {
    # -Bsymbolic: the library's calls of AInputQueue_getEvent must reach its own function of that name.
    local ndk flags layout="-z max-page-size=$page_size -z common-page-size=$page_size -Bsymbolic -soname libtwenty48.so"
    ndk=$(find_ndk)
    if [[ -n $ndk ]]; then
        say "Linking with the NDK in $ndk"
        flags=(
            -Clinker="$ndk/toolchains/llvm/prebuilt/linux-x86_64/bin/$android_target$min_api-clang"
            # -z defs: a symbol that Android lacks at this API level is an error.
            -Clink-arg="-Wl,${layout// /,},-z,defs"
        )
    else
        say "Found no NDK: linking with Rust's own linker"
        local stand_ins=$target_dir/android-stand-ins/$android_abi
        make_stand_ins "$stand_ins"
        flags=(
            -Clinker=rust-lld -Clinker-flavor=ld.lld -L "$stand_ins"
            -Clink-args="$layout"
            # The stand-ins define nothing, so the linker would otherwise drop them as unused.
            -Clink-args="--no-as-needed ${android_system_libraries[*]/#/-l}"
        )
        [[ $android_abi != arm64-v8a ]] || flags+=(-Clink-arg=--fix-cortex-a53-843419)
    fi
    cross_cargo "$android_target" rustc "$@" --lib --crate-type cdylib -- "${flags[@]}"
}

# assemble_code DEX: the app's few Java classes, whose methods are all in the library.
assemble_code() {
    need_packages libsmali-java default-jre-headless
    rm -f "$1"
    smali assemble --api $min_api --output "$1" packaging/android/code
    # It reports success even when it has found an error.
    [[ -s $1 ]] || fail "packaging/android/code cannot be assembled"
}

# Prints the NDK that the user names, or else the SDK's newest, or else nothing.
find_ndk() {
    local named=${ANDROID_NDK_HOME:-${ANDROID_NDK_ROOT-}} installed=${ANDROID_HOME:-$HOME/Android/Sdk}/ndk
    if [[ -n $named ]]; then
        [[ -d $named/toolchains/llvm ]] || fail "$named is named as the Android NDK, but holds none"
        echo "$named"
    elif [[ -d $installed ]]; then
        find "$installed" -mindepth 1 -maxdepth 1 | sort --version-sort | tail -n 1
    fi
}

# make_stand_ins FOLDER: what the linker would find in the NDK. The system libraries carry
# only their names, which hides a missing symbol from the linker, so verify.sh looks for those.
make_stand_ins() {
    local name lld
    lld=$(rustc --print target-libdir)/../bin/rust-lld
    need_std "$android_target"
    mkdir -p "$1"
    printf '!<arch>\n' >"$1/empty.a"
    for name in "${android_system_libraries[@]}"; do
        "$lld" -flavor gnu -m "$emulation" -shared -soname "lib$name.so" "$1/empty.a" -o "$1/lib$name.so"
    done

    rustc --edition 2024 --crate-type lib --emit obj -O -Cpanic=abort --target "$android_target" \
        --sysroot "$(sysroot_for "$android_target")" packaging/android/no_unwinder.rs -o "$1/no_unwinder.o"
    ar rcs "$1/libunwind.a" "$1/no_unwinder.o"
}
