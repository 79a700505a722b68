"""The pages of a published channel. Every value is escaped."""

from collections import defaultdict
from collections.abc import Iterable
from html import escape
from pathlib import Path
from urllib.parse import quote

from rattler import Version

from ..channel import Record
from ..model.accelerator import Accelerator
from ..model.catalog import Catalog
from ..model.python import Python
from ..model.release import CORE

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>JAX for conda</title>
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem; }}
pre {{ background: #8882; padding: .75rem; overflow-x: auto; }}
th, td {{ text-align: left; padding: .2rem 1.5rem .2rem 0; border-bottom: 1px solid #8884; }}
</style>
<h1>JAX for conda</h1>
<p>This gives the CUDA build where there is an NVIDIA driver, and the CPU build elsewhere:</p>
<pre>conda install -c <span id="channel">{url}</span> -c conda-forge jax</pre>
<p>Write <code>jax=VERSION</code> for an older release, and <code>jax-gpu</code> or <code>jax-cpu</code> to force a
build. <code>jax-doctor</code> checks the result. The packages hold upstream's binaries, from
<a href="wheels/">these wheels</a>.</p>
<table>
<tr><th>Release<th>Platform<th>Python<th>Accelerator
{rows}
</table>
{script}
</html>
"""
OWN_ADDRESS = '<script>document.getElementById("channel").textContent = new URL(".", location).href</script>'


def _rows(records: Iterable[Record], catalog: Catalog) -> list[tuple[str, str, str, str]]:
    records = list(records)
    pythons: dict[tuple[str, str, str], set[Python]] = defaultdict(set)
    platforms: dict[str, set[str]] = defaultdict(set)
    for record in records:
        if python := Python.from_build_string(record["build"]):
            pythons[record["name"], record["version"], record["subdir"]].add(python)
            platforms[record["version"]].add(record["subdir"])
    releases = {
        record["version"]: spec.split()[1].removeprefix("==")
        for record in records
        for spec in record.get("depends", [])
        if record["name"] == "jax" and spec.startswith("jaxlib ")
    }
    rows = []
    for version in sorted(releases, key=Version, reverse=True):
        for platform in sorted(platforms[releases[version]]):
            groups = defaultdict(list)
            for accelerator in _accelerators(records, releases[version], platform, catalog):
                name = accelerator.plugin.kernels if accelerator.plugin else CORE
                served = sorted(pythons[name, releases[version], platform], key=lambda python: python.order)
                groups[", ".join(served)].append(accelerator.name)
            rows += [(version, platform, names, ", ".join(group)) for names, group in groups.items() if names]
    return rows


def _accelerators(records: list[Record], version: str, platform: str, catalog: Catalog) -> list[Accelerator]:
    key = ("jaxlib", version, platform)
    built = {each["build"].split("_")[0] for each in records if (each["name"], each["version"], each["subdir"]) == key}
    return [accelerator for name, accelerator in catalog.accelerators.items() if name in built]


def render(records: Iterable[Record], url: str, catalog: Catalog) -> str:
    rows = "\n".join("<tr>" + "".join(f"<td>{escape(cell)}" for cell in row) for row in _rows(records, catalog))
    return PAGE.format(url=escape(url or "THIS-PAGE'S-ADDRESS"), rows=rows, script="" if url else OWN_ADDRESS)


def wheel_list(folder: Path) -> str:
    """For `pip install --find-links URL`, where the web server lists no folders."""
    links = (f'<a href="{quote(path.name)}">{escape(path.name)}</a><br>\n' for path in sorted(folder.glob("*.whl")))
    return f'<!doctype html>\n<meta charset="utf-8">\n<title>Wheels</title>\n{"".join(links)}'
