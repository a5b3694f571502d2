"""Writes what PyTorch and transformers compute, for tests/neural/bert.test.ts to compare with.

    python tests/reference/bert.py
"""
import json
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer, BertConfig, BertModel, BertTokenizer

HERE = Path(__file__).parent
TEXTS = [
    "Prices rose, and demand fell.",
    "Café owners' sales were weak — very weak — as orders fell 3.5%",
    "demand",
]
WORDS = "[PAD] [UNK] [CLS] [SEP] [MASK] , . price ##s rose and demand fell cafe sale were weak very as order"


def rounded(tensor):
    return [float(f"{x:.7g}") for x in tensor.flatten().tolist()]


def run(model, tokenizer):
    batch = tokenizer(TEXTS, padding=True, return_tensors="pt")
    hidden = model.eval()(**batch).last_hidden_state
    mask = batch.attention_mask.unsqueeze(-1)
    mean = (hidden * mask).sum(1) / mask.sum(1)
    ids = [tokenizer(text).input_ids for text in TEXTS]
    return hidden[:, 0], {"ids": ids, "cls": rounded(hidden[:, 0]), "mean": rounded(mean)}


torch.manual_seed(1)
folder = HERE / "small-bert"
config = BertConfig(vocab_size=20, hidden_size=8, intermediate_size=12, num_hidden_layers=2,
                    num_attention_heads=2, max_position_embeddings=32)
small = BertModel(config, add_pooling_layer=False)
for parameter in small.parameters():
    parameter.data.normal_(0, 0.5)
small.save_pretrained(folder)
(folder / "vocab.txt").write_text("\n".join(WORDS.split()) + "\n")
tokenizer = BertTokenizer.from_pretrained(folder)
cls, outputs = run(small, tokenizer)

# Three steps of Adam on a loss that reaches every weight, with the first step's gradients.
small.embeddings.word_embeddings.padding_idx = None
optimiser = torch.optim.Adam(small.parameters(), lr=0.01)
losses, gradients = [], None
for _ in range(3):
    optimiser.zero_grad()
    loss = run(small, tokenizer)[0].tanh().sum()
    loss.backward()
    gradients = gradients or {name: rounded(p.grad) for name, p in small.named_parameters()}
    losses.append(loss.item())
    optimiser.step()

hub = {}
for name in json.loads((HERE.parents[1] / "models" / "manifest.json").read_text()):
    hub[name] = run(AutoModel.from_pretrained(name), AutoTokenizer.from_pretrained(name))[1]

reference = {"texts": TEXTS, "small": {**outputs, "gradients": gradients, "losses": losses}, "hub": hub}
(HERE / "bert.json").write_text(json.dumps(reference) + "\n")
