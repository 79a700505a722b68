# What each `recipe_revision` does to a wheel's files, beside relinking its binaries and compiling its Python. `verify`
# refuses any other difference. When you raise the revision, add an entry, and make the earlier ones stand on their own.
#
# patched   a file of the wheel, as a glob, and its patch; `from VERSION` after that leaves older wheels out
# appended  such a file, and the text that is added to it; it is made if the wheel has only its folder
# beside    such a file, and those that are added to its folder: each is a file of the recipe, its sha256, or `-> TARGET`,
#           a link to that file of the environment
# specs     how that revision wrote a dependency that meta.yaml gives today; "" if it had none
# depended  the names that it had under `depends`, and that meta.yaml only constrains today
# tables    `changed` if the release tables' bounds have changed since, so that `verify` cannot know that revision's
revisions:
  "0":
    patched:
      jax/_src/lib/__init__.py: patches/earlier/jax-cuda-path-0.patch
      jax_plugins/xla_cuda*/__init__.py: patches/plugin-driver-check.patch
    appended:
      jax_cuda*_plugin/__init__.py: from . import conda_cudnn
    beside:
      jax_plugins/xla_cuda*/__init__.py:
        conda_driver.py: 35da1b8a7161371a980b6a6510b14d348587ade537d2ebc14f6ae607afb55360
      jax_cuda*_plugin/__init__.py:
        conda_cudnn.py: d29ce16772963d2e6b3a7779dc2985ec18c2a20b80d89187107c6854d425ccb3
    specs:
      python-flatbuffers: ""
      jax-doctor >=1.2: jax-doctor >=1
    depended:
      - libcudnn
  "1":
    patched:
      jax/_src/lib/__init__.py: patches/jax-cuda-path.patch from 0.4.16
      jax_plugins/xla_cuda*/__init__.py: patches/plugin-driver-check.patch
    appended:
      jax_cuda*_plugin/__init__.py: from . import conda_cudnn, conda_tools
    beside:
      jax_plugins/xla_cuda*/__init__.py:
        conda_driver.py: runtime/conda_driver.py
      jax_cuda*_plugin/__init__.py:
        conda_cudnn.py: runtime/conda_cudnn.py
        conda_tools.py: runtime/conda_tools.py
        conda_bin/nvlink: -> bin/nvlink
        conda_bin/ptxas: -> bin/ptxas

# The digest of each earlier jax-doctor's files and dependencies. `verify` prints that of one that it does not know.
doctors:
  1.0.0: "8b6f3ebe521c090fee989882ce64de5fc0335f488c4a4a1aab2a2aa83017feb2"
