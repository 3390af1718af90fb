"""Which model to use, and how to get it. This can be imported without the `meaning` extra."""

import os
from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING

from inkref.problems import refusal

if TYPE_CHECKING:
    from inkref.meaning.embeddings import Embedder

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
PINNED_REVISIONS = {DEFAULT_MODEL: "751bff37182d3f1213fa05d7196b954e230abad9"}
"""So that a change on the hub changes no report."""
_EXTRA = ("huggingface_hub", "numpy", "onnxruntime", "tokenizers")

Progress = Callable[[str, float], None]
"""Is told what is being done, and how much of that is done, from 0 to 1."""


def unwatched(step: str, share: float) -> None:
    """The progress of work that nobody watches."""


def check_extra() -> None:
    if not all(map(find_spec, _EXTRA)):
        remedy = 'In the inkref folder, run: pip install ".[meaning]"'
        raise refusal("extra-missing", "word meanings need the “meaning” extra", remedy=remedy)


def load_embedder(model: str = DEFAULT_MODEL, progress: Progress = unwatched) -> "Embedder":
    """A model on the hub is downloaded at its first use."""
    check_extra()
    # From the moment of its import, ONNX Runtime would report to Microsoft under a lasting id.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from inkref.meaning.embeddings import Embedder

    return Embedder(model, PINNED_REVISIONS.get(model), progress)
