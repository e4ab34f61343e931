#!/usr/bin/env bash
# Unpacks Debian's arm64 Node and its libraries into build/arm64/root, for `npm run test:arm64`.
# It installs nothing and needs no root: apt works on lists of its own, in a temporary folder.
set -euo pipefail
cd "$(dirname "$0")/.."

# The first Debian whose Node is new enough for Bossroom.
suite=trixie
root=build/arm64/root

apt=$(mktemp -d)
trap 'rm -rf "$apt"' EXIT
mkdir -p "$apt/lists/partial" "$apt/archives/partial"
touch "$apt/status"
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian $suite main" >"$apt/sources.list"
options=(
  -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
  -o Dir::State="$apt" -o Dir::State::status="$apt/status" -o Dir::Cache="$apt"
  -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts=-
)
# As root, apt downloads as a user of its own, who must be able to get in.
chmod 755 "$apt"
apt-get "${options[@]}" update
apt-get "${options[@]}" install --download-only --no-install-recommends nodejs

rm -rf "$root"
mkdir -p "$root"
for package in "$apt"/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done
# Programs ask for their loader in /lib, and Debian keeps it in /usr/lib.
ln -s usr/lib "$root/lib"
echo "Unpacked an arm64 Node into $root."
