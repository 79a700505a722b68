"""Add packages to a channel that never loses or changes one."""

import contextlib
import copy
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import urlsplit

from .. import audit
from ..audit.fault import RESTORE
from ..channel import Channel, Patcher, Record, indexing, label, needs, rule_checks
from ..channel.package import DAMAGE, Package
from ..channel.published import Published
from ..channel.repodata_patches import Patches
from ..channel.stores import ConflictError, Folder, Store
from ..feedstock.layout import Feedstock
from ..support.errors import AuditError, InputError
from ..upstream.wheelhouse import Wheelhouse
from . import holding, recovery, transaction
from .transaction import State

# What differs between two builds of one package.
OWN_FIELDS = {"sha256": str, "md5": str, "size": int, "timestamp": int}


@dataclass(frozen=True)
class Outcome:
    before: Published
    after: Published
    added: list[Package]
    offered: int


@dataclass(frozen=True)
class Publication:
    store: Store
    wheelhouse: Wheelhouse
    feedstock: Feedstock
    patches: Patcher
    url: str | None = None
    allow_partial: bool = False
    dry_run: bool = False
    accepts_terms: bool = False  # of the addons

    def run(self, sources: Sequence[Channel]) -> Outcome:
        """Nothing is written until every check has passed."""
        _check_url(self.url)
        if any(self.store == Folder(root) for source in sources for root in (source.root, source.root.resolve())):
            raise InputError("SOURCE and DEST are the same folder.", "Give another folder as DEST.")
        state = transaction.read(self.store, self.feedstock.catalog)
        known = state.record.packages
        if not sources and not state.is_published:
            raise InputError(f"{self.store} is not a published channel.", "Give SOURCE and DEST, in that order.")
        if isinstance(self.patches, Patches):
            rule_checks.require_meaningful(self.patches, self.feedstock, known.values())
        seen = set(known)
        self._require_terms([path for source in sources for path in source.package_files() if label(path) not in seen])
        for source in sources:
            unseen = [path for path in source.package_files() if label(path) not in seen]
            audit.require_sound(source, replace(self.wheelhouse, also=source.root / "wheels"), self.feedstock, unseen)
            seen |= set(map(label, unseen))
        return self.add([Package.read(path) for source in sources for path in source.package_files()])

    def add(self, offered: Sequence[Package]) -> Outcome:
        """Wheels go first, then packages, then the index, so a kill at any moment leaves a whole channel."""
        catalog, packages = self.feedstock.catalog, _distinct(offered)
        state = recovery.with_lost_indexes(self.store, transaction.read(self.store, catalog), catalog)
        lost = recovery.restorable(state, packages)
        self._require_same([each for name, each in packages.items() if name in state.sizes])
        new = indexing.read_packages(
            {name: each.path for name, each in packages.items() if name not in state.record.packages}
        )
        self._require_needs(new, state.record)
        after = copy.deepcopy(state.record)
        self._change(after, new, packages)
        unpatched = {name: state.record.record(name) if name not in new else new[name] for name in after.packages}
        rule_checks.require_harmless(
            unpatched, {name: after.record(name) for name in unpatched}, catalog, not self.wheelhouse.index
        )
        wheels = self._new_wheels(packages, state)
        if not self.dry_run:
            with self.store.writing():
                for name, path in wheels.items():
                    with contextlib.suppress(ConflictError):
                        self.store.add(name, path, {})
                for name in lost:
                    self._upload(packages[name], state.record.packages[name])
                new = {name: self._upload(packages[name], record) for name, record in new.items()}

                def change(record: Published) -> None:
                    record.packages = state.record.packages | record.packages
                    self._change(record, new, packages)

                after = transaction.commit(self.store, catalog, change)
        return Outcome(state.record, after, [packages[name] for name in new], len(packages))

    def _change(self, record: Published, new: Mapping[str, Record], offered: Mapping[str, Package]) -> None:
        catalog = self.feedstock.catalog
        waiting = {*record.held, *(new.keys() - record.packages.keys())}
        record.packages, record.url = {**new, **record.packages}, self.url or record.url
        for name, built in record.packages.items():
            file, current = name.partition("/")[2], record.record(name)
            changes = (
                self.patches(file, current, built) if isinstance(self.patches, Patches) else self.patches(file, current)
            )
            fields = record.patches.pop(name, {}) | indexing.purls(current, catalog) | changes
            if fields := {key: value for key, value in fields.items() if not _is_equal(value, built.get(key, []))}:
                record.patches[name] = fields
        if self.allow_partial:
            versions = {package.index["version"] for package in offered.values()}
            waiting = {name for name in waiting if record.packages[name]["version"] not in versions}
        active = {name: record.record(name) for name in record.packages if name not in record.withdrawn}
        listed = {name: each for name, each in active.items() if name not in waiting}
        still = {name: reason for name, reason in record.held.items() if name in waiting and name not in active}
        record.held = still | holding.held(listed, {name: active[name] for name in waiting & active.keys()}, catalog)

    def _require_terms(self, new: Sequence[Path]) -> None:
        for path in new:
            if not self.accepts_terms and (addon := self.feedstock.catalog.addon_of(path.name.rsplit("-", 2)[0])):
                raise InputError(
                    f"{label(path)} is under {addon.terms}, not an open licence, so nothing was published.",
                    "Read info/licenses/ in it. If you may pass it on to DEST's users, add --accept-libtpu-terms.",
                )

    def _stored(self, name: str) -> dict[str, str]:
        """The content's digest and OWN_FIELDS of a package that the store has."""
        if "content" in (notes := self.store.notes(name)):
            return notes
        with tempfile.TemporaryDirectory() as folder:
            path = self.store.fetch(name, Path(folder))
            assert path
            return _notes(Package.read(path), indexing.read_packages({name: path})[name])

    def _require_same(self, packages: Sequence[Package]) -> None:
        def differs(package: Package) -> bool:
            name = str(package)
            try:
                if isinstance(self.store, Folder):  # its notes would cost a hash of the whole file
                    return Package.read(self.store.root / name).content_digest != package.content_digest
                return self._stored(name)["content"] != package.content_digest
            except DAMAGE:
                raise InputError(f"the published {name} is damaged.", RESTORE) from None

        if refused := [str(package) for package in packages if differs(package)]:
            raise _other_content(refused)

    def _require_needs(self, new: Mapping[str, Record], record: Published) -> None:
        if unmet := list(needs.unmet(new, [*record.packages.values(), *new.values()], self.feedstock.catalog)):
            lines = "".join(f"\n  {name} needs {spec}" for name, spec in unmet)
            raise AuditError(f"neither SOURCE nor DEST has what these need:{lines}", "Publish a whole build.")

    def _new_wheels(self, packages: Mapping[str, Package], state: State) -> dict[str, Path]:
        """Where each goes, and where it is now."""
        return {
            name: replace(self.wheelhouse, also=package.path.parents[1] / "wheels").get(wheel)
            for package in packages.values()
            for name, wheel in package.published_wheels.items()
            if name not in state.sizes
        }

    def _upload(self, package: Package, record: Record) -> Record:
        """Return the record of the file that the store now has: a killed or a faster run may have left its own."""
        try:
            self.store.add(str(package), package.path, _notes(package, record))
        except ConflictError:
            if (notes := self._stored(str(package)))["content"] != package.content_digest:
                raise _other_content([str(package)]) from None
            return record | {key: kind(notes[key]) for key, kind in OWN_FIELDS.items() if key in notes}
        return record


