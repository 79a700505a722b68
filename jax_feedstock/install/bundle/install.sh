#!/bin/sh
# Install this bundle's environment, with no network and no conda client: `sh install.sh [--replace] PREFIX`.
# It is made beside PREFIX, and then moved there. If a package's post-link script fails there, it is taken away again.
set -eu
fail() { printf 'error: %s\n' "$@" >&2; exit 2; }
is_older() { [ "$1" != "$2" ] && [ "$(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n | head -n 1)" = "$1" ]; }

replace=
[ "${1-}" != --replace ] || { replace=yes; shift; }
[ $# -eq 1 ] && [ -n "$1" ] && [ "${1#-}" = "$1" ] || fail "give the folder to install into: sh install.sh [--replace] PREFIX"
case $1 in /*) prefix=$1 ;; *) prefix=$PWD/${1#./} ;; esac
while [ "${prefix%/}" != "$prefix" ]; do prefix=${prefix%/}; done
# The environment must not depend on a folder that its path only passes through, such as the bundle's.
case $prefix in */../*) prefix=$(cd -P -- "${prefix%/../*}/.." && pwd)/${prefix##*/../} ;; esac
if [ -L "$prefix" ] && [ -d "$prefix" ]; then prefix=$(cd -P -- "$prefix" && pwd); fi
final=${BUNDLE_MOUNTED_AT:-$prefix}  # for an image
if [ -f "$prefix/conda-meta/bundle" ]; then
    [ -n "$replace" ] || fail "$prefix exists. Give a new folder, or add --replace, which deletes all that is in it."
elif [ -e "$prefix" ] && { [ ! -d "$prefix" ] || [ -n "$(ls -A -- "$prefix")" ]; }; then
    fail "$prefix exists, and no bundle made it. Give a new folder."
fi
[ "${prefix%/.}" = "$prefix" ] && [ "$prefix" != "$PWD" ] || fail "that is the current folder. Give one inside it."

bundle=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
[ -f "$bundle/SHA256SUMS" ] || fail "this bundle is not finished. Run the same \`bundle\` command again."
[ "$(uname -sm)" = "$(cat "$bundle/machine")" ] ||
    fail "this bundle is for $(cat "$bundle/machine"), not $(uname -sm). Make it again, with --platform."
read -r oldest kilobytes files < "$bundle/needs"
if [ "$(uname -s)" = Darwin ]; then
    system=macOS variable=CONDA_OVERRIDE_OSX version=$(sw_vers -productVersion)
else
    system=glibc variable=CONDA_OVERRIDE_GLIBC version=$(getconf GNU_LIBC_VERSION 2>/dev/null | cut -d' ' -f2)
    [ -n "$version" ] || fail "this bundle needs glibc, and this system has none. Use its image."
fi
! is_older "$version" "$oldest" ||
    fail "this bundle needs $system $oldest, and this machine has $version. Make it again, with $variable=$version."

nearest=$(dirname -- "$prefix")
while [ ! -d "$nearest" ]; do nearest=$(dirname -- "$nearest"); done
room="It needs $((kilobytes / 1000)) MB and $files files. Free some, or give another folder."
free=$(df -Pk -- "$nearest" | awk 'NR == 2 { print $4 }')
[ "$free" -ge "$kilobytes" ] || fail "the disk of $nearest has $((free / 1000)) MB free. $room"

if command -v sha256sum >/dev/null; then check="sha256sum -c"; else check="shasum -a 256 -c"; fi
(cd "$bundle" && $check --quiet SHA256SUMS >&2) || fail "those files are damaged. Copy them again."

# Unpack beside the prefix, so that files are linked and not copied. micromamba reads only plain paths, hence the links.
work=$(mktemp -d "$nearest/.installing.XXXXXX") || fail "nothing can be written in $nearest. Check its permissions, and your quota."
links=$(mktemp -d /tmp/bundle.XXXXXX)
state=staging
clean_up() {
    if [ "$state" = moving ]; then
        [ -d "$work/env" ] || mv -- "$prefix" "$work/env"
        [ ! -d "$work/old" ] || mv -- "$work/old" "$prefix"
        parent=$(dirname -- "$prefix")
        while [ "$parent" != "$nearest" ] && rmdir -- "$parent"; do parent=$(dirname -- "$parent"); done
    fi
    rm -rf -- "$work" "$links"
}
trap clean_up EXIT
trap 'exit 130' INT TERM HUP
ln -s "$bundle/packages" "$links/packages"
ln -s "$work" "$links/work"
{ echo @EXPLICIT; sed -n "s|^.*  packages/|file://$links/packages/|p" "$bundle/SHA256SUMS"; } > "$links/explicit.txt"

install() {
    # Post-link scripts must wait for the move. micromamba before 2.9 cannot be told so, and gets a bash that does nothing.
    mkdir "$work/idle" && echo '#!/bin/sh' > "$work/idle/bash" && chmod +x "$work/idle/bash" &&
    cp "$bundle/micromamba" "$work/micromamba" && chmod +x "$work/micromamba" &&
    PATH="$links/work/idle:$PATH" CONDA_PKGS_DIRS="$links/work/pkgs" HOME="$links" \
        "$work/micromamba" create --no-rc --offline --yes --no-pyc \
        --root-prefix "$links/work" --prefix "$links/work/env" --relocate-prefix "$final" --file "$links/explicit.txt" &&
    rm -rf -- "$work/pkgs" &&
    # The workers that compile modules import from the current folder, where the user may have a random.py.
    (cd "$work" && PYTHONHASHSEED=0 env -u PYTHONPATH -u PYTHONHOME \
        "$work/env/bin/python" -s -S -B "$bundle/install.d/finish_bundle.py" "$work/env" "$final") &&
    { [ ! -d "$prefix" ] || "$work/env/bin/python" -I -S -c 'import shutil, sys; shutil.copymode(*sys.argv[1:])' "$prefix" "$work/env"; } &&
    { [ "$final" != "$prefix" ] || printf '%s\n' "$bundle" > "$work/env/conda-meta/bundle"; }
}
if ! install > "$links/log" 2>&1; then
    ! grep -qi 'quota exceeded' "$links/log" || fail "your quota in $nearest is used up, so nothing was changed. $room"
    ! grep -qi -e 'no space left' -e 'write failed' "$links/log" ||
        fail "the disk of $nearest is out of space or of files, so nothing was changed. $room"
    tail -n 20 "$links/log" >&2
    fail "it did not install, for the reason above. Nothing was changed."
fi
state=moving
mkdir -p -- "$(dirname -- "$prefix")"
[ ! -e "$prefix" ] || mv -- "$prefix" "$work/old"
mv -- "$work/env" "$prefix"
if [ "$final" = "$prefix" ]; then  # an image runs them itself
    "$prefix/bin/python" -I -S "$bundle/install.d/post_link.py" "$prefix" "$bundle/bundle.lock" ||
        fail "it did not install, for the reason above. Nothing was changed."
fi
state=installed
if [ -e "$prefix/bin/jax-doctor" ]; then
    printf 'Installed. It needs no activation; check it with: %s\n' "$prefix/bin/jax-doctor"
else  # conda-forge's early releases come without it
    printf 'Installed. It needs no activation; its Python is: %s\n' "$prefix/bin/python"
fi
