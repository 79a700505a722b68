"""A project's lock during one run: whether it holds, what it gives this machine, and how it is made again."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import rattler
from packaging.utils import canonicalize_name

from ...core import console, storage
from ...core.address import Address
from ...core.channel import machines
from ...core.errors import InputError, NetworkError, unknown
from ...core.selection import listed
from ..choice import clashes, request
from ..choice.candidates import Candidates
from ..choice.choice import Choice
from ..choice.findings import Findings
from ..choice.query import Preferences, Query
from ..choice.request import CPU
from ..environment import mending
from ..environment.installed import Installed
from ..environment.prefix import MARKER
from ..lock import addresses, changes, finding, following, meaning, recording, text
from ..lock.build import Build, UnfitError
from ..lock.comparing import Chosen
from ..lock.model import Lock
from ..lock.targets import Targets
from . import projects

SHOWN = 5  # changes of the file, in an error


class Locking:
    def __init__(self, place: Path, options: Namespace) -> None:
        """`self.place` and `self.options` are those with which to read the project."""
        self.place, self.path, self.saved = finding.find(place)
        self.lock = self.saved  # until it is made again
        self.given, self.options = options, self._with_locks_parts(options)
        self.upgrades, self.moving = bool(vars(options).get("upgrade")), projects.moving(options)
        self.must_hold = bool(vars(options).get("locked"))
        self.first: Choice | None = None  # the first target's, if it was made again
        self._lacking: list[tuple[str, str]] = []
        if self.must_hold and (self.upgrades or self.moving):
            raise InputError("--locked keeps the lock as it is, and an upgrade changes it.", "Leave one of them out.")
        if self.must_hold and not self.lock and self.place.exists():
            raise InputError(f"there is no {self.path}.", "Run `jax-feedstock lock`, and commit that file.")

    def _with_locks_parts(self, options: Namespace) -> Namespace:
        """`lock` adds to the lock's extras and groups. Another command takes them, unless it asks for more."""
        lock = self.saved or Lock(file="", platforms=())
        extras, groups = (listed(names, canonicalize_name) for names in (options.extra, options.group))
        if options.command != "lock" and not (self.saved and self._has_parts(options)):
            return options
        parts = {
            "extra": sorted({*lock.extras, *extras}),
            "group": sorted({*lock.groups, *groups}),
            "pixi_environment": options.pixi_environment or lock.environment or None,
            "has_lock": True,
        }
        return Namespace(**vars(options) | parts)

    def _has_parts(self, options: Namespace) -> bool:
        lock = self.saved or Lock(file="", platforms=())
        extras, groups = (set(listed(names, canonicalize_name)) for names in (options.extra, options.group))
        has_environment = options.pixi_environment in (None, lock.environment or "default")
        return extras <= set(lock.extras) and groups <= set(lock.groups) and has_environment

    def departures(self, query: Query) -> list[str]:
        """The options that ask for something else than the lock has."""
        lock, constraints = self.saved, query.constraints
        assert lock
        targets = list(lock.on(query.machine.platform).values()) or lock.targets
        differs = {
            "--extra, --group or --environment": not self._has_parts(self.given),
            "--release": constraints.releases and any(target.release not in constraints.releases for target in targets),
            "--python": constraints.pythons and any(target.python not in constraints.pythons for target in targets),
            "--as-of": self.given.as_of and constraints.as_of != lock.as_of,
            "--accelerator": constraints.accelerator in query.catalog.addons.keys() - lock.on(query.machine.platform),
        }
        return [flag for flag, is_other in differs.items() if is_other]

    def holds(self, query: Query) -> bool:
        """Whether this run follows the lock. An option that departs from it is for one run, and leaves it as it is."""
        flags = self.departures(query) if self.saved else []
        if flags and self.must_hold:
            cause = f"{flags[0]} asks for something else than {self.path} has."
            raise InputError(cause, "Leave that option out, or give it to `jax-feedstock lock`.")
        if flags:
            console.note(
                f"{flags[0]} asks for something else than {self.path.name} has, so its versions are kept only where "
                "they still fit, and it stays as it is. To change it, give that option to `jax-feedstock lock`."
            )
        return bool(self.saved) and not flags

    def preferring(self, query: Query, accelerator: str = "") -> Query:
        """With the lock's versions, for a search that may have to leave them."""
        targets = list(self.lock.on(query.machine.platform).values() or self.lock.targets) if self.lock else []
        if not targets or (self.upgrades and self.lock is self.saved):
            return query
        if not accelerator:
            has_driver = query.machine.has_driver(query.catalog)
            accelerator = next(
                (target.accelerator for target in targets if target.accelerator != CPU and has_driver), CPU
            )
        target = next((target for target in targets if target.accelerator == accelerator), targets[0])
        locked = following.preferences(target, query, self.path)
        locked = projects.without(locked, self.moving if self.lock is self.saved else ())
        before = query.preferences
        entries = {entry["name"]: entry for entry in (*before.pypi, *locked.pypi)}
        conda = [*before.conda, *locked.conda]
        return replace(query, preferences=replace(locked, conda=conda, pypi=list(entries.values())))

    def _systems(self, query: Query, added: Sequence[str]) -> dict[str, str]:
        """This machine's platform comes first. If its system is older than the lock's, the lock is for that too."""
        lock, catalog, native = self.lock or Lock(file="", platforms=()), query.catalog, query.catalog.native()
        for name in lock.platforms:
            if name not in catalog.platforms:
                raise unknown(f"platform in {self.path.name},", name, catalog.platforms)
        lines = {line for target in lock.targets for line in target.requirements}
        kept = [name for name in lock.platforms if f"{meaning.PLATFORM}{name}" not in lines]
        named = [name for name in query.project.platforms if name in catalog.platforms]
        systems = {}
        for name in sorted({*kept, *named, *added} or {native}, key=lambda name: (name != native, name)):
            system = catalog.platforms[name].system.name
            versions = [target.system for target in lock.on(name).values() if not self.upgrades]
            versions = versions or [machines.USUAL[system]]
            versions += filter(None, [machines.here(name, catalog).version(system)])
            systems[name] = min(versions, key=rattler.Version)
        return systems

    def _targets(self, query: Query, added: Sequence[str] = ()) -> Targets:
        plain = Query(query.project, query.source, query.machine, query.constraints, proves=query.proves)
        return Targets(plain, self._systems(query, added))

    def changes(self, query: Query, added: Sequence[str] = ()) -> list[str]:
        """What the file asks for now and did not, or the reverse. `added` are further platforms."""
        lock, targets, as_of = self.lock, self._targets(query, added), query.project.as_of
        assert lock
        found = [f"+ {meaning.PLATFORM}{name}" for name in targets.systems if not lock.on(name)]
        for target in lock.targets:
            if target.platform not in targets.systems:
                found.append(f"- {meaning.PLATFORM}{target.platform}")
                continue
            key = target.platform, target.accelerator
            now = meaning.lines(targets.project(*key), target, targets.machine(*key))
            found += [f"+ {line}" for line in now if line not in target.requirements]
            found += [f"- {line}" for line in target.requirements if line not in now]
        # A span such as `7d` gives a later date each day, which what is locked still meets.
        if as_of and (not lock.as_of or as_of < lock.as_of):
            found.append(f"+ exclude-newer: {as_of:%Y-%m-%d}")
        return list(dict.fromkeys(found))

    def faults(self, query: Query) -> list[str]:
        """Where a target's packages no longer fit each other, as after a merge, or do not fit this machine's system."""
        targets, found = self._targets(query), []
        for target in self.lock.targets if self.lock else ():
            own = targets.plain(target.platform, target.accelerator, minor=99)
            try:
                Build(target, own, own.machine, self.path).require_fit()
            except UnfitError as fault:
                found.append(fault.cause)
        return found

    def out_of_date(self, query: Query, found: Sequence[str]) -> InputError:
        more = [f"and {len(found) - SHOWN} more"] if found[SHOWN:] else []
        lines = "".join(f"\n  {line}" for line in (*found[:SHOWN], *more))
        return InputError(
            f"{self.path} no longer fits {query.project.path.name}:{lines}",
            f"Run `jax-feedstock lock`, and commit {self.path.name}.",
        )

    def as_it_is(self, query: Query) -> Choice:
        """For what leaves this machine. It is made only from a lock that someone has proved and can commit."""
        if not self.holds(query):
            return projects.choose(self.preferring(query))
        assert self.lock
        if found := self.changes(query):
            raise self.out_of_date(query, found)
        return following.choice(self.lock, query, self.path, afresh=True)

    def up_to_date(self, query: Query) -> Choice:
        """For `create`, whose own environment is the proof."""
        if query.machine.platform in self._systems(query, ()):
            found = self.changes(query)
            if found and self.must_hold:
                raise self.out_of_date(query, found)
            if found or self.upgrades or self.moving:
                self.renew(query)
        return self.choice(query)

    def choice(self, query: Query, afresh: bool = False) -> Choice:
        assert self.lock
        choice = following.choice(self.lock, query, self.path, afresh)
        if self.first:
            reasons = [*self.first.reasons[:-1], *choice.reasons[-1:]]
            choice = replace(choice, notes=self.first.notes, reasons=reasons, code=self.first.code)
        return self._with_additions(query, choice) if query.by_hand else choice

    def behind(self, query: Query, choice: Choice) -> Query:
        """The query that would have led to the lock's choice. A mend starts from it."""
        constraints = replace(query.constraints, as_of=choice.as_of)
        query = replace(query.knowing(choice.findings), constraints=constraints, is_locked=self.must_hold)
        return self.preferring(query, choice.accelerator)

    def _with_additions(self, query: Query, choice: Choice) -> Choice:
        """What was installed by hand stays, unless it would move a locked package."""
        hand, locked = query.by_hand, projects.versions(choice)
        added = {canonicalize_name(record.name.normalized): str(record.version) for record in hand.conda} | {
            **hand.pypi
        }
        differing = [f"{name} {version}" for name, version in added.items() if locked.get(name, version) != version]
        if not differing and (hand.conda or hand.pinned):
            accelerator = choice.accelerator if choice.is_asked_for else None
            constraints = replace(query.constraints, releases=(choice.release,), pythons=(choice.python,))
            same = replace(query, constraints=replace(constraints, accelerator=accelerator)).knowing(choice.findings)
            found = clashes.choose(self.preferring(same, choice.accelerator))
            now = projects.versions(found)
            differing = [f"{name} {now[name]}" for name, version in locked.items() if now.get(name, version) != version]
            choice = replace(choice, ours=found.ours, others=found.others)
        if differing:
            raise clashes.clash_by_hand(differing, replace(query.project, path=self.path))
        return replace(choice, pins=[pin for pin in choice.pins if pin.name not in hand.pypi])

    def after_lost_file(self, query: Query, choice: Choice, failure: NetworkError) -> Choice:
        """A download has failed. Name the file if it has been dropped, or else return its new address."""
        assert self.lock
        target = self.lock.on(query.machine.platform)[choice.accelerator]
        again = self.choice(query, afresh=True)
        if [pin.address for pin in again.pins] != [pin.address for pin in choice.pins]:
            return again
        addresses.listed([entry for entry in target.conda if entry["fn"] in failure.cause], query)
        raise failure

    def keep(self, query: Query, found: Choice) -> Choice:
        """Take in what the proof or --check has found for this machine."""
        if self.must_hold:
            raise self.out_of_date(query, [f"it works only with other versions, such as JAX {found.release}"])
        targets = self._earlier(self._targets(query))
        self._record(targets, targets.like(found), self.lock.asked_by_library if self.lock else "")
        return self.choice(query)

    def _earlier(self, targets: Targets) -> Targets:
        """With the versions that stay: the lock's, or with no lock yet, those of the project's environment."""
        query, lock = targets.query, self.lock
        usual = Preferences() if self.upgrades else Preferences.of_stale_lock(query.project)
        findings, as_of = (lock.findings, lock.as_of) if lock else (Findings(), None)
        if not lock and not self.upgrades and not self.given.as_of and (made := _environment_of(query.project.path)):
            usual = made.preferences([str(Address(name, True)) for name in query.project.channels], without=())
            findings, day = Findings.from_json(made.state.get("findings", {})), made.state["report"].get("as_of")
            as_of = datetime.fromisoformat(day) if day else None
        is_first = lock is self.saved
        if is_first and self.given.as_of and query.constraints.as_of != as_of:  # what is kept would be of another day
            return targets
        if is_first and (self.upgrades or "jax" in self.moving or query.constraints.releases):
            findings = Findings()
        if is_first and (self.upgrades or self.moving):
            as_of = None
        dates, moved = (
            {name: day for name, day in days.items() if name not in self.moving}
            for days in (findings.dates, findings.moved)
        )
        constraints = replace(query.constraints, as_of=query.constraints.as_of or as_of)
        query = replace(query, constraints=constraints, findings=replace(findings, dates=dates, moved=moved))

        def earlier(own: Query, accelerator: str) -> Preferences:
            kept = projects.without(usual, self.moving)
            if own.machine.platform != query.machine.platform:
                kept = replace(kept, conda=())
            return self.preferring(replace(own, preferences=kept), accelerator).preferences

        is_new_here = lock and not self.upgrades and not lock.on(query.catalog.native())
        entries = lock.targets[0].conda if lock and lock.targets and is_new_here else ()
        kept = {
            entry["name"]: entry["version"] for entry in entries if canonicalize_name(entry["name"]) not in self.moving
        }
        return replace(targets, query=query, earlier=earlier, kept=kept)

    def renew(self, query: Query, added: Sequence[str] = (), proves: bool = False, command: str | None = None) -> None:
        """Choose for every target, and change as little as can be. Nothing is written yet."""
        targets, old = self._earlier(self._targets(query, added)), self.lock
        stays = old and not self.upgrades and "jax" not in self.moving
        try:
            first = targets.first(projects.choose, may_cap=not stays)
        except InputError:
            if targets.query.constraints == query.constraints:
                raise
            # The date was found for the file as it was, and a new line may need something later.
            targets.query = replace(targets.query, constraints=query.constraints)
            first = targets.first(projects.choose, may_cap=not stays)
        asked = request.of(query.project, Candidates(query).target(first.python)).accelerator()
        by_library = first.accelerator if first.is_asked_for and not asked else ""
        is_settled = bool(stays and old and any(target.release == first.release for target in old.targets))
        first, chosen = targets.settled(first, projects.choose, may_go_back=not is_settled)
        if (proves or command) and first.machine.platform == query.catalog.native():
            choice = chosen.get((first.machine.platform, CPU), first)
            passed = mending.proven(targets.for_proof(choice), choice, command)[1]
            if projects.differs(passed, choice):
                first, chosen = replace(passed, notes=first.notes), {}
        elif command:
            raise InputError("--check cannot run, as the lock is for other platforms.", "Add this one with --platform.")
        self._record(targets, first, by_library, chosen)

    def _record(self, targets: Targets, first: Choice, by_library: str, chosen: Chosen | None = None) -> None:
        chosen = chosen or targets.spread(first, may_go_back=False)
        options = targets.query.project.options
        lock = Lock(
            file=targets.query.project.path.name,
            platforms=sorted(targets.systems),
            extras=options.extras,
            groups=options.groups,
            environment=options.environment or "",
            as_of=first.as_of,
            asked_by_library=by_library,
            findings=first.findings,
            targets=[recording.locked(targets.plain(*key), chosen[key]) for key in sorted(chosen)],
        )
        both = [*lock.targets, *(self.saved.targets if self.saved else ())]
        projects.require_known(self.moving, {name for target in both for name in target.versions})
        if self.saved and not self.upgrades:
            changes.require_same_files(self.saved, lock, self.moving)
        self.lock, self.first, self._lacking = lock, first, targets.lacking(chosen)

    def save(self) -> None:
        lock = self.lock
        assert lock
        is_written = text.write(lock, self.path)
        builds = " and ".join(f"{name} ({', '.join(lock.on(name))})" for name in lock.platforms if lock.on(name))
        console.say(f"{self.path} {'is written' if is_written else 'is up to date'}, for {builds}.")
        for platform, name in self._lacking:
            target = next(iter(lock.on(platform).values()))
            console.say(
                f"  It has no {name} build for {platform}: JAX {target.release} has none that fits the project."
            )
        differences = changes.differences(lock) if self.first and lock.targets[1:] else None
        if differences is not None:
            console.say("These differ between the targets:" if differences else "  Every target has the same versions.")
        for line in differences or ():
            console.say(f"  {line}")

    def say_what_moved(self) -> list[str]:
        moved = changes.between(self.saved, self.lock) if self.saved and self.lock and self.first else []
        if self.saved and (moved or self.upgrades or self.moving):
            projects.say_what_moved(moved)
        return moved


def _environment_of(file: Path) -> Installed | None:
    """The last that `create` made from it in its folder."""
    markers = sorted(file.parent.glob(f"*/{MARKER}"), key=lambda marker: -marker.stat().st_mtime)
    own = (marker for marker in markers if storage.recall(marker).get("report", {}).get("file") == str(file))
    return next((Installed(marker.parents[1]) for marker in own), None)
