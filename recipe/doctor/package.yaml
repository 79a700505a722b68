# Raise the second number with each change to jax_doctor/, or to the facts that scripts/install_doctor.py takes from the
# recipe's data. Each published version that had the old number then goes under `doctors` in revisions.yaml.
# The third number is the count of releases in names/, which `update` keeps.
version: 1.4.55
