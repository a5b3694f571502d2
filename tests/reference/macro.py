"""Writes what NumPy and statsmodels compute, for tests/macro to compare with.

    python tests/reference/macro.py
"""
import json
from pathlib import Path

import numpy as np
from scipy.linalg import block_diag, solve_discrete_lyapunov
from statsmodels.tsa.api import VAR
from statsmodels.tsa.statespace.kalman_smoother import KalmanSmoother

random = np.random.default_rng(1)

# Principal components with unit identification, and a VAR(2) on them.
common = np.zeros((60, 2))
for t in range(1, 60):
    common[t] = 0.8 * common[t - 1] + random.normal(size=2)
panel = common @ random.normal(size=(2, 4)) + 0.5 * random.normal(size=(60, 4))
panel = (panel - panel.mean(0)) / panel.std(0)
directions = np.linalg.svd(panel)[2][:2].T
factors = panel @ directions @ directions[:2].T
var = VAR(factors).fit(2, trend="n")

# The Kalman filter and smoother, with gaps, a late start and a ragged end.
loadings = np.array([[1, 0], [0, 1], [0.7, -0.4]])
coefficients = np.array([[1.1, -0.1, -0.3, 0.05], [0.2, 0.9, 0, -0.2]])
impact = np.array([[0.3, 0.2], [0.25, -0.35]])
persistence, shock_sd = np.array([0.8, 0.5, 0]), np.array([0.2, 0.3, 0.4])
companion = np.vstack([coefficients, np.eye(2, 4)])
transition = block_diag(companion, companion, np.diag(persistence))
selection = block_diag(*[np.r_[impact[:, j], 0, 0][:, None] for j in range(2)], np.diag(shock_sd))
block = np.hstack([loadings, np.zeros((3, 2))])
rows = random.normal(size=(14, 3))
rows[:3, 2] = rows[6] = rows[8, 0] = rows[12, 1] = rows[13] = np.nan

smoother = KalmanSmoother(3, 11, 5)
smoother.bind(rows.copy())
smoother["design"] = np.hstack([block, block, np.eye(3)])
smoother["transition"], smoother["selection"], smoother["state_cov"] = transition, selection, np.eye(5)
smoother.initialize_known(np.zeros(11), solve_discrete_lyapunov(transition, selection @ selection.T))
result = smoother.smooth()
parts, cycle = [0, 4, 8], np.eye(11)[0] + np.eye(11)[4]

reference = {
    "panel": panel, "factors": factors, "loadings": directions @ np.linalg.inv(directions[:2]),
    "coefficients": var.params.T, "covariance": var.sigma_u_mle * 58 / 57,
    "largestRoot": float(1 / np.abs(var.roots).min()),
    "kalman": {
        "model": {
            "loadings": loadings, "coefficients": coefficients, "impact": impact,
            "noise": [{"persistence": p, "shockSd": s} for p, s in zip(persistence, shock_sd)],
        },
        "rows": np.where(np.isnan(rows), None, rows),
        "cycle": cycle @ result.filtered_state,
        "forecasts": result.predicted_state[parts, 1:].T,
        "forecastVariances": np.einsum("i,ijt,j->t", cycle, result.predicted_state_cov[:, :, 1:], cycle),
        "smoothed": result.smoothed_state[parts].T,
    },
}
Path(__file__).with_name("macro.json").write_text(json.dumps(reference, default=np.ndarray.tolist) + "\n")
