"""Runs a small ONNX sentence-embedding model, from the model hub or from a folder."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer
from tqdm import tqdm

from inkref.meaning.model import Progress
from inkref.problems import Spot, quoted, refusal

Vectors = NDArray[numpy.float32]

_TOKENIZER = "tokenizer.json"
_NETWORK = "onnx/model.onnx"
_BATCH = 256
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")
_WORD_OR_MARK = re.compile(r"\w+|\S")
_A_FOLDER = f"a folder that holds {_TOKENIZER} and model.onnx"
_NAME_A_FOLDER = f"Give --model {_A_FOLDER}."


class Embedder:
    def __init__(self, model: str, revision: str | None, progress: Progress) -> None:
        tokenizer, network = _model_files(model, revision, progress)
        options = onnxruntime.SessionOptions()
        # Idle threads would spin, and take the processor from the table's players.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
            self._session = onnxruntime.InferenceSession(str(network), options)
            self.vectors(["trial"])
        except Exception:  # Neither library has a narrower class for a file it cannot use.
            message = "this is not an embedding model that inkref can run"
            raise refusal("model-unusable", message, Spot(model), _NAME_A_FOLDER) from None

    def vectors(self, words: Sequence[str]) -> Vectors:
        """A row of length 1 for each word."""
        tokens = [self._tokenizer.encode(word, padding=None).ids for word in words]
        # Words with equally many tokens run together, and so need no padding.
        by_length = defaultdict(list)
        for index, ids in enumerate(tokens):
            by_length[len(ids)].append(index)
        rows: dict[int, Vectors] = {}
        for indexes in by_length.values():
            for start in range(0, len(indexes), _BATCH):
                batch = indexes[start : start + _BATCH]
                rows.update(zip(batch, self._run([tokens[index] for index in batch]), strict=True))
        return numpy.stack([rows[index] for index in range(len(words))])

    def is_broken_up(self, text: str) -> bool:
        """Whether one of its words is so rare that the model reads it in pieces."""
        tokens = self._tokenizer.encode(text, add_special_tokens=False, padding=None).ids
        return len(tokens) > len(_WORD_OR_MARK.findall(text))

    def _run(self, tokens: list[list[int]]) -> Vectors:
        ids = numpy.array(tokens, dtype=numpy.int64)
        offered = {
            "input_ids": ids,
            "attention_mask": numpy.ones_like(ids),
            "token_type_ids": numpy.zeros_like(ids),
        }
        inputs = {wanted.name: offered[wanted.name] for wanted in self._session.get_inputs()}
        means: Vectors = self._session.run(None, inputs)[0].mean(axis=1)
        return unit(means)


def unit(vectors: Vectors) -> Vectors:
    """Each row, at length 1."""
    lengths: Vectors = numpy.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors / lengths


def _model_files(model: str, revision: str | None, progress: Progress) -> tuple[Path, Path]:
    folder = Path(model)
    if folder.is_dir():
        nested = folder / _NETWORK
        return folder / _TOKENIZER, nested if nested.is_file() else folder / nested.name
    if not _HUB_NAME.fullmatch(model):
        raise refusal("folder-missing", "there is no such folder", Spot(model), _NAME_A_FOLDER)

    class Watched(tqdm):  # type: ignore[misc]
        """The hub tells of its progress only through a bar of this class, which stays hidden."""

        def __init__(self, **settings: Any) -> None:
            super().__init__(**settings | {"disable": True})

        def update(self, more: float = 1) -> None:
            self.n += more
            progress("Fetching the model", min(self.n / self.total, 1) if self.total else 0)

    try:
        tokenizer, network = (
            Path(hf_hub_download(model, file, revision=revision, tqdm_class=Watched))
            for file in (_TOKENIZER, _NETWORK)
        )
        return tokenizer, network
    except Exception:  # The hub's errors depend on its version and on its HTTP library.
        remedy = f"Check the name and the internet connection, or give --model {_A_FOLDER}."
        raise refusal(
            "model-unreachable", f"cannot download the model {quoted(model)}", remedy=remedy
        ) from None
