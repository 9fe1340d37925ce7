# Sourced by the shell tests: a scratch folder that is also the home, and assertions.
set -euo pipefail
LSAN_OPTIONS=print_suppressions=0:suppressions=$(realpath "$(dirname "${BASH_SOURCE[0]}")")/leaks.txt
export LSAN_OPTIONS
scratch=$(mktemp -d)
trap 'exec 2>/dev/null; kill -9 $(jobs -p) || true; rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch
unset XDG_{CONFIG,DATA,STATE,CACHE}_HOME CC LIFE_RULES_PATH WAYLAND_DISPLAY SDL_VIDEODRIVER GDK_SCALE

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

same() { [[ $1 == "$2" ]] || fail "got \"$1\", expected \"$2\""; }
contains() { [[ $1 == *"$2"* ]] || fail "\"$1\" lacks \"$2\""; }

# exits STATUS TEXT COMMAND...: the command ends with that status and says that on stderr.
exits() {
    local status=0 message
    message=$("${@:3}" 2>&1 >/dev/null) || status=$?
    same "$status" "$1"
    contains "$message" "$2"
}

# Tries a command until it succeeds, for up to half a minute.
eventually() {
    for _ in {1..600}; do
        "$@" && return
        sleep 0.05
    done
    fail "never: $*"
}
