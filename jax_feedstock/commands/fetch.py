"""`fetch`: fill the wheelhouse."""

from argparse import Namespace

from .. import console, matrix
from ..layout import Feedstock
from ..wheelhouse import Wheelhouse


def run(options: Namespace) -> int:
    plan = matrix.plan(Feedstock.find(), matrix.Selection.from_options(options))
    wheelhouse = Wheelhouse.at(options.wheelhouse)
    with console.step("Fetch and check the wheels"):
        wheels = wheelhouse.get_all(plan.wheels(plan.tasks))
    console.say(f"{len(wheels)} wheels of JAX {plan.release.version} are in {wheelhouse.folder}")
    return 0
