#!/usr/bin/env bash
# Unpacks a Debian package and all that it needs into a folder.
# It installs nothing and needs no root: apt works on lists of its own, in a temporary folder.
set -euo pipefail
usage="usage: unpack-debian.sh SUITE ARCHITECTURE PACKAGE FOLDER"
suite=${1:?$usage} architecture=${2:?$usage} package=${3:?$usage} root=${4:?$usage}

apt=$(mktemp -d)
trap 'rm -rf "$apt"' EXIT
mkdir -p "$apt/lists/partial" "$apt/archives/partial"
touch "$apt/status"
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian $suite main" >"$apt/sources.list"
options=(
  -qq -o APT::Architecture="$architecture" -o APT::Architectures="$architecture"
  -o Dir::State="$apt" -o Dir::State::status="$apt/status" -o Dir::Cache="$apt"
  -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts=-
)
# As root, apt downloads as a user of its own, who must be able to get in.
chmod 755 "$apt"
apt-get "${options[@]}" update
apt-get "${options[@]}" install --download-only --no-install-recommends "$package"

rm -rf "$root"
mkdir -p "$root"
for archive in "$apt"/archives/*.deb; do dpkg-deb --extract "$archive" "$root"; done
# Programs ask for their loader in /lib, and Debian keeps it in /usr/lib.
ln -s usr/lib "$root/lib"
