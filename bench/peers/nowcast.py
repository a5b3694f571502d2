"""The headline nowcast beside statsmodels' DynamicFactorMQ, on the same monthly series.

narrative-desk export us.desk series --out series.csv
narrative-desk export us.desk nowcasts --out nowcasts.csv
python bench/peers/nowcast.py series.csv nowcasts.csv
"""
import sys
import time

import numpy as np
import pandas as pd
from statsmodels.tsa.statespace.dynamic_factor_mq import DynamicFactorMQ

MONTHLY = "INDPRO PAYEMS W875RX1 DPCERA3M086SBEA RETAILx UNRATE CPIAUCSL OILPRICEx".split()
SPANS = [("2011Q1", "2019Q4"), ("2011Q1", "2023Q2"), ("2023Q3", "2025Q4")]
PUBLISHED = 2

table = pd.read_csv(sys.argv[1])
ours = pd.read_csv(sys.argv[2], index_col="quarter")


def changes(name, frequency):
    rows = table[(table.series == name) & (table.period.str.contains("Q") == (frequency == "Q"))]
    values = pd.Series(rows.value.values, pd.PeriodIndex(rows.period, freq=frequency), name=name)
    values = values.reindex(pd.period_range(values.index[0], values.index[-1]))
    return (values if name == "UNRATE" else 100 * np.log(values)).diff()["1976":]


months = pd.concat([changes(name, "M") for name in MONTHLY], axis=1)
gdp = changes("GDPC1", "Q")
quarters = pd.period_range(SPANS[0][0], SPANS[-1][1], freq="Q")
errors = pd.DataFrame({"headline": ours.headline - ours.actual})

for factors in (1, 2):
    started = time.perf_counter()
    fit = DynamicFactorMQ(
        months[:"2010"], endog_quarterly=gdp[:"2010"].to_frame(), factor_multiplicities=factors, factor_orders=2
    ).fit(disp=False)
    for quarter in quarters:
        last = quarter.asfreq("M", "end")
        known = months[: last - (3 - PUBLISHED)].reindex(pd.period_range(months.index[0], last))
        applied = fit.apply(known, endog_quarterly=gdp[: quarter - 1].to_frame())
        growth = applied.predict(last, last, information_set="smoothed").GDPC1.iloc[0]
        # Seven of the eight quarters are known, so this is the eight-quarter error too.
        errors.loc[str(quarter), f"{factors} factors"] = growth - gdp[quarter]
    print(f"{factors} factors: {time.perf_counter() - started:.0f} s")

print(pd.DataFrame({f"{a}-{b}": (errors[a:b] ** 2).mean() ** 0.5 for a, b in SPANS}).round(3))
