# The set of `python -m benchmarks revival`. It was drawn on 2026-12-30, before any of it was installed. Do not edit it
# to suit a result.
#
# The rule: go round `libraries` in order, and never start again from the top. For each year from 2021 to 2026, take the
# next 10 libraries that have a final release, not yanked, that was first uploaded to PyPI in that year. Take the highest
# such version. Pass over a version that requires TensorFlow or PyTorch; none did.
#
# The libraries are well-known ones from many fields, in pure Python, whose work needs no GPU and no download.
libraries: [
  blackjax, brax, chex, diffrax, distrax, dm-haiku, dm-pix, dynamax, e3nn-jax, equinox, evosax, flax, flowjax, gpjax,
  gymnax, interpax, jax-cosmo, jax-md, jaxlie, jaxopt, jraph, kfac-jax, lineax, mctx, netket, numpyro, objax, optax,
  optimistix, orbax-checkpoint, ott-jax, pgx, quadax, rlax, tinygp,
]

# The whole of each requirements.txt, and the day of its upload, in UTC.
versions:
  blackjax==0.3.0: 2021-11-22
  brax==0.0.10: 2021-12-13
  chex==0.1.0: 2021-11-18
  distrax==0.1.0: 2021-11-18
  dm-haiku==0.0.5: 2021-11-01
  dm-pix==0.3.0: 2021-11-18
  equinox==0.1.3: 2021-12-31
  evosax==0.0.1: 2021-11-22
  flax==0.3.6: 2021-10-27
  gpjax==0.3.8: 2021-05-09

  gymnax==0.0.5: 2022-08-24
  jax-md==0.2.5: 2022-11-28
  jaxlie==1.3.0: 2022-08-29
  jaxopt==0.5.5: 2022-10-20
  kfac-jax==0.0.3: 2022-09-23
  mctx==0.0.2: 2022-07-26
  netket==3.6: 2022-11-06
  numpyro==0.10.1: 2022-09-05
  objax==1.6.0: 2022-01-31
  optax==0.1.4: 2022-11-21

  optimistix==0.0.6: 2023-12-27
  orbax-checkpoint==0.4.8: 2023-12-15
  ott-jax==0.4.4: 2023-09-08
  pgx==2.0.1: 2023-11-08
  quadax==0.2.0: 2023-11-03
  rlax==0.1.6: 2023-06-29
  tinygp==0.2.4: 2023-09-30
  blackjax==1.0.0: 2023-09-20
  brax==0.9.3: 2023-10-19
  chex==0.1.85: 2023-11-22

  diffrax==0.6.2: 2024-12-24
  dm-haiku==0.0.13: 2024-10-16
  dm-pix==0.4.3: 2024-07-03
  dynamax==0.1.5: 2024-11-01
  e3nn-jax==0.20.7: 2024-08-14
  equinox==0.11.11: 2024-12-24
  evosax==0.1.6: 2024-03-07
  flax==0.10.2: 2024-11-19
  flowjax==17.0.2: 2024-12-19
  gpjax==0.9.3: 2024-11-01

  gymnax==0.0.9: 2025-05-23
  interpax==0.3.12: 2025-11-03
  jax-md==0.2.27: 2025-11-07
  jaxlie==1.5.0: 2025-04-24
  jaxopt==0.8.5: 2025-04-14
  kfac-jax==0.0.7: 2025-05-20
  lineax==0.0.8: 2025-03-27
  mctx==0.0.6: 2025-09-02
  netket==3.21.0: 2025-12-15
  numpyro==0.19.0: 2025-08-05

  optax==0.2.9: 2026-11-11
  optimistix==0.1.0: 2026-02-16
  orbax-checkpoint==0.12.13: 2026-11-30
  quadax==0.3.1: 2026-10-22
  rlax==0.1.9: 2026-06-12
  tinygp==0.3.1: 2026-03-15
  blackjax==1.7.1: 2026-10-02
  brax==0.14.2: 2026-03-15
  chex==0.1.92: 2026-06-12
  diffrax==0.7.2: 2026-02-18

# The first 20 of those libraries, tried roughly from the quickest job to the slowest, whose newest version did its job
# after plain uv, on JAX 0.12.2. Tried and left out: e3nn-jax, jaxlie, numpyro. `create` should hold none of the 20
# back.
current: [
  blackjax, chex, diffrax, distrax, dm-pix, equinox, evosax, flax, flowjax, interpax, jaxopt, lineax, mctx, optax,
  optimistix, orbax-checkpoint, pgx, quadax, rlax, tinygp,
]
