"""A Python ABI, and each of its spellings."""

import re

NAME = r"3\.\d+"
TAG = r"cp3(9|\d\d)"  # jax-doctor and the recipe's scripts need 3.9
ANY_PYTHON = "py3"  # the tag of a wheel that serves them all


class Python(str):
    """As users name it: `3.13`."""

    @classmethod
    def as_typed(cls, text: str) -> "Python":
        """`313`, `py3.13`, `cp313` and `3.13.2` all mean 3.13. What is no Python stays as it is."""
        found = re.fullmatch(r"(?:cp|py|python=*)?3\.?(\d+)(?:\.[\d*]+)?", text.lower())
        return cls(f"3.{found[1]}" if found else text)

    @classmethod
    def from_tag(cls, tag: str) -> "Python":
        return cls(f"3.{tag.removeprefix('cp3')}")

    @classmethod
    def from_spec(cls, spec: str) -> "Python":
        return cls(spec.split()[0].removesuffix(".*"))

    @classmethod
    def from_build_string(cls, build: str) -> "Python | None":
        found = re.match(r"py(3\d+)_", build)
        return cls.from_tag(f"cp{found[1]}") if found else None

    @property
    def minor(self) -> int:
        return int(self.partition(".")[2])

    @property
    def tag(self) -> str:
        """In a wheel's name, and in a release table."""
        return f"cp3{self.minor}"

    @property
    def spec(self) -> str:
        """In a variant file. The build string keeps the free-threaded Python out."""
        return f"{self}.* *_{'cpython' if self.minor < 13 else self.tag}"

    @property
    def markers(self) -> dict[str, str]:
        return {"python_version": str(self), "python_full_version": f"{self}.0"}

    @property
    def order(self) -> int:
        return self.minor
