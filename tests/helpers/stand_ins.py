"""Index records for what a partial mirror of conda-forge lacks on ARM. They serve solves, never installs."""

import asyncio
import json

import rattler

from .checkout import RELEASE

NAMES = {spec.split()[0] for specs in RELEASE.depends.values() for spec in specs}


def _query(platform):
    found = asyncio.run(rattler.Gateway().query(["conda-forge"], [platform], sorted(NAMES), recursive=False))
    return [record for records in found for record in records]


def write(folder):
    """A channel with linux-64's records for each dependency that a platform does not have."""
    native = _query("linux-64")
    for subdir in ("linux-64", "linux-aarch64", "osx-arm64", "noarch"):
        present = {record.name.normalized for record in _query(subdir)} if subdir != "noarch" else NAMES
        if subdir == "osx-arm64" and "scipy" not in present:
            present = set()  # such a mirror's Python and numpy for macOS do not solve either
        records = {
            f"{record.name.normalized}-{record.version}-{record.build}.conda": {
                "name": record.name.normalized,
                "version": str(record.version),
                "build": record.build,
                "build_number": record.build_number,
                "subdir": subdir,
                "depends": [
                    spec for spec in record.depends if spec.split()[0] in {*NAMES, "cuda-version", "python_abi"}
                ],
            }
            for record in native
            if record.name.normalized not in present
        }
        _index(folder, subdir, records)
    return folder


def empty_packages(folder, versions, subdir="linux-64"):
    """A channel with one made-up version of each name."""
    record = {"build": "0", "build_number": 0, "subdir": subdir, "depends": []}
    _index(
        folder,
        subdir,
        {
            f"{name}-{version}-0.conda": record | {"name": name, "version": version}
            for name, version in versions.items()
        },
    )
    _index(folder, "noarch", {})
    return folder


def for_another_python(folder, spec, python):
    """A channel with conda-forge's newest record of a package, as if it were built for this Python too."""
    (records,) = asyncio.run(rattler.Gateway().query(["conda-forge"], ["linux-64"], [spec], recursive=False))
    newest = max(records, key=lambda record: record.version)
    record = {"name": newest.name.normalized, "version": str(newest.version), "build": "0", "build_number": 0}
    record |= {"subdir": "linux-64", "depends": [f"python {python}.*"]}
    _index(folder, "linux-64", {"{name}-{version}-0.conda".format(**record): record})
    _index(folder, "noarch", {})
    return folder


def _index(folder, subdir, records):
    (folder / subdir).mkdir(parents=True)
    index = {"info": {"subdir": subdir}, "packages": {}, "packages.conda": records}
    (folder / subdir / "repodata.json").write_text(json.dumps(index))
