"""Have rattler solve many requests against one copy of conda-forge's index: `solve_requests.py FOLDER CACHE`.

It reads FOLDER/requests.json, and writes FOLDER/answers.json. This is a script because rattler's threads can crash a
normal shutdown of Python.
"""

import asyncio
import json
import os
import sys
from pathlib import Path
from typing import Any

import rattler
from conda.base.context import context
from conda.models.channel import Channel
from rattler.exceptions import GatewayError, SolverError


async def answer(request: dict[str, Any], gateway: rattler.Gateway) -> dict[str, Any]:
    virtual = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), "0")
        for name, version in request["virtual"]
    ]
    # conda says where a name leads, so that the user's mirrors apply.
    channels = [Channel(name).urls(True, ["noarch"])[0].removesuffix("/noarch") for name in request["channels"]]
    try:
        records = await rattler.solve(
            channels,
            [rattler.MatchSpec(spec) for spec in request["specs"]],
            gateway=gateway,
            platforms=[request["platform"], "noarch"],
            virtual_packages=virtual,
        )
    except SolverError as failure:
        return {"problem": str(failure)}
    by_name = {record.name.normalized: json.loads(record.to_json()) for record in records}
    return {"records": [by_name[each.name.normalized] for each in rattler.PackageRecord.sort_topologically([*records])]}


async def main(folder: Path, cache: Path) -> None:
    context.__init__()
    gateway = rattler.Gateway(cache_dir=cache, default_config=rattler.SourceConfig(sharded_enabled=False))
    try:
        answers: Any = [await answer(each, gateway) for each in json.loads((folder / "requests.json").read_bytes())]
    except GatewayError:
        answers = None
    (folder / "answers.json").write_text(json.dumps(answers))


if __name__ == "__main__":
    asyncio.run(main(*map(Path, sys.argv[1:])))
    os._exit(0)
