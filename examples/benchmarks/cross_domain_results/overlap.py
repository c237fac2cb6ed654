"""How far two domains' aspects overlap in an encoder's space (Howard et al. 2022, figure 2 and Table 5)."""

from __future__ import annotations

from typing import Any

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.manifold import TSNE


def domain_overlap(source: np.ndarray, target: np.ndarray) -> dict[str, Any]:
    """Each aspect's place in a t-SNE map, and the mean distance to its 1, 2 and 3 closest of the other domain."""
    distances = cdist(source, target)
    ordered = np.vstack([np.sort(distances, 1)[:, :3], np.sort(distances.T, 1)[:, :3]])
    points = TSNE(random_state=0).fit_transform(np.vstack([source, target])).astype(float).round(2).tolist()
    return {
        "nearest_distances": [float(ordered[:, :k].mean()) for k in (1, 2, 3)],
        "source": points[: len(source)],
        "target": points[len(source) :],
    }
