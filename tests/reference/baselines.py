"""Writes what scikit-learn computes, for tests/text/baselines.test.ts to compare with.

    python tests/reference/baselines.py
"""
import json
from pathlib import Path

import numpy as np
from sklearn.linear_model import Lasso
from sklearn.naive_bayes import MultinomialNB

random = np.random.default_rng(6)
classes = random.integers(0, 3, 80)
tastes = random.dirichlet(np.ones(15), 3)
documents = [random.choice(15, random.integers(3, 12), p=tastes[c]) for c in classes]
counts = np.array([np.bincount(document, minlength=15) for document in documents])
target = (counts[:, 0] * 0.4 - counts[:, 3] * 0.3 + 0.2 * random.normal(size=80)).round(3)

reference = {
    "documents": documents,
    "classes": classes,
    "target": target,
    "naiveBayes": MultinomialNB(fit_prior=False).fit(counts[:60], classes[:60]).predict(counts),
    "lasso": [Lasso(alpha, tol=1e-12).fit(counts[:60], target[:60]).predict(counts) for alpha in (0.1, 0.01)],
}
Path(__file__).with_suffix(".json").write_text(json.dumps(reference, default=np.ndarray.tolist) + "\n")
