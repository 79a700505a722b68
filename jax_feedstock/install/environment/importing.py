"""Run by an environment's own Python, of any age: compute with JAX, then make each import, and tell how far it got.

Its arguments are a JSON file with the work, and a file to which it adds one line of JSON for each step.
"""

import faulthandler
import importlib.util
import json
import os
import sys
import time
import traceback


def compute() -> str:
    import jax
    import jax.numpy as jnp

    assert jax.jit(jax.grad(lambda x: (x * x).sum()))(jnp.arange(3.0)).tolist() == [0, 2, 4]
    return f"{jax.__version__} {jax.default_backend()}"


def is_installed(module: str, name: str) -> bool:
    """Packages share a namespace such as `google`, so its first real package has to be there."""
    path = ""
    for part in filter(None, [*module.split("."), name]):
        path = f"{path}.{part}" if path else part
        spec = importlib.util.find_spec(path)
        if not spec or spec.origin not in (None, "namespace"):
            return bool(spec)
    return True


def load(module: str, name: str) -> str:
    if module not in sys.modules and not is_installed(module, name):
        return "absent"
    exec(f"from {module} import {name}" if name else f"import {module}", {})  # both are identifiers
    return ""


def stop_after_silence(seconds: float) -> None:
    """A large library takes long on a slow disk, but it goes on opening files."""
    last = [0.0]

    def wait_again(event: str, _: object) -> None:
        if event == "import" and time.monotonic() > last[0] + 1:
            last[0] = time.monotonic()
            faulthandler.dump_traceback_later(seconds, exit=True, file=2)

    wait_again("import", None)
    if hasattr(sys, "addaudithook"):
        sys.addaudithook(wait_again)


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as stream:  # noqa: PTH123
        work = json.load(stream)
    del sys.argv[1]
    with open(sys.argv.pop(), "a", buffering=1, encoding="utf-8") as steps:  # noqa: PTH123
        faulthandler.enable()
        try:
            print(json.dumps({"said": compute() if work["computes"] else ""}), file=steps)
            stop_after_silence(work["patience"])
            for module, name in work["imports"]:
                print(json.dumps({"said": load(module, name)}), file=steps)
        except BaseException:  # a library may call sys.exit
            print(json.dumps({"error": traceback.format_exc()}), file=steps)
    os._exit(0)  # a library may have left a thread running


if __name__ == "__main__":
    main()
