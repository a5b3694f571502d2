"""Concept sentiment and uncertainty in one plain Python pass."""
import json
import re
import sys
import time
from collections import defaultdict

data = json.load(open(sys.argv[1]))
started = time.perf_counter()
tone = {**dict.fromkeys(data["lexicon"]["positive"], 1), **dict.fromkeys(data["lexicon"]["negative"], -1)}
doubt = set(data["lexicon"]["uncertainty"])
by_first_word = defaultdict(list)
for concept in data["concepts"]:
    phrase = concept.removesuffix("_mentions").split("_")
    by_first_word[phrase[0]].append((concept, phrase))

url, word_pattern = re.compile(r"(?:https?://|www\.)\S+"), re.compile(r"[^\W_]+")
sentiment, uncertainty = defaultdict(float), defaultdict(float)
for text in data["texts"]:
    words = word_pattern.findall(url.sub(" ", text.lower()))
    for at, word in enumerate(words):
        if word not in by_first_word:
            continue
        for concept, phrase in by_first_word[word]:
            end = at + len(phrase)
            if words[at:end] == phrase:
                window = words[max(0, at - 10):at] + words[end:end + 10]
                raw = 1 if concept.endswith("_mentions") else sum(tone.get(other, 0) for other in window)
                sentiment[concept] += raw / len(words)
                uncertainty[concept] += sum(other in doubt for other in window) / len(words)
print(json.dumps({"concepts": time.perf_counter() - started}))
