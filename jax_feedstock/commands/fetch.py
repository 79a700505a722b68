"""`fetch`: fill the wheelhouse."""

from argparse import Namespace

from ..feedstock import planning
from ..feedstock.layout import Feedstock
from ..support import console
from ..upstream.wheelhouse import Wheelhouse
from . import selection


def run(options: Namespace) -> int:
    feedstock = Feedstock.find()
    plan = planning.plan(feedstock, selection.from_options(options))
    wheelhouse = Wheelhouse.at(options.wheelhouse)
    with console.step("Fetch and check the wheels"):
        wheels = wheelhouse.get_all(plan.all_wheels(feedstock.catalog))
    console.say(f"{len(wheels)} wheels of JAX {plan.release.version} are in {wheelhouse.folder}")
    return 0
