# Upstream's wheels, repackaged by scripts/repack.py. The facts are looked up in these files.
{% set release = load_file_data("releases/" ~ jax_version ~ ".yaml", from_recipe_dir=True) %}
{% set platform = load_file_data("platforms.yaml", from_recipe_dir=True).get(target_platform, {}) %}
{% set accelerators = load_file_data("accelerators.yaml", from_recipe_dir=True) %}
{% set gpus = load_file_data("gpus.yaml", from_recipe_dir=True) %}
{% set doctor = load_file_data("doctor/package.yaml", from_recipe_dir=True) %}
# An environment for each output costs more than the repacking, so `build` passes in one that it keeps.
{% set tools = [] if "JAX_BUILD_TOOLS" in environ else load_file_data("build_tools.yaml", from_recipe_dir=True) | list %}

# The defaults are for the linter, which loads no data, and for outputs that are skipped.
{% set version = release.jax or "0" %}
{% set jaxlib_version = release.jaxlib or "0" %}
{% set number = (release.build or 0) + (recipe_revision | string | int) %}
{% set depends = release.depends or {} %}
{% set system = release.get("system", {}).get(target_platform, "__glibc") %}
{% set addon = accelerators.get(accelerator, {}).get("addon", {"project": "no-addon"}) %}
{% set backend_name = addon.get("to", accelerator) %}
{% set backend = accelerators.get(backend_name, {}) %}
{% set family = backend.get("family", {"name": "cpu", "device": "cpu"}) %}
{% set plugin = backend.get("plugin", {"kernels": "no-kernels", "pjrt": "no-pjrt", "driver": "none", "toolkit": "none"}) %}
{% set skipped = (skip_outputs | string).split() %}

{% set threads = "t" if free_threaded | string | lower == "true" else "" %}
{% set abi = CONDA_PY ~ threads %}
{% set wheels = release.wheels or {} %}
{% set absent = {"file": "absent", "sha256": "absent"} %}
{% set jax_wheel = wheels.get("jax", {}).get("noarch", {}).get("py3", absent) %}
{% set core_wheel = wheels.get("jaxlib", {}).get(target_platform, {}).get("cp" ~ abi, absent) %}
{% set kernels_wheel = wheels.get(plugin.kernels, {}).get(target_platform, {}).get("cp" ~ abi, absent) %}
{% set addon_wheel = wheels.get(addon.project, {}).get(target_platform, {}).get("cp" ~ abi, absent) %}
{% set addon_version = release.get("addons", {}).get(addon.project, "0") %}
{% set pjrt_wheel = wheels.get(plugin.pjrt, {}).get(target_platform, {}).get("py3", absent) %}

# `whl` in a build string marks this channel's packages, so that pins can keep conda-forge's JAX apart from them.
{% set build_id = "whl_" ~ number %}
# Clients cache packages by file name, and the x86 and ARM nodes of a cluster may share one cache.
{% set binary_id = target_platform | replace("-", "") ~ "_" ~ build_id %}

package:
  name: jaxlib-split
  version: {{ version }}

build:
  number: {{ number }}
  skip: {{ not platform }}

