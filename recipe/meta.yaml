{% set release = load_file_data("releases/" ~ jax_version ~ ".yaml", from_recipe_dir=True) %}
{% set tiers = load_file_data("accelerators.yaml", from_recipe_dir=True).get(accelerator, {}) %}
{% set version = release.get("jax") or "0" %}
{% set jaxlib_version = release.get("jaxlib") or "0" %}
{% set number = release.get("build") or 0 %}
{% set depends = release.get("depends", {}) %}
{% set system = release.get("system", {}).get(target_platform, "__glibc") %}
{% set cuda = (accelerator | string)[4:] | int %}

# `whl` in a build string marks this channel's packages, so that pins can keep conda-forge's JAX apart from them.
{% set build_id = "whl_" ~ number %}
# Clients cache packages by file name, and the x86 and ARM nodes of a cluster may share one cache.
{% set binary_id = target_platform | replace("-", "") ~ "_" ~ build_id %}
{% set sibling = jaxlib_version ~ " *" ~ build_id %}

# conda-build can install the CUDA packages for their tests only if it sees a driver. conda-forge's CI does the same.
{% set _ = cuda and os.environ.setdefault("CONDA_OVERRIDE_CUDA", cuda ~ ".9") %}

# A wheel as FILE@SHA256, URL-quoted so that no shell can take it for code. No tag means any of the platform's.
{% macro pin(project, platform, tag=none) -%}
  {%- set wheels = release.get("wheels", {}).get(project, {}).get(platform, {}) -%}
  {%- set wheel = wheels.get(tag or wheels | first | default(""), {}) -%}
  {{ wheel.get("file", "absent") | urlencode }}@{{ wheel.get("sha256", "absent") | urlencode }}
{%- endmacro %}

# The settings of each output that repackages a wheel.
{% set passed_on = "JAX_BUILD_TOOLS JAX_KEEP_SYMBOLS JAX_WHEELHOUSE PIP_CERT PIP_CONFIG_FILE PIP_INDEX_URL".split() %}
{% macro repack(wheel, licence="", shared="") -%}
      script_env:
        - JAX_WHEEL={{ wheel }}
        - JAX_LICENCE_WHEEL={{ licence or wheel }}
        - JAX_PJRT_WHEEL={{ shared }}
{%- for name in passed_on if name in environ %}
        - {{ name }}
{%- endfor %}
      merge_build_host: false
      # scripts/repack.py sets the RPATHs, and no file holds the build prefix. `verify` checks the links, dlopen too.
      binary_relocation: false
      ignore_prefix_files: true
      detect_binary_files_with_prefix: false
      overlinking_ignore_patterns:
        - "*"
      skip_compile_pyc:  # repack.py compiles, reproducibly
        - "*"
{%- endmacro %}

# An environment for each output costs more than the repacking, so `build` passes in one that it keeps.
{% macro build_tools(python_version) -%}
{%- if "JAX_BUILD_TOOLS" not in environ -%}
      build:
        - python {{ python_version }}
{%- for spec in load_file_data("build_tools.yaml", from_recipe_dir=True) %}
        - {{ spec }}
{%- endfor %}
{%- endif %}
{%- endmacro %}

package:
  name: jaxlib-split
  version: {{ version }}

build:
  number: {{ number }}
  skip: true  # [win]

