"""Wheels with JAX's names and shape, and next to nothing inside."""

import zipfile

X86, ARM = "manylinux_2_27_x86_64", "manylinux_2_27_aarch64"
CUDA_PATH = "import os, pathlib\n\ndef _cuda_path(): pass\n\ncuda_path = _cuda_path()\n"
LOADER = "def _load_nvidia_libraries(): pass\n\ndef initialize():\n  _load_nvidia_libraries()\n\n\n"
CUDA_LIBRARIES = ["cublas", "cuda-cupti", "cuda-nvcc", "cuda-runtime", "cudnn", "cufft", "cusolver", "cusparse", "nccl"]


def wheel(folder, project, version, tag, requires=(), files=None):
    name = project.replace("-", "_")
    info = f"{name}-{version}.dist-info"
    lines = ["Metadata-Version: 2.1", f"Name: {project}", f"Version: {version}", "Requires-Python: >=3.12"]
    content = {
        **(files or {f"{name}/__init__.py": ""}),
        f"{info}/METADATA": "\n".join([*lines, *(f"Requires-Dist: {need}" for need in requires)]) + "\n",
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nTag: {tag}\n",
        f"{info}/LICENSE": "A licence.",
    }
    content[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*content, f"{info}/RECORD"])
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}-{version}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for member, data in content.items():
            archive.writestr(zipfile.ZipInfo(member), data)
    return path


def jax(folder, version, jaxlib=None, requires=(), source=CUDA_PATH):
    needs = [f"jaxlib{jaxlib or f'=={version}'}", "numpy>=2.0", 'numpy>=2.1; python_version >= "3.13"', *requires]
    return wheel(
        folder,
        "jax",
        version,
        "py3-none-any",
        [*needs, 'libtpu==0.1.*; extra == "tpu"'],
        {"jax/_src/lib/__init__.py": source},
    )


def plugin(folder, version, cuda, tag, library, loader=LOADER):
    """The two wheels of one CUDA, with the bytes of `library` as their binaries."""
    needs = [f'nvidia-{name}-cu{cuda}; extra == "with-cuda"' for name in CUDA_LIBRARIES]
    files = {f"jax_cuda{cuda}_plugin/__init__.py": "", f"jax_cuda{cuda}_plugin/_versions.so": library}
    wheel(folder, f"jax-cuda{cuda}-plugin", version, tag, needs, files)
    files = {f"jax_plugins/xla_cuda{cuda}/__init__.py": loader, f"jax_plugins/xla_cuda{cuda}/plugin.so": library}
    wheel(folder, f"jax-cuda{cuda}-pjrt", version, f"py3-none-{tag.split('-')[2]}", files=files)


def release(folder, version, platforms=(X86,), pythons=("cp312", "cp313")):
    jax(folder, version)
    cuda = [
        f"jax-cuda12-pjrt=={version}",
        'nvidia-cudnn-cu12>=9.8,<10; sys_platform == "linux" and extra == "with-cuda"',
    ]
    for platform in platforms:
        wheel(folder, "jax-cuda12-pjrt", version, f"py3-none-{platform}")
        for python in pythons:
            wheel(folder, "jaxlib", version, f"{python}-{python}-{platform}", ["ml-dtypes>=0.5"])
            wheel(folder, "jax-cuda12-plugin", version, f"{python}-{python}-{platform}", cuda)
