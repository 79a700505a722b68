"""Which of a channel's variants cannot be installed beside conda-forge. Packaging needs no library, but users do."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ..model.catalog import Catalog
from ..support import console
from ..support.errors import NetworkError
from . import Record, offers, solving
from .offers import Variant


@dataclass(frozen=True)
class Obstacle:
    variant: Variant
    cause: str
    is_hole: bool  # conda-forge, as it is reached from here, cannot serve the platform at any version


def obstacles(records: Collection[Record], variants: Iterable[Variant], catalog: Catalog) -> list[Obstacle]:
    """Raises NetworkError if conda-forge cannot be reached."""
    variants = list(variants)
    with solving.as_channel(records, catalog) as channel:
        answers = solving.solve(
            [
                solving.anywhere((channel, "conda-forge"), each.platform, each.specs(catalog), catalog)
                for each in variants
            ]
        )
    failed = {variant: answer.cause for variant, answer in zip(variants, answers, strict=True) if answer.problem}
    unbounded = solving.solve(
        [solving.anywhere(("conda-forge",), each.platform, _names(records, each, catalog), catalog) for each in failed]
    )
    return [
        Obstacle(variant, cause, bool(answer.problem))
        for (variant, cause), answer in zip(failed.items(), unbounded, strict=True)
    ]


def _names(records: Collection[Record], variant: Variant, catalog: Catalog) -> tuple[str, ...]:
    """What the variant takes from conda-forge, of the names that the recipe knows."""
    versions = (variant.release, offers.jaxlib_versions(records)[variant.release])
    others = {
        name for each in catalog.accelerators.values() if each.name != variant.accelerator for name in each.projects
    }
    own = [each for each in records if each["version"] in versions and each["name"] not in others]
    known = {provider.name for provider in catalog.libraries(versions[1])}
    return tuple(sorted({spec.split()[0] for each in own for spec in each.get("depends", [])} & known))


def warn(records: Collection[Record], variants: Iterable[Variant], catalog: Catalog) -> None:
    try:
        found = obstacles(records, variants, catalog)
    except NetworkError:
        console.note("conda-forge cannot be reached, so nothing shows that the new packages install.")
        return
    for each in found:
        if each.is_hole:
            console.note(f"{each.variant} will not install from this copy of conda-forge: {each.cause}.")
            continue
        accelerator = catalog.accelerators[each.variant.accelerator]
        effect = f" There, `jax` now gives the CPU build, and `{accelerator.metapackage}` an older release."
        console.note(f"{each.variant} cannot be installed: {each.cause}.{effect if accelerator.plugin else ''}")
