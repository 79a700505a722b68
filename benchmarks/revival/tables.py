"""The results as Markdown."""

from collections.abc import Mapping, Sequence

from packaging.version import Version

from jax_feedstock.core.recipe import tables

from ..bench import FEEDSTOCK
from .cases import Case
from .trial import Result

# Many libraries do not ask for jax or jaxlib, and their users know to add them. The "+jax" columns do that.
TOOLS = {
    "create": "`create`",
    "uv": "uv",
    "uv-dated": "`uv --exclude-newer`",
    "uv+jax": "uv, with `jax jaxlib`",
    "uv-dated+jax": "`uv --exclude-newer`, with `jax jaxlib`",
}
NEWEST = tables.versions(FEEDSTOCK)[-1]
FOR_CURRENT = ("create", "uv")
Results = Mapping[tuple[Case, str], Result]


def _row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join([_row(head), "|---" * len(head) + "|", *map(_row, rows)])


def _score(results: Results, tool: str, years: Sequence[str]) -> str:
    passes = [result.has_passed for (case, used), result in results.items() if used == tool and case.group in years]
    if not passes:
        return "not run"
    share = f" ({sum(passes) / len(passes):.0%})" if len(years) > 1 else ""
    return f"{sum(passes)} of {len(passes)}{share}"


def _by_year(results: Results) -> str:
    years = sorted({case.group for case, _ in results if case.uploaded})
    rows = [[year, *(_score(results, tool, [year]) for tool in TOOLS)] for year in years]
    total = ["all", *(_score(results, tool, years) for tool in TOOLS)]
    return _table(["jobs that pass", *TOOLS.values()], [*rows, total])


def _current(results: Results, tool: str) -> str:
    own = {case.requirement: result for (case, used), result in results.items() if used == tool and not case.uploaded}
    if not own:
        return ""
    held = [
        f"{name} ({result.jax})" for name, result in own.items() if result.jax and Version(result.jax) < Version(NEWEST)
    ]
    return (
        f"Current libraries, with {TOOLS[tool]}: {_score(results, tool, ['current'])} pass. "
        f"Held back from JAX {NEWEST}: {', '.join(held) or 'none'}."
    )


def _failures(results: Results, tool: str) -> str:
    """A "+jax" column lists only what differs from its plain column."""
    plain = tool.removesuffix("+jax")
    rows = [
        [f"`{case.requirement}`", result.jax or "none", result.failed_stage, result.error]
        for (case, used), result in results.items()
        if used == tool and not result.has_passed and (tool == plain or result != results.get((case, plain)))
    ]
    return f"Failures of {TOOLS[tool]}:\n\n{_table(['case', 'JAX', 'stage', 'cause'], rows)}" if rows else ""


def markdown(results: Results) -> str:
    parts = [
        _by_year(results),
        *(_current(results, tool) for tool in FOR_CURRENT),
        *(_failures(results, tool) for tool in TOOLS),
    ]
    return "\n\n".join(filter(None, parts))