outputs:
  - name: jax
    build:
      <<: &repacked
        include_recipe: false  # it would ship every file of this folder, a stray .env too
        merge_build_host: false
        script_env:
          - JAX_BUILD_TOOLS
          - JAX_KEEP_SYMBOLS
          - JAX_WHEELHOUSE
        # repack.py sets the RPATHs, and no file holds the build prefix. `verify` checks the links, dlopen too.
        binary_relocation: false
        ignore_prefix_files: true
        detect_binary_files_with_prefix: false
        overlinking_ignore_patterns:
          - "*"
        skip_compile_pyc:  # repack.py compiles, reproducibly
          - "*"
      skip: {{ "jax" in skipped }}
      noarch: python
      string: {{ build_id }}
      script: bash "$RECIPE_DIR/scripts/run.sh" repack.py jax
    requirements:
      build: &tools  # a block list: conda-build takes a flow list for a selector, and drops it
        {% for spec in tools %}
        - {{ spec }}
        {% endfor %}
      run:
        - jaxlib {{ jaxlib_version }} *whl_*
        - python-flatbuffers  # for Exported.serialize; upstream leaves it optional
        {% for spec in depends.jax %}
        - {{ spec }}
        {% endfor %}
    test:
      requires:
        - pip
      imports:
        - jax
      files:
        - tests/compute.py
      commands:
        - python tests/compute.py
        - python -m pip check
    about:
      <<: &upstream
        home: https://github.com/jax-ml/jax
        license: Apache-2.0
        license_file: licenses/
      summary: Differentiate, compile and transform NumPy code, on CPU or GPU
      identifiers:
        - {{ jax_wheel.file | urlencode }}@{{ jax_wheel.sha256 | urlencode }}

  - name: jaxlib-core
    version: {{ jaxlib_version }}
    build:
      <<: *repacked
      skip: {{ "jaxlib-core" in skipped }}
      string: py{{ abi }}_{{ binary_id }}
      track_features: &last_resort  # so that a solver takes a free-threaded build only for a free-threaded Python
        {% if threads %}
        - jax_freethreading
        {% endif %}
      force_use_keys:
        - python
      script: bash "$RECIPE_DIR/scripts/run.sh" repack.py core
    requirements:
      build: *tools
      run:
        - python >={{ PY_VER }},<3.{{ PY_VER[2:] | int + 1 }}.0a0
        - python_abi {{ PY_VER }}.* *_cp{{ abi }}
        - {{ system }}
        {% for library in platform.runtime %}
        - {{ library.conda }}
        {% endfor %}
        {% for spec in (depends.jaxlib or []) + depends.get(target_platform, []) %}
        - {{ spec }}
        {% endfor %}
      run_constrained:
        # conda-forge's jaxlib owns the same files, and its jax looks for CUDA in other places.
        - jaxlib {{ jaxlib_version }} *whl_*
        - jax >={{ jaxlib_version }} whl_*
    test:
      imports:
        - jaxlib.xla_client
      files:
        - tests/open_libraries.py
      commands:
        - python tests/open_libraries.py jaxlib-core  # [unix]
    about:
      <<: *upstream
      summary: Upstream's binaries of XLA and of JAX's CPU backend
      identifiers:
        - {{ core_wheel.file | urlencode }}@{{ core_wheel.sha256 | urlencode }}

  - name: {{ plugin.pjrt }}
    version: {{ jaxlib_version }}
    build:
      <<: *repacked
      skip: {{ plugin.pjrt in skipped or "plugin" not in backend }}
      string: {{ binary_id }}
      script: bash "$RECIPE_DIR/scripts/run.sh" repack.py pjrt {{ plugin.pjrt }}
    requirements:
      build: *tools
      run:
        - {{ system }}
        - {{ plugin.driver }}
        - {{ plugin.toolkit }}
        {% for library in platform.runtime %}
        - {{ library.conda }}
        {% endfor %}
        {% for spec in depends.get(accelerator, []) %}
        - {{ spec }}
        {% endfor %}
      run_constrained:
        - jaxlib {{ jaxlib_version }} {{ accelerator }}_whl_*
    test:
      requires:
        - python >=3.9
      files:
        - tests/open_libraries.py
      commands:
        - python tests/open_libraries.py {{ plugin.pjrt }}
        - test -f "$PREFIX/nvvm/libdevice/libdevice.10.bc"
        - '"$PREFIX/bin/ptxas" --version && "$PREFIX/bin/nvlink" --version'
    about:
      <<: *upstream
      summary: Upstream's binary of XLA's {{ accelerator }} compiler and runtime, shared by every Python
      identifiers:
        - {{ pjrt_wheel.file | urlencode }}@{{ pjrt_wheel.sha256 | urlencode }}

  - name: {{ plugin.kernels }}
    version: {{ jaxlib_version }}
    build:
      <<: *repacked
      skip: {{ plugin.kernels in skipped or "plugin" not in backend }}
      string: py{{ abi }}_{{ binary_id }}
      track_features: *last_resort
      force_use_keys:
        - python
      script: bash "$RECIPE_DIR/scripts/run.sh" repack.py kernels {{ plugin.kernels }} {{ plugin.pjrt }}
    requirements:
      build: *tools
      run:
        - python >={{ PY_VER }},<3.{{ PY_VER[2:] | int + 1 }}.0a0
        - python_abi {{ PY_VER }}.* *_cp{{ abi }}
        - {{ system }}
        - {{ plugin.driver }}
        - jaxlib-core {{ jaxlib_version }} *{{ build_id }}
        - {{ plugin.pjrt }} {{ jaxlib_version }} *{{ build_id }}
        {% for library in platform.runtime %}
        - {{ library.conda }}
        {% endfor %}
    test:
      files:
        - tests/cuda_libraries.py
        - tests/open_libraries.py
      commands:
        - python tests/open_libraries.py {{ plugin.kernels }}
        - python tests/cuda_libraries.py {{ accelerator }}
    about:
      <<: *upstream
      summary: Upstream's binaries of JAX's {{ accelerator }} kernels
      identifiers:
        - {{ kernels_wheel.file | urlencode }}@{{ kernels_wheel.sha256 | urlencode }}
        - {{ pjrt_wheel.file | urlencode }}@{{ pjrt_wheel.sha256 | urlencode }}

  - name: jax-doctor
    version: {{ doctor.version or "0" }}
    build:
      <<: *repacked
      skip: {{ "jax-doctor" in skipped }}
      noarch: python
      number: 0
      string: py_0
      script: bash "$RECIPE_DIR/scripts/run.sh" install_doctor.py doctor accelerators.yaml dependencies.yaml gpus.yaml
      entry_points:
        - jax-doctor = jax_doctor.cli:main
    requirements:
      build: *tools
      run:
        - python >=3.9
      run_constrained:
        - jaxlib * *whl_*  # leave with this channel's JAX
    test:
      commands:
        - jax-doctor --json | grep not-installed
    about:
      <<: &ours
        home: https://github.com/jax-ml/jax
        license: BSD-3-Clause
        license_file: LICENSE.txt
      summary: Says why JAX does not use the GPU, and which command mends it

  - name: jaxlib
    version: {{ jaxlib_version }}
    {% set tiers = {} if "jaxlib" in skipped else backend.get("tiers", {}) %}
    {% set tier = tiers.get(solver_tier, {"rank": 0}) %}
    {% set specs = tier.get("platforms", {}).get(target_platform, tier) %}
    build:
      include_recipe: false
      skip: {{ solver_tier not in tiers }}  # with a quote in it, boa would not see the key
      number: {{ tier.rank + number }}
      string: {{ backend_name }}_whl_{{ tier.rank + number }}
    requirements:
      run:
        - {{ system }}
        - jaxlib-core {{ jaxlib_version }} *{{ build_id }}
        - jax-doctor >=1.2
        {% if "plugin" in backend %}
        - {{ plugin.kernels }} {{ jaxlib_version }} *{{ build_id }}
        {% endif %}
        {% for spec in specs.get("needs", []) %}
        - {{ spec.format(**gpus) }}
        {% endfor %}
      run_constrained:
        {% for spec in specs.get("constrains", []) %}
        - {{ spec.format(**gpus) }}
        {% endfor %}
    # conda cannot install a build that needs `__cuda_arch`. The other tiers differ from it in nothing else.
    {% if "__cuda_arch" not in specs.get("needs", []) | join %}
    test:
      requires:
        - jax * whl_*
      files:
        - tests/compute.py
      commands:
        - python tests/compute.py
        - jax-doctor --json | grep '"variant":."{{ backend_name }}"'  # [unix]
        - jax-doctor  # [win]
    {% endif %}
    about:
      <<: *ours
      summary: JAX's compiled half; the solver picks the CPU or CUDA build that suits the machine

  - name: jaxlib-{{ family.device }}
    version: {{ jaxlib_version }}
    build:
      include_recipe: false
      skip: {{ "jaxlib-" ~ family.device in skipped }}
      noarch: generic
      string: {{ build_id }}
    requirements:
      run:
        - jaxlib {{ jaxlib_version }} {{ family.name }}*_whl_*
        {% for driver in family.needs %}
        - {{ driver.conda }}
        {% endfor %}
    test:
      commands:
        - ls "$PREFIX"/conda-meta/jaxlib-*-{{ family.name }}*.json
    about:
      <<: *ours
      summary: Forces a {{ family.name | upper }} build of jaxlib

  - name: jax-{{ family.device }}
    build:
      include_recipe: false
      skip: {{ "jax-" ~ family.device in skipped }}
      noarch: generic
      string: {{ build_id }}
    requirements:
      run:
        - jax {{ version }} whl_*
        - jaxlib {{ jaxlib_version }} {{ family.name }}*_whl_*
        {% for driver in family.needs %}
        - {{ driver.conda }}
        {% endfor %}
    test:
      imports:
        - jax
      commands:
        - ls "$PREFIX"/conda-meta/jaxlib-*-{{ family.name }}*.json
    about:
      <<: *ours
      summary: JAX with a {{ family.name | upper }} build of jaxlib

  # Last, as conda-build matches outputs to this text by their order. Each one that it sees slows every build.
  {% if "to" in addon %}
  - name: {{ addon.project }}
    version: {{ addon_version }}
    build:
      <<: *repacked
      skip: {{ addon.project in skipped }}
      string: py{{ abi }}_{{ binary_id }}
      track_features: *last_resort
      force_use_keys:
        - python
      script: bash "$RECIPE_DIR/scripts/run.sh" repack.py addon {{ addon.project }}
    requirements:
      build: *tools
      run:
        - python >={{ PY_VER }},<3.{{ PY_VER[2:] | int + 1 }}.0a0
        - python_abi {{ PY_VER }}.* *_cp{{ abi }}
        {% for library in platform.runtime %}
        - {{ library.conda }}
        {% endfor %}
        {% for spec in depends.get(addon.project, []) %}
        - {{ spec }}
        {% endfor %}
    test:
      files:
        - tests/isolated.sh
        - tests/open_libraries.py
      commands:
        - sh tests/isolated.sh python tests/open_libraries.py {{ addon.project }}
    about:
      <<: *upstream
      license: {{ addon.licence }}
      summary: The {{ accelerator | upper }} compiler and runtime, unchanged, under {{ addon.terms }}
      identifiers:
        - {{ addon_wheel.file | urlencode }}@{{ addon_wheel.sha256 | urlencode }}

  - name: jax-{{ accelerator }}
    build:
      include_recipe: false
      skip: {{ "jax-" ~ accelerator in skipped }}
      noarch: generic
      string: {{ build_id }}
    requirements:
      run:
        - jax {{ version }} whl_*
        - jaxlib {{ jaxlib_version }} {{ backend_name }}_whl_*
        - {{ addon.project }} {{ addon_version }} *{{ build_id }}
        {% for spec in depends.get(accelerator, []) %}
        - {{ spec }}
        {% endfor %}
    test:
      files:
        - tests/compile_for_{{ accelerator }}.py
        - tests/isolated.sh
      commands:
        - sh tests/isolated.sh python tests/compile_for_{{ accelerator }}.py
    about:
      <<: *ours
      summary: JAX with {{ addon.project }}, which is under {{ addon.terms }}
  {% endif %}

about:
  home: https://github.com/jax-ml/jax
  license: Apache-2.0
  license_file: LICENSE.txt
  summary: Upstream's JAX wheels, repackaged against conda-forge's CUDA libraries
  doc_url: https://docs.jax.dev

extra:
  feedstock-name: jaxlib
  recipe-maintainers:  # in a fork, put the GitHub names of those who look after the channel in place of this one
    - jaxlib-feedstock
