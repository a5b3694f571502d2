"""The work of bench/neural.ts in PyTorch, with fused Adam."""
import json
import statistics
import sys
import time

import torch
from torch import nn
from transformers import BertModel, logging

logging.set_verbosity_error()
logging.disable_progress_bar()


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


tiny, mini = (BertModel.from_pretrained(folder, add_pooling_layer=False).eval() for folder in sys.argv[1:3])
tokens, head = torch.randint(5000, (64, 128)), nn.Linear(128, 390)
results = {"encoder": training_step([tiny, head], lambda: head(tiny(tokens[:16])[0][:, 0]).square().mean())}

blocks = [nn.TransformerEncoderLayer(128, 4, 256, 0.03, "gelu", batch_first=True) for _ in range(3)]
crosses = [nn.MultiheadAttention(128, 4, batch_first=True) for _ in range(2)]
norms = [nn.LayerNorm(128) for _ in range(2)]
embeds, heads = [nn.Linear(8, 128), nn.Linear(6, 128)], nn.Linear(128, 7)
for block in blocks:
    block.self_attn.dropout, block.dropout.p = 0, 0
causal = nn.Transformer.generate_square_subsequent_mask(40)
vectors, series, cycle = torch.randn(16, 40, 128), torch.randn(16, 40, 8), torch.randn(16, 40, 6)


def layers_loss():
    texts, memory, x = (block(value, causal) for block, value in zip(blocks, [vectors, embeds[0](series), embeds[1](cycle)]))
    for cross, norm, keys, mask in zip(crosses, norms, [memory, texts], [causal, None]):
        x = norm(x + nn.functional.dropout(cross(x, keys, keys, attn_mask=mask, need_weights=False)[0], 0.03))
    return heads(x).square().mean()


results["layers"] = training_step([*blocks, *crosses, *norms, *embeds, heads], layers_loss)
with torch.inference_mode():
    for name, model in {"minilm": mini, "tiny": tiny}.items():
        results[name] = seconds(5, lambda: [model(batch) for batch in tokens.split(16)])
print(json.dumps(results))
