"""The transducer's loss, through Parakeet's frozen predictor and joint."""

import torch
from torch import Tensor
from torch.nn import functional

BLANK, DURATIONS, WIDTH = 8192, 5, 640
RIVALS = 700
"""A batch's tokens compete with so many of the likeliest others. The rest have almost no probability, and cost time."""
NEVER = -1e4


class Loss:
    def __init__(self, published: dict[str, Tensor]) -> None:
        self._w = {name: tensor.clone() for name, tensor in published.items() if name.startswith(("decoder", "joint"))}
        self._lstm = torch.nn.LSTM(WIDTH, WIDTH, 2, batch_first=True).requires_grad_(False)
        self._lstm.load_state_dict({name.split(".")[-1]: w for name, w in self._w.items() if ".lstm." in name})
        self._head, self._bias = self._w["joint.head.weight"].bfloat16(), self._w["joint.head.bias"]

    def of(self, frames: Tensor, texts: list[list[int]]) -> Tensor:
        """Minus the logarithm of the chance of each window's tokens, over all alignments, summed over the windows."""
        longest = max(map(len, texts))
        written = torch.tensor([[BLANK, *tokens, *[BLANK] * (longest + 1 - len(tokens))] for tokens in texts])
        expected = self._lstm(self._w["decoder.embedding.weight"][written[:, :-1]])[0]
        projector = (self._w[f"decoder.decoder_projector.{part}"] for part in ("weight", "bias"))
        expected = functional.linear(expected, *projector)
        columns = self._columns(frames, expected, written, texts)
        head, bias = self._head[columns], self._bias[columns]
        blanks, tokens = [], []
        for row, prediction, text, places in zip(
            frames, expected, texts, torch.searchsorted(columns, written), strict=True
        ):
            count = len(text) + 1
            logits = functional.linear((row[:, None] + prediction[:count]).relu().bfloat16(), head) + bias
            chances, moves = logits[..., :-DURATIONS].log_softmax(-1), logits[..., -DURATIONS:].log_softmax(-1)
            own = chances[:, torch.arange(count), places[1 : count + 1]]
            blanks.append(functional.pad(chances[..., -1:] + moves, (0, 0, 0, longest + 1 - count)))
            tokens.append(functional.pad(own[..., None] + moves, (0, 0, 0, longest + 1 - count)))
        arrived = _forward(torch.stack(blanks, 1), torch.stack(tokens, 1)[:, :, :-1])
        return -arrived[torch.arange(len(texts)), [len(text) for text in texts]].sum()

    @torch.no_grad()  # type: ignore[untyped-decorator]
    def _columns(self, frames: Tensor, expected: Tensor, written: Tensor, texts: list[list[int]]) -> Tensor:
        """Sorted, so that the blank and then the durations come last."""
        lengths = torch.tensor([len(text) + 1 for text in texts])
        places = (torch.rand(frames.shape[:2]) * lengths[:, None]).long()
        sums = torch.cat([frames + expected[:, :1], frames + expected[torch.arange(len(texts))[:, None], places]])
        logits = functional.linear(sums.relu().bfloat16(), self._head) + self._bias
        likeliest = logits[..., :BLANK].softmax(-1).sum((0, 1)).topk(RIVALS).indices
        columns: Tensor = torch.cat([likeliest, written.ravel(), BLANK + torch.arange(DURATIONS + 1)]).unique()
        return columns


def _forward(blanks: Tensor, tokens: Tensor) -> Tensor:
    """Both are frames by windows by tokens written by durations. Gives the log chances at the windows' end."""
    count, windows, places, _ = blanks.shape
    by_blank = [frame.unbind(-1) for frame in blanks.unbind()]
    by_token = [frame.unbind(-1) for frame in tokens.unbind()]
    arrived = functional.pad(torch.zeros(windows, 1), (0, places - 1), value=NEVER)
    reached: list[Tensor] = []
    for frame in range(1, count + 1):
        staying = functional.pad(by_token[frame - 1][0].cumsum(1), (1, 0))
        reached.append(staying + (arrived - staying).logcumsumexp(1))
        ways = []
        for move in range(1, min(frame, DURATIONS - 1) + 1):
            source = frame - move
            ways.append(reached[source] + by_blank[source][move])
            ways.append(functional.pad(reached[source][:, :-1] + by_token[source][move], (1, 0), value=NEVER))
        arrived = torch.stack(ways).logsumexp(0)
    return arrived
