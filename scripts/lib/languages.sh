# shellcheck shell=bash
# Reads the plain-text messages that packages, the page and the stores take from assets/locales.

language_tags() {
    basename --multiple --suffix=.ftl assets/locales/*.ftl
}

# is_of_a_language FILE: whether its name is a language's tag and an ending, such as ja.ftl or ja.otf.
is_of_a_language() {
    [[ -f assets/locales/${1%%.*}.ftl ]]
}

# message TAG ID: its text, which may go on in indented lines.
message() {
    awk -v id="$2" '
        /^[^ ]/ { inside = $1 == id; if (inside) { found = 1; sub(/^[^=]*= ?/, ""); text = $0 }; next }
        inside { sub(/^ +/, ""); text = text "\n" $0 }
        END { gsub(/^\n+|\n+$/, "", text); print text; exit !found }
    ' "assets/locales/$1.ftl" || fail "$1.ftl has no $2"
}
