# Shared by the scripts in this folder. Source it from the repository's root.

# Installs those of the named Debian packages that are missing.
need_packages() {
    local missing=() as_root=()
    if ! command -v apt-get >/dev/null; then
        echo "No apt here: install the equivalents of $* yourself if a step fails." >&2
        return
    fi
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# prepare_environment FOLDER EXTRA: makes and activates a virtual environment that holds this checkout.
prepare_environment() {
    python3 -c 'import sys; sys.exit("gridvigil needs Python 3.11 or newer" if sys.version_info < (3, 11) else 0)'
    python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
    [ -x "$1/bin/uv" ] || { python3 -m venv "$1" && "$1/bin/pip" install -q uv; }
    . "$1/bin/activate"
    unset PYTHONDONTWRITEBYTECODE  # uv compiles nothing, so every start would compile every import
    uv pip install -q -c scripts/constraints.txt -e ".[$2]"
}

# Everything that the tests and the benchmarks need.
prepare_development() {
    need_packages chromium firefox-esr git libegl-dev libegl-mesa0 libgl-dev libgl1-mesa-dri libimage-exiftool-perl mosquitto openssl strace systemd systemd-container
    need_packages fonts-arphic-gbsn00lp fonts-dejavu-core fonts-droid-fallback fonts-liberation  # for generated drawings
    prepare_environment .venv dev
    export PATH="$PATH:/usr/sbin:$PWD/.tools/bin"
    command -v mediamtx >/dev/null || python scripts/install_mediamtx.py .tools
    # The tests' independent Sparkplug decoder needs an older paho than gridvigil does.
    [ -x .tools/sparkplug/bin/python ] || uv venv -q .tools/sparkplug
    uv pip install -q --python .tools/sparkplug pysparkplug==0.6.1
}
