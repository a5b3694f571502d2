"""Writes what statsmodels computes, for tests/narrater/nowcast.test.ts to compare with.

    python tests/reference/nowcast.py
"""
import json
from pathlib import Path

import numpy as np
import statsmodels.api as sm

random = np.random.default_rng(5)
series = np.cumsum(0.7 + random.normal(size=48)).round(3)
signal = random.normal(size=48).round(3)
growth = (0.6 + 0.4 * signal + 0.3 * random.normal(size=48)).round(3)
line = sm.OLS(growth[:40], sm.add_constant(signal[:40])).fit()
gaps = (growth - 0.6) ** 2 - (growth - signal) ** 2
hac = sm.OLS(gaps, np.ones(48)).fit(cov_type="HAC", cov_kwds={"maxlags": 4, "use_correction": False})

reference = {
    "series": series,
    "hodrickPrescott": sm.tsa.filters.hpfilter(series, 40_000)[0],
    "baxterKing": sm.tsa.filters.bkfilter(series, 6, 32, 12),
    "signal": signal,
    "growth": growth,
    "extended": growth[33:40].sum() + line.predict([1, signal[40]])[0],
    "lossGap": gaps.sum(),
    "lossMargin": 1.96 * 48 * hac.bse[0],
}
Path(__file__).with_suffix(".json").write_text(json.dumps(reference, default=np.ndarray.tolist) + "\n")
