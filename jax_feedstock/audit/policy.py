"""The facts that binaries are held to."""

from ..platforms import Platform

ELF_MACHINES = {Platform.LINUX_64.value: "EM_X86_64", Platform.LINUX_AARCH64.value: "EM_AARCH64"}
PAGE_SIZES = {Platform.LINUX_64.value: 4 << 10, Platform.LINUX_AARCH64.value: 64 << 10}

# The dependency that provides each library, named without its version. Those of a virtual package are the system's.
PROVIDERS = {
    **dict.fromkeys(("libc", "libm", "libdl", "librt", "libpthread", "libutil", "libresolv"), "__glibc"),
    **dict.fromkeys(("ld-linux-x86-64", "ld-linux-aarch64"), "__glibc"),
    "libcuda": "__cuda",
    "libgcc_s": "libgcc",
    "libstdc++": "libstdcxx",
    "libcublas": "libcublas",
    "libcublasLt": "libcublas",
    "libcudart": "cuda-cudart",
    "libcudnn": "libcudnn",
    "libcufft": "libcufft",
    "libcupti": "cuda-cupti",
    "libcusolver": "libcusolver",
    "libcusparse": "libcusparse",
    "libnccl": "nccl",
    "libnvJitLink": "libnvjitlink",
    "libnvrtc": "cuda-nvrtc",
}

# What the PJRT library opens or runs, which no ELF header shows.
PJRT_NEEDS = {
    **{name: PROVIDERS[name] for name in ("libcublas", "libcudart", "libcudnn", "libcufft", "libcupti")},
    **{name: PROVIDERS[name] for name in ("libcusolver", "libcusparse", "libnccl")},
    "ptxas": "cuda-nvcc-tools",
    "libdevice": "cuda-nvvm-tools",
}

# The newest GLIBCXX symbol version in the first release of each GCC.
GLIBCXX = {7: "3.4.23", 8: "3.4.25", 9: "3.4.26", 10: "3.4.28", 11: "3.4.29", 12: "3.4.30", 13: "3.4.31"}
GLIBCXX |= {14: "3.4.33", 15: "3.4.34"}

MACOS_SYSTEM_FOLDERS = ("/usr/lib/", "/System/Library/")
