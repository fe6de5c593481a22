"""Whether each concept has a latent of its own. Both scores take (m, d) codes and (m, k) concepts on a full grid."""

import numpy as np

COLLAPSED = 0.05  # a latent that varies less than this carries nothing
GROUP = 64  # panels that share a concept, for one vote
FIT_VOTES = 10_000
TEST_VOTES = 5_000


def factor_vae_score(codes: np.ndarray, concepts: np.ndarray) -> float:
    """Kim and Mnih 2018: how well the stillest latent of a group names the concept that the group shares."""
    spread = codes.std(0)
    if (spread < COLLAPSED).all():
        return 0.0
    codes = codes[:, spread >= COLLAPSED] / spread[spread >= COLLAPSED]
    bits = np.random.PCG64(0)  # raw output is the one stream that NumPy promises to keep

    def below(limit: int, *shape: int) -> np.ndarray:
        return (bits.random_raw(shape) % np.uint64(limit)).astype(np.int64)

    shared = below(concepts.shape[1], FIT_VOTES + TEST_VOTES)
    stillest = np.zeros_like(shared)
    for concept, values in enumerate(concepts.T):
        by_value = np.argsort(values, kind="stable").reshape(len(np.unique(values)), -1)
        for votes in np.array_split(np.flatnonzero(shared == concept), 50):
            members = by_value[below(len(by_value), len(votes), 1), below(by_value.shape[1], len(votes), GROUP)]
            stillest[votes] = codes[members].var(1).argmin(1)
    tally = np.zeros((codes.shape[1], concepts.shape[1]))
    np.add.at(tally, (stillest[:FIT_VOTES], shared[:FIT_VOTES]), 1)
    return float((tally.argmax(1)[stillest[FIT_VOTES:]] == shared[FIT_VOTES:]).mean())


def sap_score(codes: np.ndarray, concepts: np.ndarray) -> float:
    """Kumar et al. 2018: the mean gap between the two latents whose squared correlation with a concept is highest."""
    live = codes[:, codes.std(0) > 0]
    standard = [(values - values.mean(0)) / values.std(0) for values in (live, concepts)]
    squared = (standard[0].T @ standard[1] / len(codes)) ** 2
    second, first = np.sort(np.pad(squared, ((2, 0), (0, 0))), axis=0)[-2:]  # a dead or absent latent explains nothing
    return float((first - second).mean())
