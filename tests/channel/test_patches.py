"""Rules that mend bounds in the index."""

import pytest

from jax_feedstock.channel import repodata_patches
from jax_feedstock.support.errors import InputError

JAX = {"name": "jax", "version": "0.5.0", "build": "whl_0", "build_number": 0, "subdir": "noarch"}


def load(folder, rule):
    (folder / "patches.yaml").write_text(f"format: 1\npatches:\n  - {{reason: a test, {rule}}}\n")
    return repodata_patches.load(folder / "patches.yaml")


def test_a_rule_replaces_one_bound_of_the_records_that_it_matches(tmp_path):
    patches = load(tmp_path, "match: jax <0.6, depends: [numpy <2.4]")
    assert patches("", JAX | {"depends": ["numpy <3", "scipy"]}) == {"depends": ["numpy <2.4", "scipy"]}
    assert patches("", JAX | {"version": "0.6.0", "depends": ["numpy <3"]}) == {}


def test_a_rule_that_changes_nothing_is_refused(tmp_path):
    with pytest.raises(InputError, match="line 3: the rule has neither"):
        load(tmp_path, "match: jax")
