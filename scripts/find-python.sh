# Sourced by run and test, with $scripts set. Sets $python to the one in $PYTHON, or else to
# .venv's, the best on PATH or one from uv: the first of these that can judge here.

# Ranks are python_rank.py's. A last resort starts, but cannot judge or has no pip.
last_resort=1
names="python3 python python3.14 python3.15 python3.13 python3.12 python3.11"
fetched_python=3.14
fetched_uv=0.13.15

set_rank() {
    rank=$("$1" -E "$scripts/python_rank.py" 2>/dev/null </dev/null) || rank=0
    case $rank in '' | *[!0-9]*) rank=0 ;; esac
}

consider() {
    set_rank "$1"
    if [ "$rank" -gt "$best" ]; then python=$1 best=$rank; fi
}

# Puts uv in the folder $1, and changes nothing else on the machine.
fetch_uv() {
    for name in $names; do
        "$name" -I -m pip install --quiet --retries 1 --only-binary :all: --target "$1" \
            "uv==$fetched_uv" 2>/dev/null && return
    done
    installer=https://astral.sh/uv/$fetched_uv/install.sh
    { curl -fsSL -o "$1/install.sh" "$installer" || wget -q -t 1 -O "$1/install.sh" "$installer"; } \
        2>/dev/null && UV_UNMANAGED_INSTALL=$1/bin sh "$1/install.sh" --quiet
}

# Prints the path of a Python that uv has, or downloads.
fetch_python() (
    if ! uv=$(command -v uv); then
        folder=$(mktemp -d 2>/dev/null) || exit
        trap 'rm -rf "$folder"' EXIT
        trap 'exit 130' INT TERM HUP
        fetch_uv "$folder" >&2 || exit
        uv=$folder/bin/uv
    fi
    # The variable keeps uv from putting a python3.N on the user's PATH. Offline, it may still find one.
    UV_PYTHON_INSTALL_BIN=0 "$uv" python install "$fetched_python" >&2 || true
    "$uv" python find --system --no-project "$fetched_python" 2>/dev/null
)

python= best=0
if [ -n "${PYTHON:-}" ]; then
    consider "$PYTHON"
    [ -z "$python" ] || return 0
    echo "PYTHON is $PYTHON, which is not CPython 3.11 or newer." >&2
    exit 2
fi

consider "$scripts/../.venv/bin/python"
[ "$best" -le $last_resort ] || return 0
for name in $names; do consider "$name"; done
[ "$best" -le $last_resort ] || return 0

echo "No Python on PATH can set up and judge here. Getting Python $fetched_python through uv ..." >&2
if fetched=$(fetch_python </dev/null); then consider "$fetched"; fi
[ "$best" -le $last_resort ] || return 0

echo "That failed, and needs the network. Try again, or install Python $fetched_python from" >&2
echo "python.org or your package manager, or name yours: PYTHON=/path/to/python3 $0" >&2
[ -n "$python" ] || exit 2
echo "Going on with $python for now." >&2