def _is_equal(one: object, other: object) -> bool:
    return sorted(one) == sorted(other) if isinstance(one, list) and isinstance(other, list) else one == other


def _notes(package: Package, record: Record) -> dict[str, str]:
    return {"content": package.content_digest} | {key: str(record[key]) for key in OWN_FIELDS if key in record}


def _distinct(packages: Sequence[Package]) -> dict[str, Package]:
    """Each config's folder has its own build of the packages that they share."""
    found: dict[str, Package] = {}
    for package in packages:
        if (first := found.setdefault(str(package), package)).content_digest != package.content_digest:
            raise InputError(f"{first.path} and {package.path} have other content.", "Build both from one checkout.")
    return found


def _other_content(names: Sequence[str]) -> InputError:
    return InputError(
        "these are already published with other content, so nothing was added:\n  " + "\n  ".join(names),
        "Raise `build` in the release table, or for every release `recipe_revision` in conda_build_config.yaml "
        "(for jax-doctor, `version` in its package.yaml), and build again.",
    )


def _check_url(url: str | None) -> None:
    """No message quotes it, as it may hold a secret."""
    if url and ("@" in url or "?" in url or "/t/" in url):
        raise InputError("--url holds a password or a token, which the channel would show to all.", "Leave that out.")
    try:
        if not url or urlsplit(url).scheme in ("http", "https", "file"):
            return
    except ValueError:
        pass
    raise InputError("--url is not a URL.", "Give one that starts with https://, http:// or file://.")
