"""The pages of a published channel. Every value is escaped."""

from collections import defaultdict
from collections.abc import Iterable
from html import escape
from urllib.parse import quote

from ..channel import Record, offers
from ..model.catalog import Catalog

TITLE, WHEELS_TITLE = "JAX for conda", "Wheels"  # by which `publish` knows its own pages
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
    groups = defaultdict(list)
    for variant, pythons in offers.variants(records, catalog).items():
        groups[variant.release, variant.platform, ", ".join(pythons)].append(variant.accelerator)
    return [(*key, ", ".join(names)) for key, names in groups.items()]


def render(records: Iterable[Record], url: str, catalog: Catalog) -> str:
    rows = "\n".join("<tr>" + "".join(f"<td>{escape(cell)}" for cell in row) for row in _rows(records, catalog))
    return PAGE.format(url=escape(url or "THIS-PAGE'S-ADDRESS"), rows=rows, script="" if url else OWN_ADDRESS)


def wheel_links(names: Iterable[str]) -> str:
    """For `pip install --find-links URL`, where the web server lists no folders."""
    links = (f'<a href="{quote(name)}">{escape(name)}</a><br>\n' for name in names)
    return f'<!doctype html>\n<meta charset="utf-8">\n<title>{WHEELS_TITLE}</title>\n{"".join(links)}'
