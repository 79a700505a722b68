# What each `recipe_revision` does to a wheel's files, beside relinking its binaries and compiling its Python.
# scripts/repack.py carries out today's edits, and `verify` refuses any other difference from the wheel.
# When you raise the revision, add an entry. Before you change a file that an earlier entry names, keep a copy of it
# in patches/earlier/, or put its sha256 in place of its name.
#
# edits     each has these keys; the build fails if its `file` or its patch's lines have gone
#   wheel     the project, as a glob; `from VERSION` after it leaves older wheels out
#   file      one file of that wheel, as a glob
#   patch     what changes it
#   shadows   a function that the patch defines anew, and that upstream must still define ahead of the patched lines
#   append    text for its end; the file is made if the wheel has only its folder
#   drop      the lines to delete from it, as a regular expression for their start; `note` goes at its end if any did
#   add       the files for its folder: each a file of the recipe, or `-> TARGET`, a link to that file of the environment
# specs     how that revision wrote a dependency that meta.yaml gives today; "" if it had none
# depended  the names that it had under `depends`, and that meta.yaml only constrains today
# tables    `changed` if the release tables' bounds have changed since, so that `verify` cannot know that revision's
revisions:
  "0":
    edits:
      - wheel: jax
        file: jax/_src/lib/__init__.py
        patch: patches/earlier/jax-cuda-path-0.patch
      - wheel: jax-cuda*-pjrt
        file: jax_plugins/xla_cuda*/__init__.py
        patch: patches/plugin-driver-check.patch
        add:
          conda_driver.py: 35da1b8a7161371a980b6a6510b14d348587ade537d2ebc14f6ae607afb55360
      - wheel: jax-cuda*-plugin
        file: jax_cuda*_plugin/__init__.py
        append: from . import conda_cudnn
        add:
          conda_cudnn.py: d29ce16772963d2e6b3a7779dc2985ec18c2a20b80d89187107c6854d425ccb3
    specs:
      python-flatbuffers: ""
      jax-doctor >=1.2: jax-doctor >=1
    depended:
      - libcudnn
    tables: changed
  "1":
    edits:
      - &cuda_path
        wheel: jax from 0.4.16  # earlier releases have no CUDA plugin
        file: jax/_src/lib/__init__.py
        patch: patches/jax-cuda-path.patch
      - &driver_check
        wheel: jax-cuda*-pjrt
        file: jax_plugins/xla_cuda*/__init__.py
        patch: patches/plugin-driver-check.patch
        shadows: _load_nvidia_libraries from 0.6.2
        add:
          conda_driver.py: runtime/conda_driver.py
      - &libraries
        wheel: jax-cuda*-plugin
        file: jax_cuda*_plugin/__init__.py
        append: from . import conda_cudnn, conda_tools
        add:
          conda_cudnn.py: runtime/conda_cudnn.py
          conda_tools.py: runtime/conda_tools.py
          conda_bin/nvlink: -> bin/nvlink
          conda_bin/ptxas: -> bin/ptxas
    tables: changed
  "2":
    edits:
      - *cuda_path
      - *driver_check
      - *libraries
      # Apache-2.0 asks that a changed file say so.
      - wheel: jax from 0.4.16
        file: jax/_src/lib/__init__.py
        append: "# Changed for the conda package: cuda_path prefers the conda environment."
      - wheel: jax-cuda*-pjrt
        file: jax_plugins/xla_cuda*/__init__.py
        append: "# Changed for the conda package: it asks the driver first, and loads no library from pip's packages."
      - wheel: jax-cuda*-plugin
        file: jax_cuda*_plugin/__init__.py
        append: "# Changed for the conda package: the import above was added."
      # conda provides NVIDIA's libraries, so `pip install "jax[cuda12]"` must not ask for them.
      - wheel: jax-cuda*-plugin
        file: jax_cuda*_plugin-*.dist-info/METADATA
        drop: "Requires-Dist: nvidia"
        note: &no_wheels "Changed for the conda package: the requirements on NVIDIA's wheels are taken out."
      - wheel: jax from 0.4.23  # which lists them itself until 0.4.29
        file: jax-*.dist-info/METADATA
        drop: "Requires-Dist: nvidia"
        note: *no_wheels

# The digest of each earlier jax-doctor's files and dependencies. `verify` prints that of one that it does not know.
doctors:
  1.0.0: "8b6f3ebe521c090fee989882ce64de5fc0335f488c4a4a1aab2a2aa83017feb2"
  1.2.0: "eb3ecfe4fd84b19e20a1b4d5e735fc7f33297cf1cd43b2b13b7ece50f3c020dd"
  1.3.0: "22b2bab7a91499d23a36401586ef8e8090e48989af159b94df49f1e4f42af589"
