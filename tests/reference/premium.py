"""Writes what scikit-learn, SciPy and statsmodels compute, for tests/premium to compare with.

    python tests/reference/premium.py && Rscript tests/reference/forest.R
"""
import json
from pathlib import Path

import numpy as np
import statsmodels.api as sm
from scipy import optimize, stats
from sklearn.linear_model import ElasticNet
from sklearn.model_selection import GridSearchCV, TimeSeriesSplit
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor
from statsmodels.tsa.ar_model import AutoReg

random = np.random.default_rng(1)

# Two thirds zeros, a column that starts late, and a signal in three columns.
x = (random.normal(size=(400, 15)) * (random.uniform(size=(400, 15)) < 1 / 3)).round(2)
x[:60, 14] = 0
y = (0.005 + 0.03 * x[:, 0] - 0.02 * x[:, 1] + 0.04 * (x[:, 2] > 0) + 0.03 * random.normal(size=400)).round(5)


def net(rho, **options):
    return make_pipeline(StandardScaler(), ElasticNet(l1_ratio=rho, tol=1e-12, max_iter=10**6, **options))


fits = [
    {"count": count, "lambda": alpha, "rho": rho,
     "forecast": net(rho, alpha=alpha).fit(x[:count], y[:count]).predict(x[[count]])[0]}
    for count in (50, 300) for alpha in (0.0002, 0.004) for rho in (1, 0.5, 0.1)
]

tunings = []
for rho in (1, 0.1):
    steepest = np.abs(StandardScaler().fit_transform(x[:200]).T @ y[:200]).max() / 200
    grid = {"elasticnet__alpha": steepest / rho * np.logspace(0, -3, 100)}
    search = GridSearchCV(net(rho), grid, cv=TimeSeriesSplit(5), scoring="neg_mean_squared_error")
    tunings.append({"rho": rho, "lambda": search.fit(x[:200], y[:200]).best_params_["elasticnet__alpha"]})

weights = random.integers(0, 3, size=300)
tree = DecisionTreeRegressor(max_depth=4, min_samples_leaf=8, random_state=0)
tree.fit(x[:300].repeat(weights, 0), y[:300].repeat(weights))

returns = np.zeros(150)
for t in range(2, 150):
    returns[t] = round(0.004 + 0.4 * returns[t - 1] - 0.3 * returns[t - 2] + 0.04 * random.normal(), 5)
autoregressions = [
    {"count": count, "forecast": min((AutoReg(returns[:count], p).fit() for p in range(1, 11)), key=lambda fit: fit.aic).forecast()[0]}
    for count in (60, 100, 150)
]


def newey_west_t(values):
    lags = int(np.ceil(len(values) ** (1 / 3)))
    return sm.OLS(values, np.ones(len(values))).fit(cov_type="HAC", cov_kwds={"maxlags": lags}).tvalues[0]


actual, benchmark, forecast = y[:120], np.full(120, 0.01), 0.01 + 0.01 * x[:120, 0] + 0.01 * x[:120, 5]
clark_west = newey_west_t((actual - benchmark) ** 2 - (actual - forecast) ** 2 + (benchmark - forecast) ** 2)
diebold_mariano = newey_west_t((actual - forecast) ** 2 - (actual - benchmark) ** 2) * np.sqrt(119 / 120)

rivals = np.c_[0.04 * x[:120, 0], -0.04 * x[:120, 1], 0.02 * x[:120, 3] - 0.04 * x[:120, 0]]
simplex = optimize.minimize(
    lambda w: 1e4 * ((actual - rivals @ w) ** 2).sum(), np.full(3, 1 / 3), method="SLSQP", tol=1e-14,
    bounds=[(0, 1)] * 3, constraints={"type": "eq", "fun": lambda w: w.sum() - 1},
)

reference = {
    "x": x, "y": y, "fits": fits, "tunings": tunings,
    "tree": {"weights": weights, "forecasts": tree.predict(x[:300]), "importances": tree.feature_importances_},
    "returns": returns, "autoregressions": autoregressions,
    "tests": {
        "forecast": forecast, "benchmark": benchmark,
        "clarkWest": [clark_west, stats.norm.sf(clark_west)],
        "dieboldMariano": [diebold_mariano, 2 * stats.t.sf(abs(diebold_mariano), 119)],
    },
    "rivals": rivals, "simplex": simplex.x, "ols": sm.OLS(actual[:119], sm.add_constant(rivals[:119])).fit().predict([1, *rivals[119]])[0],
}
text = json.dumps(reference, default=lambda value: value.tolist(), separators=(",", ":"))
Path(__file__).with_name("premium.json").write_text(text + "\n")
