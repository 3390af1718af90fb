"""These run the real model, which the first run downloads."""

import os
import subprocess
import sys

import pytest
from huggingface_hub import hf_hub_download

from inkref.meaning.model import DEFAULT_MODEL
from inkref.playtest.clover.meaning import DEFAULT_CLOSENESS, close_pairs
from inkref.problems import InputError

WORDS = ["Sofa", "Volcano", "Grandfather clock", "Couch", "Pickle"]


def test_synonyms_are_found_with_a_model_from_the_hub_or_a_folder(embedding_model):
    for model in (DEFAULT_MODEL, str(embedding_model)):
        [pair] = close_pairs(WORDS, model, DEFAULT_CLOSENESS)
        assert pair[:2] == ("Sofa", "Couch")


def test_a_folder_without_a_model_is_refused(write):
    write("model/tokenizer.json", "{}")
    with pytest.raises(InputError, match="not an embedding model"):
        close_pairs(WORDS, "model", DEFAULT_CLOSENESS)
    with pytest.raises(InputError, match="no such folder"):
        close_pairs(WORDS, "./gone", DEFAULT_CLOSENESS)


def test_a_failed_download_gets_a_remedy(monkeypatch):
    def offline(*_, **__):
        raise ConnectionError

    monkeypatch.setattr("inkref.meaning.embeddings.hf_hub_download", offline)
    with pytest.raises(InputError, match="cannot download"):
        close_pairs(WORDS, DEFAULT_MODEL, DEFAULT_CLOSENESS)


def test_the_default_model_is_asked_for_by_its_commit(monkeypatch, embedding_model):
    asked = []

    def download(model, file, revision, **_):
        asked.append(revision)
        return hf_hub_download(model, file, revision=revision)

    monkeypatch.setattr("inkref.meaning.embeddings.hf_hub_download", download)
    close_pairs(WORDS, DEFAULT_MODEL, DEFAULT_CLOSENESS)
    assert asked == ["751bff37182d3f1213fa05d7196b954e230abad9"] * 2


def test_without_the_extra_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(InputError) as refused:
        close_pairs(WORDS, DEFAULT_MODEL, DEFAULT_CLOSENESS)
    assert 'pip install ".[meaning]"' in str(refused.value)


def test_the_runtime_keeps_no_id_to_report_under(embedding_model, tmp_path):
    call = f"close_pairs(['Sun'], {str(embedding_model)!r}, 1)"
    script = f"from {close_pairs.__module__} import close_pairs; {call}"
    home = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path), "ORT_DISABLE_TELEMETRY": "0"}
    subprocess.run([sys.executable, "-c", script], env=os.environ | home, check=True)
    assert list(tmp_path.rglob("*onnxruntime*")) == []
