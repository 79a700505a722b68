"""A Python ABI, and each of its spellings."""

import re

NAME = r"3\.\d+"
TAG = r"cp3(9|\d\d)t?"  # jax-doctor and the recipe's scripts need 3.9
ANY_PYTHON = "py3"  # the tag of a wheel that serves them all


class Python(str):
    """As users name it: `3.13`, or `3.14t` for the free-threaded one."""

    @classmethod
    def as_typed(cls, text: str) -> "Python":
        """`313`, `py3.13`, `cp313` and `3.13.2` all mean 3.13. What is no Python stays as it is."""
        found = re.fullmatch(r"(?:cp|py|python=*)?3\.?(\d+)(?:\.[\d*]+)?(t?)", text.lower())
        return cls(f"3.{found[1]}{found[2]}" if found else text)

    @classmethod
    def from_tag(cls, tag: str) -> "Python":
        return cls(f"3.{tag.removeprefix('cp3')}")

    @classmethod
    def from_spec(cls, spec: str) -> "Python":
        return cls(spec.split()[0].removesuffix(".*"))

    @classmethod
    def from_build_string(cls, build: str) -> "Python | None":
        found = re.match(r"py(3\d+t?)_", build)
        return cls.from_tag(f"cp{found[1]}") if found else None

    @property
    def minor(self) -> int:
        return int(self.ordinary.partition(".")[2])

    @property
    def is_free_threaded(self) -> bool:
        return self.endswith("t")

    @property
    def ordinary(self) -> "Python":
        """The same version, with the GIL."""
        return Python(self.removesuffix("t"))

    @property
    def tag(self) -> str:
        """In a wheel's name, and in a release table."""
        return f"cp{self.replace('.', '')}"

    @property
    def abi(self) -> str:
        return f"{self.tag}m" if self.minor < 8 else self.tag

    @property
    def spec(self) -> str:
        """For conda. The build string tells the two ABIs of one version apart."""
        return f"{self.ordinary}.* *_{'cpython' if self.minor < 13 else self.tag}"

    @property
    def markers(self) -> dict[str, str]:
        return {"python_version": str(self.ordinary), "python_full_version": f"{self.ordinary}.0"}

    @property
    def order(self) -> tuple[int, bool]:
        return self.minor, self.is_free_threaded
