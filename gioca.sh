#!/usr/bin/env bash
# Linux, Raspberry Pi and macOS: installs what is missing, then starts a game. Arguments go to `gm welcome`.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
venv=$root/.venv
stamp=$venv/.launcher

fail() {
    echo "$1" >&2
    exit 1
}

system_libraries() {
    # Elsewhere gm itself names what is missing, with the command that installs it.
    command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0
    local missing=() package sudo=sudo
    for package in ca-certificates curl libportaudio2 libasound2-plugins libatomic1 espeak-ng pulseaudio-utils; do
        [[ $(dpkg-query -W -f ' ${db:Status-Status} ' "$package" 2>/dev/null) == *" installed "* ]] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" != 0 ] || sudo=
    echo "Installo dei pacchetti di sistema (${missing[*]}): qualche decina di MB. Può servire la tua password." >&2
    { $sudo apt-get update -qq && $sudo apt-get install -y -qq --no-remove --no-install-recommends "${missing[@]}"; } >&2 ||
        fail "Non ci sono riuscito. Da amministratore: apt-get install ${missing[*]}"
}

prepare_a_mac() {
    local version tool
    version=$(sw_vers -productVersion)
    [ "${version%%.*}" -ge 13 ] ||
        fail "Serve macOS 13 (Ventura) o più recente, e questo è il $version. Aggiornalo da Preferenze di Sistema, Aggiornamento Software."
    xcode-select -p >/dev/null 2>&1 && return 0
    # Without the developer tools, running one of these offers to install them. uv tries them, and does without.
    mkdir -p "$root/.uv/absent"
    for tool in python3 git install_name_tool; do
        printf '#!/bin/sh\nexit 1\n' >"$root/.uv/absent/$tool"
        chmod +x "$root/.uv/absent/$tool"
    done
    PATH=$root/.uv/absent:$PATH
    export UV_PYTHON_PREFERENCE=only-managed
}

find_uv() {
    PATH=$PATH:$root/.uv
    command -v uv >/dev/null && return 0
    echo "Scarico uv, il programma che installa il resto: circa 20 MB." >&2
    curl -LsSf https://astral.sh/uv/install.sh | UV_UNMANAGED_INSTALL="$root/.uv" sh >/dev/null ||
        fail "Non riesco a scaricare uv. Controlla la rete e riprova."
}

install() {
    case $(uname -m) in
    armv* | i?86) fail "Serve un sistema a 64 bit. Su Raspberry Pi, installa Raspberry Pi OS (64-bit)." ;;
    esac
    [ -w "$root" ] || fail "Non posso scrivere in $root: sposta la cartella tra i tuoi documenti e riprova."
    [ "$(uname)" != Darwin ] || prepare_a_mac
    system_libraries
    find_uv
    if ! "$venv/bin/python" -c '' 2>/dev/null; then
        echo "Preparo Python. Se manca, lo scarico: circa 30 MB." >&2
        uv venv -q --clear --python '>=3.11,<3.14' "$venv" || fail "Non riesco a preparare Python. Controlla la rete e riprova."
    fi
    echo "Scarico le librerie del gioco: circa 110 MB. Serve solo la prima volta." >&2
    (cd "$root" && uv pip install -q --python "$venv" -e '.[piper]') ||
        fail "Non riesco a installare le librerie. Controlla la rete e lo spazio sul disco, e riprova."
    wanted >"$stamp"
}

# A new release, or a folder that has moved, is installed again.
wanted() {
    echo "$root" && cat "$root/pyproject.toml"
}

[ -x "$venv/bin/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$(wanted)" ] || install
exec "$venv/bin/python" -P -m gm welcome "$@"
