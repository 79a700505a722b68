"""What one Python file imports and uses, read from its syntax. Nothing in it is run."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

AT_IMPORT, AS_SCRIPT = "", "__main__"  # the two parts of a file that are not a function or a class
RUN, NAMED, ANNOTATION = "run", "named", "annotation"  # a thing that is only named must exist, but does not run
OWN = ":"  # starts a name that the file itself binds
# What a test of the version or of the surroundings looks like.
GUARD = re.compile(r"(?i)^(has|get)attr$|^find_spec$|version|^_*(has|have)_|available|^_*jax_?(ge|gt|le|lt|v?\d)")
DYNAMIC = ("globals", "vars", "locals", "exec", "__getattr__")
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Import(NamedTuple):
    module: str  # a relative one starts with dots
    name: str  # of `from MODULE import NAME`
    line: int
    part: str
    is_guarded: bool  # under `try`, or a test of the version
    is_conditional: bool  # under any other `if`


class Use(NamedTuple):
    name: str  # `jax.lax.scan`, `jax.jit(static_argnums=)` or `config jax_enable_x64`
    line: int
    kind: str


class Source(NamedTuple):
    imports: list[Import]
    uses: dict[str, list[Use]]  # by the top-level function or class that they run in. None is under a guard.
    bindings: dict[str, str]  # each top-level name, with the name that it stands for, if that is certain
    patches: list[str]  # the names of other modules that it assigns to
    is_dynamic: bool  # it may have names that its syntax does not show

    @classmethod
    def from_json(cls, fields: Sequence[Any]) -> Source:
        imports, uses, *rest = fields
        parts = {part: [Use(*use) for use in found] for part, found in uses.items()}
        return cls([Import(*found) for found in imports], parts, *rest)


class Place(NamedTuple):
    """Where the reader is."""

    part: str
    aliases: dict[str, str]  # empty text for a name that stands for nothing known
    is_top: bool = True  # names bound here are the module's
    is_guarded: bool = False
    is_conditional: bool = False
    kind: str = RUN
    methods: tuple[str, dict[str, str]] | None = None  # in a class: the part and the aliases that its methods have


def _chain(node: ast.AST) -> list[str]:
    """The parts of `a.b.c`. Empty for any other expression."""
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    return [node.id, *reversed(parts)] if isinstance(node, ast.Name) else []


def _words(node: ast.AST) -> list[str]:
    return [getattr(child, "id", "") or getattr(child, "attr", "") for child in ast.walk(node)]


def _returns(node: ast.stmt) -> bool:
    return any(isinstance(statement, (ast.Return, ast.Continue)) for statement in getattr(node, "body", ()))


class _Reader:
    def __init__(self) -> None:
        self.imports: list[Import] = []
        self.uses: dict[str, dict[tuple[str, str], int]] = {AT_IMPORT: {}}
        self.bindings: dict[str, str] = {}
        self.patches: list[str] = []
        self.flags: set[str] = set()  # the variables that hold the result of a guard
        self.is_dynamic = self.defers_annotations = False
        self.bodies: list[tuple[ast.FunctionDef | ast.AsyncFunctionDef, Place]] = []

    def read(self, tree: ast.Module) -> Source:
        self.block(tree.body, Place(AT_IMPORT, self.bindings))
        for function, place in self.bodies:  # last, as a function sees the names that are bound after it
            arguments = [node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)]
            self.block(function.body, place._replace(aliases={**place.aliases, **dict.fromkeys(arguments, "")}))
        uses = {
            part: [Use(name, line, kind) for (name, kind), line in found.items()] for part, found in self.uses.items()
        }
        bindings = {name: "" if target == OWN + name else target for name, target in self.bindings.items()}
        return Source(self.imports, uses, bindings, self.patches, self.is_dynamic)

    def is_guard(self, test: ast.AST) -> bool:
        return any(word in self.flags or GUARD.search(word) for word in _words(test) if word)

    def resolve(self, node: ast.AST, place: Place) -> str:
        chain = _chain(node)
        if not chain:
            return ""
        head = place.aliases.get(chain[0])
        if head is None and any(found.name == "*" for found in self.imports):
            head = OWN + chain[0]
        return ".".join([head, *chain[1:]]) if head else ""

    def use(self, name: str, node: ast.AST, place: Place) -> None:
        if name and not place.is_guarded:
            self.uses.setdefault(place.part, {}).setdefault((name, place.kind), getattr(node, "lineno", 1))

    def bind(self, name: str, target: str, place: Place) -> None:
        if place.is_guarded or (place.is_conditional and place.aliases.get(name, target) != target):
            target = ""
        place.aliases[name] = target or (OWN + name if place.is_top else "")

    def block(self, statements: Iterable[ast.stmt], place: Place) -> None:
        for node in statements:
            self.statement(node, place)
            is_guard = bool(getattr(node, "handlers", None)) or (isinstance(node, ast.If) and self.is_guard(node.test))
            if is_guard and _returns(node):  # what follows is the other branch
                place = place._replace(is_guarded=True)

    def statement(self, node: ast.stmt, place: Place) -> None:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            self.read_import(node, place)
        elif isinstance(node, FUNCTIONS):
            self.function(node, place)
        elif isinstance(node, ast.ClassDef):
            self.read_class(node, place)
        elif isinstance(node, ast.If):
            self.branches(node, place)
        elif isinstance(node, (ast.Assign, ast.AnnAssign)):
            self.assignment(node, place)
        elif getattr(node, "handlers", None) or (
            isinstance(node, ast.With) and any("suppress" in _words(item) for item in node.items)
        ):
            self.children(node, place._replace(is_guarded=True))
        else:
            self.children(node, place)

    def children(self, node: ast.AST, place: Place) -> None:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.stmt):
                self.statement(child, place)
            else:
                self.expression(child, place)

    def read_import(self, node: ast.Import | ast.ImportFrom, place: Place) -> None:
        where = (node.lineno, place.part, place.is_guarded, place.is_conditional)
        for alias in node.names:
            if isinstance(node, ast.Import):
                top = alias.name.partition(".")[0]
                self.imports.append(Import(alias.name, "", *where))
                if alias.asname or place.aliases.get(top) != top:
                    self.bind(alias.asname or top, alias.name if alias.asname else top, place)
                continue
            module = "." * node.level + (node.module or "")
            self.defers_annotations |= (module, alias.name) == ("__future__", "annotations")
            self.imports.append(Import(module, alias.name, *where))
            if alias.name != "*":
                self.bind(alias.asname or alias.name, f"{module}{'.' if node.module else ''}{alias.name}", place)

    def function(self, node: ast.FunctionDef | ast.AsyncFunctionDef, place: Place) -> None:
        for child in (*node.decorator_list, *node.args.defaults, *filter(None, node.args.kw_defaults)):
            self.expression(child, place)
        arguments = (child for child in ast.walk(node.args) if isinstance(child, ast.arg))
        for annotation in (node.returns, *(argument.annotation for argument in arguments)):
            self.annotation(annotation, place)
        is_part = place.is_top and place.part == AT_IMPORT
        part, aliases = place.methods or (node.name if is_part else place.part, place.aliases)
        inner = place._replace(part=part, aliases=aliases, is_top=False, methods=None)
        self.bind(node.name, "", place)
        self.is_dynamic |= place.is_top and node.name in DYNAMIC
        # Such a decorator hands the function to another, which calls it.
        if is_part and any(
            re.match("register|def_?[a-z]", word) for child in node.decorator_list for word in _words(child)
        ):
            self.use(OWN + node.name, node, place)
        self.bodies.append((node, inner))

    def read_class(self, node: ast.ClassDef, place: Place) -> None:
        part = node.name if place.is_top and place.part == AT_IMPORT else place.part
        for base in node.bases:
            self.expression(base, place._replace(kind=NAMED))
            self.expression(base, place._replace(part=part))
        for child in (*node.decorator_list, *node.keywords):
            self.expression(child, place)
        methods = place.methods or (part, place.aliases)
        self.block(node.body, place._replace(aliases=dict(place.aliases), is_top=False, methods=methods))
        self.bind(node.name, "", place)

    def branches(self, node: ast.If, place: Place) -> None:
        words, conditional = _words(node.test), place._replace(is_conditional=True)
        guarded = place._replace(is_guarded=True)
        if "TYPE_CHECKING" in words:
            is_negated = isinstance(node.test, ast.UnaryOp)
            self.block(node.body, conditional if is_negated else guarded)
            self.block(node.orelse, guarded if is_negated else conditional)
        elif "__name__" in words and place.is_top:
            self.block(node.body, place._replace(part=AS_SCRIPT))
            self.block(node.orelse, conditional)
        else:
            self.children(node, guarded if self.is_guard(node.test) else conditional)

    def assignment(self, node: ast.Assign | ast.AnnAssign, place: Place) -> None:
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        if isinstance(node, ast.AnnAssign) and place.part in (AT_IMPORT, AS_SCRIPT):
            self.annotation(node.annotation, place)
        if not node.value:
            return
        alias = self.resolve(node.value, place) if place.is_top and isinstance(targets[0], ast.Name) else ""
        self.expression(node.value, place._replace(kind=NAMED) if alias else place)
        for target in targets:
            if isinstance(target, ast.Name):
                is_test = isinstance(node.value, (ast.Compare, ast.Call, ast.BoolOp)) and place.is_top
                if (is_test and self.is_guard(node.value)) or (
                    place.is_guarded and isinstance(node.value, ast.Constant)
                ):
                    self.flags.add(target.id)
                self.bind(target.id, alias, place)
            else:
                self.expression(target, place)

    def annotation(self, node: ast.expr | None, place: Place) -> None:
        if node and not self.defers_annotations:
            self.expression(node, place._replace(kind=ANNOTATION))

    def expression(self, node: ast.AST, place: Place) -> None:
        if isinstance(node, ast.Constant):
            return
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            self.bind(node.id, "", place)
        elif isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            self.patches += filter(None, [self.resolve(node, place)])
            self.expression(node.value, place)
        elif _chain(node):
            self.use(self.resolve(node, place), node, place)
        elif isinstance(node, (ast.IfExp, ast.BoolOp)):
            is_guarded = self.is_guard(node.test if isinstance(node, ast.IfExp) else node.values[0])
            self.children(node, place._replace(is_guarded=True) if is_guarded else place)
        elif isinstance(node, ast.Lambda):
            arguments = dict.fromkeys((child.arg for child in ast.walk(node.args) if isinstance(child, ast.arg)), "")
            self.expression(node.body, place._replace(aliases={**place.aliases, **arguments}, is_top=False))
        else:
            if isinstance(node, ast.Call):
                self.call(node, place)
            self.children(node, place)

    def call(self, node: ast.Call, place: Place) -> None:
        called, first = self.resolve(node.func, place), node.args[0] if node.args else None
        self.is_dynamic |= isinstance(node.func, ast.Name) and node.func.id in DYNAMIC and not node.args
        self.is_dynamic |= place.is_top and bool({"setattr", "attach", "exec"} & set(_chain(node.func)))
        if called == "functools.partial" and first:
            called = self.resolve(first, place)
        if not called.startswith("jax."):
            return
        if called.endswith(("config.update", "config.read")) and isinstance(first, ast.Constant):
            self.use(f"config {first.value!s}", node, place)
        for keyword in node.keywords:
            if keyword.arg:
                self.use(f"{called}({keyword.arg}=)", node, place)


def read(text: str | bytes) -> Source | None:
    """None if it does not parse, as with Python 2 or a template."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return _Reader().read(ast.parse(text))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
