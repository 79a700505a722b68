"""Rules that mend the bounds of published packages in the index, leaving their files alone."""

from dataclasses import dataclass
from pathlib import Path

from rattler import MatchSpec
from rattler.exceptions import InvalidMatchSpecError

from ..support import yamlfile
from . import Record
from .specs import matches

FIELDS = ("depends", "constrains")


@dataclass(frozen=True)
class Rule:
    match: str
    specs: dict[str, list[str]]  # by field


@dataclass(frozen=True)
class Patches:
    rules: tuple[Rule, ...] = ()

    def __call__(self, _file: str, record: Record) -> Record:
        """The fields of `record` that the rules change."""
        patched = dict(record)
        for rule in self.rules:
            if matches(rule.match, record):
                for field, specs in rule.specs.items():
                    names = {spec.split()[0] for spec in specs}
                    kept = [spec for spec in patched.get(field, []) if spec.split()[0] not in names]
                    patched[field] = sorted([*kept, *specs])
        return {field: patched[field] for field in FIELDS if patched.get(field) != record.get(field)}


def _spec(value: yamlfile.Value) -> str:
    text = value.text(r"[a-z_][\w.-]*( [\w.*,|<>=!+]+){0,2}", "a conda spec such as `numpy >=2.2,<2.6`")
    try:
        MatchSpec(text)
    except InvalidMatchSpecError as failure:
        raise value.fault(f"{text!r} is not a conda spec: {failure}") from None
    return text


def load(path: Path) -> Patches:
    file = yamlfile.read(path, "Mend that line; docs/publishing.md has an example.").fields("format", "patches")
    file["format"].text("1", "a format that this jax-feedstock reads (1)")
    rules = []
    for item in file["patches"].items():
        fields = item.fields("match", "reason", optional=FIELDS)
        specs = {field: [_spec(spec) for spec in fields[field].items()] for field in FIELDS if field in fields}
        if not specs:
            raise item.fault("the rule has neither `depends` nor `constrains`")
        rules.append(Rule(_spec(fields["match"]), specs))
    return Patches(tuple(rules))
