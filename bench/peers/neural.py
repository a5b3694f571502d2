"""One piece of bench/neural.ts's work in PyTorch, with fused Adam."""
import json
import statistics
import sys
import time

import torch
from narrater import Narrater
from torch import nn
from transformers import BertModel, logging

logging.set_verbosity_error()
logging.disable_progress_bar()
work, tiny, mini, texts = sys.argv[1:]


def seconds(runs, work):
    times = []
    for _ in range(runs + 1):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times[1:])


def training_step(modules, loss):
    optimiser = torch.optim.Adam(nn.ModuleList(modules).parameters(), lr=1e-5, fused=True)

    def step():
        optimiser.zero_grad()
        loss().backward()
        optimiser.step()

    return seconds(60, step)


def windows(count):
    columns = dict(context=2, series=8, decoder=6, anchor=3, componentsTarget=3, classTarget=3, componentsWeight=1, sentimentTarget=1, sentimentWeight=1)
    return torch.randn(count, 40, 128), {"hiddenTexts": torch.zeros(count, 40, 40), **{name: torch.rand(count, 40, n) for name, n in columns.items()}}


def encoder():
    model, head = BertModel.from_pretrained(tiny, add_pooling_layer=False).eval(), nn.Linear(128, 390)
    tokens = torch.randint(5000, (16, 128))
    return training_step([model, head], lambda: head(model(tokens)[0][:, 0]).square().mean())


def layers():
    model, batch = Narrater(40), windows(16)
    return training_step([model], lambda: model.loss(*batch))


@torch.inference_mode()
def candidates():
    model, batch = Narrater(40).eval(), windows(50)
    return seconds(3, lambda: [model(*batch) for _ in range(40)])


def embedding(folder):
    from sentence_transformers import SentenceTransformer

    model, articles = SentenceTransformer(folder, device="cpu"), json.load(open(texts))
    model.max_seq_length = 128
    return seconds(5, lambda: model.encode(articles))


WORK = dict(encoder=encoder, layers=layers, candidates=candidates, minilm=lambda: embedding(mini), tiny=lambda: embedding(tiny))
print(json.dumps({work: WORK[work]()}))
