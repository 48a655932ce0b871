"""Logistic regression with a ridge penalty, by Newton's method."""

import numpy as np


def ridge_logistic(
    rows: np.ndarray, labels: np.ndarray, penalty: float, trust: np.ndarray | float = 1, bias_penalty: float = 0
) -> np.ndarray:
    """The bias, and then a slope for each column. A label may be a share, between 0 and 1."""
    inputs = np.column_stack([np.ones(len(rows)), rows])
    ridge = np.diag([bias_penalty] + [penalty] * rows.shape[1])
    weights = np.zeros(inputs.shape[1])
    for _ in range(12):
        chance = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * trust * chance * (1 - chance)) @ inputs + ridge
        weights -= np.linalg.solve(curvature, inputs.T @ (trust * (chance - labels)) + ridge @ weights)
    return weights
