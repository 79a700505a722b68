"""Say what moved between two locks, and where the targets of one differ."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from packaging.utils import canonicalize_name

from ...core.errors import InputError
from ..choice.request import CUDA
from ..pins import Pin, name_of
from . import addresses
from .model import Lock, Locked


def moved(before: Mapping[str, str], after: Mapping[str, str]) -> list[str]:
    """Both give each package's version."""
    lines = []
    for name in sorted(before.keys() | after.keys()):
        if name not in after:
            lines.append(f"{name} {before[name]} removed")
        elif name not in before:
            lines.append(f"{name} {after[name]} added")
        elif before[name] != after[name]:
            lines.append(f"{name} {before[name]} -> {after[name]}")
    return lines


def _where(some: Sequence[Locked], every: Sequence[Locked]) -> str:
    """A platform stands for all of its targets."""
    others = {target.platform for target in every if target not in some}
    return ", ".join(dict.fromkeys(target.name if target.platform in others else target.platform for target in some))


def between(old: Lock, new: Lock) -> list[str]:
    before, lines = {target.name: target for target in old.targets}, defaultdict(list)
    both = [target for target in new.targets if target.name in before]
    for target in both:
        for line in moved(before[target.name].versions, target.versions):
            lines[line].append(target)
    found = [line if some == both else f"{line}, on {_where(some, both)}" for line, some in sorted(lines.items())]
    found += [f"the target {target.name} added" for target in new.targets if target.name not in before]
    return found + [f"the target {name} removed" for name in before.keys() - {target.name for target in new.targets}]


def differences(lock: Lock) -> list[str]:
    """What only the CUDA builds have is compared within one CUDA, as each has NVIDIA's libraries of its own."""
    versions = {target.name: target.versions for target in lock.targets}
    common = {name for target in lock.targets if CUDA not in target.accelerator for name in versions[target.name]}
    users = defaultdict[tuple[str, str], dict[str, list[Locked]]](dict)
    for target in lock.targets:
        for name, version in versions[target.name].items():
            users[name, "" if name in common else target.accelerator].setdefault(version, []).append(target)
    return [
        f"{name}: " + "; ".join(f"{version} on {_where(some, lock.targets)}" for version, some in found.items())
        for (name, _), found in sorted(users.items())
        if len(found) > 1
    ]


def _hashes(lock: Lock) -> Iterable[tuple[tuple[str, str, str], str]]:
    """Of each file from an index or a channel, by its package, its place and its name."""
    for target in lock.targets:
        for entry in target.conda:
            yield (entry["name"], entry["channel"], f"{entry['subdir']}/{entry['fn']}"), entry["sha256"]
        for entry in target.pypi:
            for file in () if Pin(entry).is_direct else Pin(entry).files:
                yield (entry["name"], entry.get("index", ""), name_of(file)), file["hashes"]["sha256"]


def require_same_files(old: Lock, new: Lock, moving: Iterable[str]) -> None:
    """A lock that is written again must not take, in silence, other bytes under a name that it had."""
    before, names = dict(_hashes(old)), set(moving)
    for (name, place, file), sha256 in _hashes(new):
        locked = before.get((name, place, file), sha256)
        if locked != sha256 and canonicalize_name(name) not in names:
            failure = addresses.other_hash(file, sha256, locked)
            raise InputError(failure.cause, f"If you trust the new file, add --upgrade-package {name}.")
