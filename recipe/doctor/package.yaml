# Raise it with each change to jax_doctor/, or to the facts that scripts/install_doctor.py takes from the recipe's data.
version: 1.2.0
