# shellcheck shell=bash
# The tools that lint the web page and drive a browser. Needs system.sh.

need_web_tools() {
    has npm || need_packages nodejs npm
    [[ tests/web/node_modules/.package-lock.json -nt tests/web/package-lock.json ]] && return
    say "Installing the tools of tests/web/package.json into tests/web/node_modules"
    npm ci --prefix tests/web --ignore-scripts --no-audit --no-fund --loglevel error >&2
}

# CHROMIUM names a browser to use in place of Debian's.
need_browser() {
    need_web_tools
    [[ -n ${CHROMIUM-} ]] || has chromium || need_packages chromium
}