outputs:
  - name: jax
    version: {{ version }}
    script: scripts/repack.sh
    build:
      noarch: python
      number: {{ number }}
      string: {{ build_id }}
      {{ repack(pin("jax", "noarch")) }}
    requirements:
      {{ build_tools(">=3.10") }}
      run:
        - jaxlib {{ jaxlib_version }} *whl_*
{%- for spec in depends.get("jax", []) %}
        - {{ spec }}
{%- endfor %}
    test:
      requires:
        - pip
      files:
        - tests/compute.py
      commands:
        - python tests/compute.py
        - python -m pip check
    about:
      home: https://github.com/jax-ml/jax
      license: Apache-2.0
      license_file: licenses/
      summary: Differentiate, compile and transform NumPy code, on CPU or GPU
      identifiers:
        - "{{ pin('jax', 'noarch') }}"

  - name: jaxlib-core
    version: {{ jaxlib_version }}
    script: scripts/repack.sh
    build:
      number: {{ number }}
      string: py{{ CONDA_PY }}_{{ binary_id }}
      force_use_keys:
        - python
      {{ repack(pin("jaxlib", target_platform, "cp" ~ CONDA_PY)) }}
    requirements:
      {{ build_tools(python) }}
      run:
        - python >={{ PY_VER }},<3.{{ PY_VER[2:] | int + 1 }}.0a0
        - python_abi {{ PY_VER }}.* *_cp{{ CONDA_PY }}
        - {{ system }}
        - libgcc >=13     # [linux]
        - libstdcxx >=13  # [linux]
{%- for spec in depends.get("jaxlib", []) %}
        - {{ spec }}
{%- endfor %}
      run_constrained:
        # conda-forge's jaxlib owns the same files, and its jax looks for CUDA in other places.
        - jaxlib {{ jaxlib_version }} *whl_*
        - jax >={{ jaxlib_version }} whl_*
    test:
      files:
        - tests/open_libraries.py
      commands:
        - python -c "import jaxlib.xla_client"
        - python tests/open_libraries.py jaxlib-core
    about:
      home: https://github.com/jax-ml/jax
      license: Apache-2.0
      license_file: licenses/
      summary: Upstream's binaries of XLA and of JAX's CPU backend
      identifiers:
        - "{{ pin('jaxlib', target_platform, 'cp' ~ CONDA_PY) }}"

  - name: jax-{{ accelerator }}-pjrt
    version: {{ jaxlib_version }}
    script: scripts/repack.sh
    build:
      skip: true  # [accelerator == "cpu"]
      number: {{ number }}
      string: {{ binary_id }}
      # The CUDA wheels hold no licence; jaxlib's covers the same source.
      {{ repack(pin("jax-" ~ accelerator ~ "-pjrt", target_platform), licence=pin("jaxlib", target_platform)) }}
    requirements:
      {{ build_tools(">=3.10") }}
      run:
        - {{ system }}
        - __cuda >={{ cuda }}
        - cuda-version >={{ cuda }},<{{ cuda + 1 }}
        - libgcc >=13
        - libstdcxx >=13
{%- for spec in depends.get(accelerator, []) %}
        - {{ spec }}
{%- endfor %}
      run_constrained:
        - jaxlib {{ jaxlib_version }} {{ accelerator }}_whl_*
    test:
      requires:
        - python >=3.10
      files:
        - tests/open_libraries.py
      commands:
        - python tests/open_libraries.py jax-{{ accelerator }}-pjrt
        - test -f "$PREFIX/nvvm/libdevice/libdevice.10.bc"
        - '"$PREFIX/bin/ptxas" --version && "$PREFIX/bin/nvlink" --version'
    about:
      home: https://github.com/jax-ml/jax
      license: Apache-2.0
      license_file: licenses/
      summary: Upstream's binary of XLA's CUDA {{ cuda }} compiler and runtime, shared by every Python
      identifiers:
        - "{{ pin('jax-' ~ accelerator ~ '-pjrt', target_platform) }}"

  - name: jax-{{ accelerator }}-plugin
    version: {{ jaxlib_version }}
    script: scripts/repack.sh
    build:
      skip: true  # [accelerator == "cpu"]
      number: {{ number }}
      string: py{{ CONDA_PY }}_{{ binary_id }}
      force_use_keys:
        - python
      {{ repack(pin("jax-" ~ accelerator ~ "-plugin", target_platform, "cp" ~ CONDA_PY),
                licence=pin("jaxlib", target_platform, "cp" ~ CONDA_PY),
                shared=pin("jax-" ~ accelerator ~ "-pjrt", target_platform)) }}
    requirements:
      {{ build_tools(python) }}
      run:
        - python >={{ PY_VER }},<3.{{ PY_VER[2:] | int + 1 }}.0a0
        - python_abi {{ PY_VER }}.* *_cp{{ CONDA_PY }}
        - {{ system }}
        - __cuda >={{ cuda }}
        - libgcc >=13
        - libstdcxx >=13
        - jaxlib-core {{ sibling }}
        - jax-{{ accelerator }}-pjrt {{ sibling }}
    test:
      files:
        - tests/cuda_libraries.py
        - tests/open_libraries.py
      commands:
        - python tests/open_libraries.py jax-{{ accelerator }}-plugin
        - python tests/cuda_libraries.py {{ accelerator }}
    about:
      home: https://github.com/jax-ml/jax
      license: Apache-2.0
      license_file: licenses/
      summary: Upstream's binaries of JAX's CUDA {{ cuda }} kernels
      identifiers:
        - "{{ pin('jax-' ~ accelerator ~ '-plugin', target_platform, 'cp' ~ CONDA_PY) }}"
        - "{{ pin('jax-' ~ accelerator ~ '-pjrt', target_platform) }}"

  - name: jax-doctor
    version: 1.0.0  # its own: raise it with each change to doctor/
    script: scripts/install_doctor.sh
    build:
      noarch: python
      number: 0
      string: py_0
      merge_build_host: false
      entry_points:
        - jax-doctor = jax_doctor.cli:main
    requirements:
      run:
        - python >=3.10
      run_constrained:
        - jaxlib * *whl_*  # leave with this channel's JAX
    test:
      commands:
        - jax-doctor --help
    about:
      home: https://github.com/jax-ml/jax
      license: BSD-3-Clause
      license_file: LICENSE.txt
      summary: Says why JAX does not use the GPU, and which command mends it

  - name: jaxlib
    version: {{ jaxlib_version }}
    build:
      skip: true  # [accelerator == "cpu" and solver_tier != "base"]
      number: {{ tiers.get(solver_tier, {}).get("rank", 0) + number }}
      string: {{ accelerator }}_whl_{{ tiers.get(solver_tier, {}).get("rank", 0) + number }}
    requirements:
      run:
        - {{ system }}
        - jaxlib-core {{ sibling }}
        - jax-doctor >=1
        - jax-{{ accelerator }}-plugin {{ sibling }}  # [accelerator != "cpu"]
{%- for spec in tiers.get(solver_tier, {}).get("needs", []) %}
        - {{ spec }}
{%- endfor %}
    test:
      requires:
        - jax =={{ version }}
      files:
        - tests/compute.py
      commands:
        - python tests/compute.py
        - jax-doctor --json | grep '"variant":."{{ accelerator }}"'
    about:
      home: https://github.com/jax-ml/jax
      license: BSD-3-Clause
      license_file: LICENSE.txt
      summary: JAX's compiled half; the solver picks the CPU or CUDA build that suits the machine

  - name: jaxlib-{{ "gpu" if cuda else "cpu" }}
    version: {{ jaxlib_version }}
    build:
      noarch: generic
      number: {{ number }}
      string: {{ build_id }}
    requirements:
      run:
        - jaxlib {{ jaxlib_version }} {{ "cuda" if cuda else "cpu" }}*_whl_*
        - __cuda >=12  # [accelerator != "cpu"]
    test:
      commands:
        - ls "$PREFIX"/conda-meta/jaxlib-*-{{ "cuda" if cuda else "cpu" }}*.json
    about:
      home: https://github.com/jax-ml/jax
      license: BSD-3-Clause
      license_file: LICENSE.txt
      summary: Forces {{ "a CUDA" if cuda else "the CPU" }} build of jaxlib

  - name: jax-{{ "gpu" if cuda else "cpu" }}
    version: {{ version }}
    build:
      noarch: generic
      number: {{ number }}
      string: {{ build_id }}
    requirements:
      run:
        - jax {{ version }} whl_*
        - jaxlib {{ jaxlib_version }} {{ "cuda" if cuda else "cpu" }}*_whl_*
        - __cuda >=12  # [accelerator != "cpu"]
    test:
      commands:
        - ls "$PREFIX"/conda-meta/jaxlib-*-{{ "cuda" if cuda else "cpu" }}*.json
        - python -c "import jax"
    about:
      home: https://github.com/jax-ml/jax
      license: BSD-3-Clause
      license_file: LICENSE.txt
      summary: JAX with {{ "a CUDA" if cuda else "the CPU" }} build of jaxlib

about:
  home: https://github.com/jax-ml/jax
  license: Apache-2.0
  license_file: LICENSE.txt
  summary: Upstream's JAX wheels, repackaged against conda-forge's CUDA libraries
  doc_url: https://docs.jax.dev

extra:
  feedstock-name: jaxlib
  recipe-maintainers:
    - jaxlib-feedstock
