#!/usr/bin/env bash
# Gradescope runs this once, as it builds the autograder's image.
set -euo pipefail
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")

# Use a Python that is here already, if it is new enough and can make an environment.
for python in "python$(cat "$root/source/python-version")" python3 python3.{14,13,12,11} none; do
    if "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        break
    fi
done

if [ "$python" != none ]; then
    "$python" -m venv --clear "$root/venv"
else
    # Gradescope's default image has only Python 3.10, so uv fetches ours, into this folder.
    python3 -m pip --version || { apt-get update && apt-get install -y python3-pip; }
    python3 -m pip install --target "$root/uv" uv
    UV_PYTHON_INSTALL_DIR="$root/python" "$root/uv/bin/uv" venv --seed \
        --python "$(cat "$root/source/python-version")" "$root/venv"
fi

"$root/venv/bin/python" -m pip install "$root"/source/wordgames-*.whl
# A course that cannot be loaded should fail now, and not for the first student.
"$root/venv/bin/python" -P -m wordgames.classroom.gradescope.run "$root" --check
