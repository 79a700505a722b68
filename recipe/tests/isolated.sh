#!/bin/sh
# Run a command that loads libtpu, which otherwise asks a cloud metadata address: `isolated.sh COMMAND...`.
export TPU_SKIP_MDS_QUERY=1
if unshare --map-root-user --net true; then
    exec unshare --map-root-user --net "$@"
fi
echo "not run, as this machine allows no network namespace: $*"
