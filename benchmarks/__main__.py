"""Enter the tool environment, run the chosen benchmarks, and write their tables into the docs."""

import argparse
import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from jax_feedstock.core import console, storage
from jax_feedstock.core.errors import FeedstockError
from jax_feedstock.core.places import cache
from jax_feedstock.maintain import toolenv

GROUPS = ("size", "build", "create", "lock", "launch", "image", "install", "run", "publish", "releases")
PAGES = {"ecosystem": "ecosystem.md", "sweep": "releases.md"}  # each writes a table of its own


def _add_revival_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("revival", "It prints its tables, and writes into no page.").add_argument
    add("--case", action="append", help="a year, `current`, or a pattern such as 'flax*'; may be repeated")
    add("--tool", action="append", help="create, uv, uv-dated, uv+jax or uv-dated+jax; may be repeated")
    add("--jobs", type=int, default=1, help="how many cases run at once")
    add("--limit", type=int, default=600, metavar="SECONDS", help="for one install (default: 600)")
    add("--again", choices=["failed", "all"], help="run these again; default: only what has no result yet")
    add("--report", action="store_true", help="run nothing, and print the results so far")
    add("--output", type=Path, metavar="DIR", help="for results, logs and uv's cache (default: in the tool's cache)")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "group", nargs="?", choices=[*GROUPS, *PAGES, "revival"], help="default: all but the last three"
    )
    parser.add_argument("--repeats", type=int, default=3, help="for builds; quicker measures repeat more often")
    _add_revival_options(parser)
    options = parser.parse_args()
    toolenv.enter([__file__, *sys.argv[1:]])

    if options.group == "revival":
        from benchmarks.revival import command

        return command.run(options)

    from benchmarks import (
        building,
        creating,
        ecosystem,
        imaging,
        installing,
        launching,
        locking,
        publishing,
        releases,
        report,
        running,
        sizes,
        sweep,
    )
    from benchmarks.bench import Bench

    bench = Bench(storage.fresh_folder(cache() / f"benchmark-{options.group or 'all'}"), max(options.repeats, 1))
    status = 0
    if options.group in PAGES:
        table = {"ecosystem": ecosystem.table, "sweep": sweep.table}[options.group](bench)
        report.into_page(PAGES[options.group], table)
        status = int(options.group == "sweep" and "**fails**" in table)
    else:
        in_order = (sizes, building, creating, locking, launching, imaging, installing, running, publishing, releases)
        modules = dict(zip(GROUPS, in_order, strict=True))
        for group in [options.group] if options.group else GROUPS:
            with console.step(f"Measure: {group}"):
                bench.versions.clear()
                report.into_page("benchmarks.md", report.table(modules[group].measure(bench), bench), group)
                report.write_chart()
    shutil.rmtree(bench.folder)
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except FeedstockError as failure:
        console.error(str(failure))
        sys.exit(failure.exit_code)
