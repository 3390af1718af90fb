"""Runs a small ONNX sentence-embedding model, from the model hub or from a folder."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from inkref.problems import Spot, quoted, refusal

Vectors = NDArray[numpy.float32]

_TOKENIZER = "tokenizer.json"
_NETWORK = "onnx/model.onnx"
_BATCH = 256
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")
_NAME_A_FOLDER = f"Give --model a folder that holds {_TOKENIZER} and model.onnx."


class Embedder:
    def __init__(self, model: str, revision: str | None = None) -> None:
        tokenizer, network = _model_files(model, revision)
        try:
            self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
            self._session = onnxruntime.InferenceSession(str(network))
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

    def _run(self, tokens: list[list[int]]) -> Vectors:
        ids = numpy.array(tokens, dtype=numpy.int64)
        offered = {
            "input_ids": ids,
            "attention_mask": numpy.ones_like(ids),
            "token_type_ids": numpy.zeros_like(ids),
        }
        inputs = {wanted.name: offered[wanted.name] for wanted in self._session.get_inputs()}
        means: Vectors = self._session.run(None, inputs)[0].mean(axis=1)
        means /= numpy.linalg.norm(means, axis=1, keepdims=True)
        return means


def _model_files(model: str, revision: str | None) -> tuple[Path, Path]:
    folder = Path(model)
    if folder.is_dir():
        nested = folder / _NETWORK
        return folder / _TOKENIZER, nested if nested.is_file() else folder / nested.name
    if not _HUB_NAME.fullmatch(model):
        raise refusal("folder-missing", "there is no such folder", Spot(model), _NAME_A_FOLDER)
    try:
        tokenizer = hf_hub_download(model, _TOKENIZER, revision=revision)
        return Path(tokenizer), Path(hf_hub_download(model, _NETWORK, revision=revision))
    except Exception:  # The hub's errors depend on its version and on its HTTP library.
        remedy = f"Check the name and the internet connection. Or: {_NAME_A_FOLDER}"
        raise refusal(
            "model-unreachable", f"cannot download the model {quoted(model)}", remedy=remedy
        ) from None
