# shellcheck shell=bash
# The licence notices that every package carries.

# licences TARGET: prints the notices of the game and of all that is compiled into it for TARGET.
licences() {
    local table name version licence authors folder file sum seen=
    table=$(shipped_crates "$1")

    cat LICENSE packaging/licences/preface.txt
    while IFS=$'\t' read -r name version licence authors folder; do
        printf '\n\n======== %s %s (%s)\nBy %s\n' "$name" "$version" "$licence" "$authors"
        while read -r file; do
            # Most crates carry the same few texts.
            sum=$(tr -d '[:space:]' <"$file" | cksum | cut -d' ' -f1)
            if [[ $seen == *"[$sum]"* ]]; then
                printf '\n---- %s: see text %s above\n' "${file##*/}" "$sum"
            else
                printf '\n---- %s: text %s\n\n' "${file##*/}" "$sum"
                cat "$file"
                seen+="[$sum]"
            fi
        done < <(licence_files "$name" "$folder")
    done <<<"$table"
}

# shipped_crates TARGET: a row for each dependency that ends up in the program.
shipped_crates() {
    local shipped
    shipped=$(cargo tree --quiet --locked --target "$1" --edges normal,no-proc-macro --prefix none |
        cut -d' ' -f1,2 | sort -u)
    cargo metadata --quiet --locked --format-version 1 --filter-platform "$1" | jq -r --arg shipped "$shipped" '
        ($shipped | split("\n")) as $shipped
        | .packages[]
        | select(.source and ("\(.name) v\(.version)" | IN($shipped[])))
        | [
            .name,
            .version,
            .license // "see its licence file",
            (.authors | if length > 0 then join(", ") else "its contributors" end),
            (.manifest_path | rtrimstr("/Cargo.toml"))
        ]
        | @tsv'
}

# licence_files CRATE FOLDER: those that it ships, at any depth since fonts keep theirs beside
# them, and the one that we keep for it if it ships none.
licence_files() {
    find "$2" -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'copyright*' -o -iname 'notice*' \
        -o -iname 'unlicense*' -o -ipath '*/licenses/*' \) ! -name '*.rs' | sort
    find packaging/licences -name "$1.txt"
}
