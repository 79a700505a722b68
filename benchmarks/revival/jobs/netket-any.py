"""Lower the energy of an Ising chain by variational Monte Carlo."""

import netket as nk

graph = nk.graph.Chain(4)
hilbert = nk.hilbert.Spin(0.5, N=4)
hamiltonian = nk.operator.Ising(hilbert, graph, h=1.0)
state = nk.vqs.MCState(
    nk.sampler.MetropolisLocal(hilbert), nk.models.RBM(alpha=1), n_samples=512, seed=0, sampler_seed=0
)
nk.driver.VMC(hamiltonian, nk.optimizer.Sgd(0.05), variational_state=state).run(100, show_progress=False)
energy = state.expect(hamiltonian).mean.real
assert -5.5 < energy < -4.4, energy  # it starts at -4, and the ground state has -5.23
