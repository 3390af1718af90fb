"""The public names need no type that is not among them."""

import inspect
import typing

import pytest

import inkref.clover
import inkref.zendo


def signatures(thing):
    if inspect.isfunction(thing):
        yield thing
    elif inspect.isclass(thing):
        yield thing
        for name, member in vars(thing).items():
            member = getattr(member, "__func__", None) or getattr(member, "fget", member)
            member = getattr(member, "func", member)
            if inspect.isfunction(member) and (name == "__init__" or name[0] != "_"):
                yield member


def classes_in(hint, exported):
    if hint in exported:
        return
    if inspect.isclass(hint) and hint.__module__.startswith("inkref"):
        yield hint
    for part in typing.get_args(hint):
        yield from classes_in(part, exported)


@pytest.mark.parametrize(
    "package", [inkref.clover, inkref.zendo], ids=lambda package: package.__name__
)
def test_every_type_in_a_signature_is_exported(package):
    exported = [getattr(package, name) for name in package.__all__]
    hidden = {
        f"{function.__qualname__}: {kind.__name__}"
        for thing in exported
        for function in signatures(thing)
        for name, hint in typing.get_type_hints(function).items()
        for kind in classes_in(hint, exported)
        if not name.startswith("_")
    }
    assert hidden == set()
