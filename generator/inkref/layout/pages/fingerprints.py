"""A short name for all that a side looks like. Print logs store these, so they must not drift."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from hashlib import blake2b

from inkref.layout.boxes import Box, Face, Group, Label, Picture, Shape, Stamp, TextBlock, Transform

_SHAPED = "shaped-"
"""Marks a fingerprint as made by this scheme. One log can hold parts of both."""

_Describer = Callable[[TextBlock], str]


def fingerprint(face: Face | None) -> str:
    return _SHAPED + _face_digest(face, _shaped) if face else ""


def is_unshaped(stored: str) -> bool:
    return not stored.startswith(_SHAPED)


def unshaped_fingerprint(face: Face) -> str:
    """What release 1, which did not kern, logged for this side."""
    from inkref.layout.pages.release_1_digests import describe_unshaped

    return _face_digest(face, describe_unshaped)


def _shaped(block: TextBlock) -> str:
    described = ""
    for box in block.boxes:
        if isinstance(box, Label):
            run, x, y, size, colour = box
            described += f"{run.text!r} {x:.2f} {y:.2f} {run.font.identity} {size:.2f} {colour} "
        elif isinstance(box, Group):  # An icon.
            described += _description(box, _shaped)
    return described


def _face_digest(face: Face, describe_text: _Describer) -> str:
    return _digest(f"{face.width} {face.height} {_described(face.boxes, describe_text)}")


def _described(boxes: Iterable[Box], describe_text: _Describer) -> str:
    return " ".join([_description(box, describe_text) for box in boxes])


def _description(box: Box, describe_text: _Describer) -> str:
    match box:
        case Group():
            place = _numbers(box.transform, id(box.transform))
            place += f" {box.opacity}" * (box.opacity < 1)
            return f"({place} {_described(box.boxes, describe_text)})"
        case TextBlock():
            return describe_text(box)
        case Stamp():
            return _stamp_description(box, describe_text)
        case Picture():
            return f"{blake2b(box.data).hexdigest()} {box.frame}"
        case Shape():
            paint = f"fill={box.fill!r}, stroke={box.stroke!r}, weight={box.weight}"
            shape = f"Shape(contours={box.contours}, {paint}, dash={box.dash}, solid={box.solid})"
            return shape + " nonzero" * box.nonzero
    return repr(box)


@lru_cache(maxsize=256)
def _numbers(transform: Transform, _identity: int) -> str:
    """Kept by identity, since 0, 0.0 and -0.0 are equal but are not written alike."""
    return str(tuple(transform))


@lru_cache(maxsize=256)
def _stamp_description(stamp: Stamp, describe_text: _Describer) -> str:
    return _digest(_described(stamp.boxes, describe_text))


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()
