# Writes audit.json: python tests/reference/audit.py
import json
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr
from sklearn.linear_model import RidgeClassifier
from sklearn.metrics import accuracy_score, cohen_kappa_score, confusion_matrix, precision_recall_fscore_support
from statsmodels.stats.proportion import proportion_confint

random = np.random.default_rng(4)
predicted = np.repeat([0, 1, 2], [30, 28, 25])
truth = np.where(random.random(83) < 0.7, predicted, random.integers(0, 3, 83))
populations = np.array([1500, 1200, 13300])
weights = (populations / np.bincount(predicted))[predicted]


def scores(weight):
    precision, recall, f1, _ = precision_recall_fscore_support(truth, predicted, sample_weight=weight)
    return {
        "confusion": confusion_matrix(truth, predicted, sample_weight=weight).tolist(),
        "accuracy": accuracy_score(truth, predicted, sample_weight=weight),
        "precision": precision.tolist(),
        "recall": recall.tolist(),
        "f1": f1.tolist(),
    }


tones = random.integers(1, 6, 40)
sentiments = (tones / 5 + random.normal(size=40)).round(1)
profiles = (random.normal(size=(60, 8)) + np.eye(8)[truth[:60]] * 2).round(2)
ridge = RidgeClassifier(alpha=30, class_weight="balanced").fit(profiles[::2], truth[:60:2])
top = np.sort(ridge.decision_function(profiles))

reference = {
    "truth": truth.tolist(),
    "predicted": predicted.tolist(),
    "populations": populations.tolist(),
    "sampled": scores(None),
    "reweighted": scores(weights),
    "kappa": cohen_kappa_score(truth, predicted),
    "accuracyInterval": proportion_confint((truth == predicted).sum(), 83, method="wilson"),
    "tones": tones.tolist(),
    "sentiments": sentiments.tolist(),
    "spearman": spearmanr(tones, sentiments).statistic,
    "profiles": profiles.tolist(),
    "ridgeClasses": ridge.predict(profiles).tolist(),
    # Its targets are -1 and 1, so its scores are twice as far apart.
    "ridgeMargins": ((top[:, 2] - top[:, 1]) / 2).tolist(),
}
Path(__file__).with_suffix(".json").write_text(json.dumps(reference))
