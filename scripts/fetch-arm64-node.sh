#!/usr/bin/env bash
# Unpacks Debian's arm64 Node and its libraries into build/arm64/root, for `npm run test:arm64`.
set -euo pipefail
cd "$(dirname "$0")/.."

# The first Debian whose Node is new enough for Bossroom.
scripts/unpack-debian.sh trixie arm64 nodejs build/arm64/root
echo "Unpacked an arm64 Node into build/arm64/root."
