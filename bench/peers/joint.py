"""The paper's joint recipe in PyTorch, until its validation loss is as low as a target."""
import json
import sys
import time

import torch
from narrater import Narrater
from safetensors.torch import load_file
from transformers import BertModel, logging

logging.set_verbosity_error()
logging.disable_progress_bar()
folder, data, target = sys.argv[1], load_file(sys.argv[2]), float(sys.argv[3])
EPOCHS, RATE, VALIDATE_EVERY = 10, 0.0005, 20

tokens = data.pop("tokens").long()
held, training = ([{name[len(part) + 1 :]: values[i] for name, values in data.items() if name.startswith(part)} for i in range(len(data[f"{part}/texts"]))] for part in ("held", "training"))
_, window, series = training[0]["series"].shape
encoder, model = BertModel.from_pretrained(folder, add_pooling_layer=False).eval(), Narrater(window, series)
optimiser = torch.optim.Adam([{"params": encoder.parameters(), "lr": RATE / 5}, {"params": model.parameters(), "lr": RATE}], fused=True)
schedule = torch.optim.lr_scheduler.StepLR(optimiser, 2 * len(training), 0.5)


def read(ids):
    return encoder(ids, attention_mask=ids > 0)[0][:, 0]


@torch.inference_mode()
def validate():
    model.eval()
    vectors = read(tokens)
    loss = sum(model.loss(vectors[batch["texts"][..., 0].long()], batch) for batch in held) / len(held)
    model.train()
    return loss.item()


# Only the steps are timed.
seconds, step, best = 0, 0, float("inf")
while best > target and step < EPOCHS * len(training):
    started, batch = time.perf_counter(), training[step % len(training)]
    optimiser.zero_grad()
    model.loss(read(tokens[batch["texts"].flatten().long()]).unflatten(0, (-1, window)), batch).backward()
    optimiser.step()
    schedule.step()
    seconds, step = seconds + time.perf_counter() - started, step + 1
    if step % VALIDATE_EVERY == 0:
        best = min(best, validate())
        print(f"step {step}: {best:.4f} after {seconds:.0f} s", file=sys.stderr)
print(json.dumps({"seconds": seconds, "loss": best}))
