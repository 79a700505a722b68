# The platforms that are packaged, by conda's name. conda-forge.yml tells conda-smithy to render the same ones.
#
# wheel_tags  the platform tags of its wheels, as globs
# markers     what a wheel's requirements see there; platform_system and platform_machine also identify a build machine
# system      the virtual package whose floor each release table gives, the lowest floor, and what the system provides
# runtime     what each package with binaries depends on, and the libraries that it provides
# binaries    their format, the machine that their headers name, and the largest page size that they must suit
# runner      the GitHub runner that builds it
linux-64:
  wheel_tags: [manylinux*_x86_64, linux_x86_64]
  markers: {os_name: posix, sys_platform: linux, platform_system: Linux, platform_machine: x86_64}
  system: &glibc
    conda: __glibc
    oldest: "2.17"  # conda-forge's own floor
    libraries: [libc, libdl, libm, libpthread, libresolv, librt, libutil, ld-linux-x86-64, ld-linux-aarch64]
  runtime: &gcc
    - {conda: libgcc >=13, libraries: [libgcc_s]}
    - {conda: libstdcxx >=13, libraries: [libstdc++]}
  binaries: {format: elf, machine: EM_X86_64, page_size: 4096}
  runner: ubuntu-24.04

linux-aarch64:
  wheel_tags: [manylinux*_aarch64, linux_aarch64]
  markers: {os_name: posix, sys_platform: linux, platform_system: Linux, platform_machine: aarch64}
  system: *glibc
  runtime: *gcc
  binaries: {format: elf, machine: EM_AARCH64, page_size: 65536}
  runner: ubuntu-24.04-arm  # so that its package tests run natively

osx-arm64:
  wheel_tags: [macosx_*_arm64]
  markers: {os_name: posix, sys_platform: darwin, platform_system: Darwin, platform_machine: arm64}
  system: {conda: __osx, oldest: "11.0", libraries: [/usr/lib/*, /System/Library/*]}
  runtime: []
  binaries: {format: macho, machine: ARM64}
  runner: ubuntu-24.04
