"""Change a published channel's record, then bring its index and pages into line.

Each write is conditional on what was read, and the record is read last and written first. So a run that loses a race
starts again from the winner's record, no index ever steps back, and the next run finishes one that was killed.
"""

import copy
import json
import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timezone

from ..channel import MARKER, indexing, published
from ..channel.published import COPIES, FORMAT, Files, Published
from ..channel.stores import ConflictError, Store
from ..model.catalog import Catalog
from ..support.errors import InputError, NetworkError
from . import front_page

ATTEMPTS = 20
PAGES = {"index.html": front_page.TITLE, "wheels/index.html": front_page.WHEELS_TITLE}


@dataclass(frozen=True)
class State:
    files: Files
    record: Published
    sizes: dict[str, int]

    @property
    def is_published(self) -> bool:
        return any(self.files[name] for name in (MARKER, *COPIES))


def read(store: Store, catalog: Catalog) -> State:
    files = published.read_files(store, catalog.subdirs, PAGES)
    for name, title in PAGES.items():
        if (page := files[name]) and f"<title>{title}</title>".encode() not in page.data:
            raise InputError(
                f"{store}/{name} is not this tool's page, and would be overwritten.",
                "Move it away, or publish into a subfolder.",
            )
    return State(files, published.load(files, catalog.subdirs), store.sizes())


def commit(store: Store, catalog: Catalog, change: Callable[[Published], None]) -> Published:
    """`change` edits a record in place, and may be called again. Call this inside `store.writing()`."""
    for attempt in range(ATTEMPTS):
        state = read(store, catalog)
        record = copy.deepcopy(state.record)
        change(record)
        if record != state.record or not record.changed:
            record.changed = datetime.now(timezone.utc).strftime("%Y-%m-%d %H:%M")
        try:
            for name, data in _contents(record, state, catalog).items():
                if not (old := state.files[name]) or old.data != data:
                    store.write(name, data, old)
            return record
        except ConflictError:
            time.sleep(random.uniform(0, 0.2 * (attempt + 1)))
    raise NetworkError(f"other runs kept changing {store}.", "Run this again when they have finished.")


def _contents(record: Published, state: State, catalog: Catalog) -> dict[str, bytes]:
    """In the order of writing. noarch, where `jax` is, comes after what `jax` needs."""
    settings = {"format": FORMAT} | ({"url": record.url} if record.url else {})
    wheels = sorted(
        name.removeprefix("wheels/") for name in state.sizes if name.count("/") == 1 and name.endswith(".whl")
    )
    return {
        **dict.fromkeys(COPIES, record.dump()),
        MARKER: json.dumps(settings, indent=1).encode() + b"\n",
        **indexing.from_records(record.packages, record.patches, record.hidden, catalog.subdirs),
        "wheels/index.html": front_page.wheel_links(wheels).encode(),
        "index.html": front_page.render(
            record.listed().values(), record.url, catalog, record.changed, record.withdrawn
        ).encode(),
    }
