#!/usr/bin/env bash
# Puts Godot 4 and .NET 8 into build/engines, for `npm run test:engines`. It needs Debian, but no root.
set -euo pipefail
cd "$(dirname "$0")/.."
engines=$PWD/build/engines
mkdir -p "$engines/bin"

if [ ! -x "$engines/bin/godot" ]; then
  # Debian 12 has only Godot 3. A newer one needs a newer C library, so it runs with the loader that it came with.
  scripts/unpack-debian.sh testing "$(dpkg --print-architecture)" godot "$engines/godot"
  cat >"$engines/bin/godot" <<'LAUNCHER'
#!/bin/sh
root=$(dirname "$0")/../godot
libraries=$root/usr/lib/$(uname -m)-linux-gnu
exec "$libraries"/ld-linux-*.so.? --library-path "$libraries:$libraries/pulseaudio" "$root/usr/bin/godot" "$@"
LAUNCHER
  chmod +x "$engines/bin/godot"
fi

PATH=$engines/bin:$PATH
if ! command -v dotnet >/dev/null; then
  command -v micromamba >/dev/null || { echo "Install the .NET 8 SDK, or micromamba to fetch it with." >&2; exit 1; }
  micromamba create -q -y -p "$engines/dotnet" --override-channels -c conda-forge dotnet-sdk=8
  ln -sf ../dotnet/lib/dotnet/dotnet "$engines/bin/dotnet"
fi

echo "The tests will use Godot $(godot --headless --version) and .NET $(dotnet --version)."
