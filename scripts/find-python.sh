# Sourced by run and test, with $scripts set. Sets $python to a Python 3.11 or newer.
for python in "${PYTHON:-}" "$scripts/../.venv/bin/python" python3 python \
    python3.15 python3.14 python3.13 python3.12 python3.11; do
    if "$python" -ES -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        return
    elif [ -n "$python" ] && [ "$python" = "${PYTHON:-}" ]; then
        echo "PYTHON is $PYTHON, which is not Python 3.11 or newer." >&2
        exit 2
    fi
done
echo "Knight School needs Python 3.11 or newer, and found none on PATH." >&2
echo "Install one, or name yours: PYTHON=/path/to/python3 $0" >&2
exit 2
