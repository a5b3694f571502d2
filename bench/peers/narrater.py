"""The Narrater after its text encoder, in PyTorch."""
import torch
from torch import nn
from torch.nn import functional as F

WIDTH, HEADS = 128, 4


class Attention(nn.Module):
    def __init__(self, window, dropout):
        super().__init__()
        self.query, self.pair, self.out = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, 2 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.norm, self.drop = nn.LayerNorm(WIDTH), nn.Dropout(dropout)
        lags, heads = torch.arange(1 - window, window), torch.arange(HEADS)[:, None]
        self.distance = nn.Parameter(-((lags - heads).abs() * 6 / 3**heads).clamp(max=12) / 10)
        self.lags = torch.arange(window)[:, None] - torch.arange(window) + window - 1

    def forward(self, x, memory, hidden):
        q, k, v = (t.unflatten(-1, (HEADS, -1)).transpose(1, 2) for t in (self.query(x), *self.pair(memory).chunk(2, -1)))
        context = F.scaled_dot_product_attention(q, k, v, 10 * self.distance[None, :, self.lags] - 1e9 * hidden)
        return self.norm(x + self.drop(self.out(context.transpose(1, 2).flatten(2))))


class Block(nn.Module):
    def __init__(self, window, dropout):
        super().__init__()
        self.attention, self.norm = Attention(window, dropout), nn.LayerNorm(WIDTH)
        self.feed = nn.Sequential(nn.Linear(WIDTH, 2 * WIDTH), nn.GELU(), nn.Linear(2 * WIDTH, WIDTH), nn.Dropout(dropout))
        angles = torch.arange(window)[:, None] / 10_000 ** (torch.arange(0, WIDTH, 2) / WIDTH)
        self.waves = torch.stack([angles.sin(), angles.cos()], -1).flatten(1)

    def forward(self, x, future):
        x = x + self.waves
        x = self.attention(x, x, future)
        return self.norm(x + self.feed(x))


class Narrater(nn.Module):
    def __init__(self, window, series=8, dropout=0.03):
        super().__init__()
        self.context, self.series, self.decoder, self.heads = (nn.Linear(*shape) for shape in [(2, WIDTH), (series, WIDTH), (6, WIDTH), (WIDTH, 7)])
        self.blocks = nn.ModuleList(Block(window, dropout) for _ in range(3))
        self.read_series, self.read_texts = Attention(window, dropout), Attention(window, dropout)
        self.future = torch.ones(window, window).triu(1)
        for layer in self.modules():
            if isinstance(layer, nn.Linear):
                nn.init.xavier_uniform_(layer.weight, gain=float(layer is not self.heads))
                nn.init.zeros_(layer.bias)

    def forward(self, vectors, batch):
        embedded = [vectors * batch["context"][..., :1] + self.context(batch["context"]), self.series(batch["series"]), self.decoder(batch["decoder"])]
        texts, series, x = (block(value, self.future) for block, value in zip(self.blocks, embedded))
        fused = self.read_texts(self.read_series(x, series, self.future), texts, batch["hiddenTexts"][:, None])
        components, scores, sentiment = self.heads(fused).split([3, 3, 1], -1)
        return components + batch["anchor"], scores, sentiment.tanh()

    def loss(self, vectors, batch):
        """Equation 11. The targets' weights hold the mean's divisor."""
        components, scores, sentiment = self(vectors, batch)
        squares = lambda name, value: ((value - batch[f"{name}Target"]).square() * batch[f"{name}Weight"]).sum()
        entropy = -(scores.log_softmax(-1) * batch["classTarget"]).sum()
        return 0.5 * squares("components", components) + 0.25 * (squares("sentiment", sentiment) + entropy) + 1e-4 * self.heads.weight.square().sum()
