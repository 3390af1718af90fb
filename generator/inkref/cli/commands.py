"""What all commands share: lazy loading, `--json`, and how problems end a run."""

import importlib
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import click

from inkref.problems import InputError, Note, Problem, Problems, Spot, counted
from inkref.storage import remedy_for

_MOST_PROBLEMS_SHOWN = 200
_INTERRUPTED = 130


class LazyGroup(click.Group):
    """Imports a command's module only when it runs, which keeps start-up quick."""

    def __init__(self, name: str, modules: Sequence[str], **settings: Any) -> None:
        super().__init__(name, **settings)
        self._modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self._modules, *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._modules:
            return super().get_command(ctx, cmd_name)
        # “inkref zendo check” is the function `zendo_check` in the module `cli.zendo.check`.
        words = [cmd_name] if self.name == "inkref" else [str(self.name), cmd_name]
        module = importlib.import_module(".".join(["inkref.cli", *words]))
        command: click.Command = getattr(module, "_".join(words))
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("\nStopped.", err=True)
            ctx.exit(_INTERRUPTED)


@dataclass(frozen=True)
class Answer:
    """What a command found: `text` for people, `data` for `--json`. Status 1 unless `ok`."""

    text: str = ""
    data: Mapping[str, object] = field(default_factory=dict)
    ok: bool = True
    told: Sequence[Problem] = ()
    """Problems that `text` puts in its own words, so that only `--json` lists them."""


class AnsweringCommand(click.Command):
    """Its function takes `problems` and returns an Answer. It gains the `--json` option."""

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.params.append(
            click.Option(["--json", "as_json"], is_flag=True, help="Print one JSON object.")
        )

    def refuse_later(self, ctx: click.Context, error: InputError) -> None:
        """Report a fault in an option's value as any other problem, in the JSON too."""
        ctx.meta["refusal"] = error

    def invoke(self, ctx: click.Context) -> None:
        as_json = ctx.params.pop("as_json")
        run = super().invoke

        def work(problems: Problems) -> Answer:
            if "refusal" in ctx.meta:
                raise ctx.meta["refusal"]
            ctx.params["problems"] = problems
            answer: Answer = run(ctx)
            return answer

        ctx.meta["as_json"] = as_json
        ctx.exit(0 if report(work, as_json) else 1)


def report(work: Callable[[Problems], Answer], as_json: bool) -> bool:
    """Do the work, print its problems and its answer, and say whether all went well."""
    problems = Problems()
    answer = Answer(ok=False)
    try:
        with problems.collecting():
            answer = work(problems)
    except BrokenPipeError:
        raise
    except OSError as error:
        problems.error(
            "file-unusable",
            f"cannot use this file: {error.strerror or error}",
            Spot(error.filename2 or error.filename),
            remedy_for(error),
        )
    show_problems((p for p in problems if as_json or p not in answer.told), problems.notes)
    if as_json:
        data = {**answer.data, "problems": [problem.as_json() for problem in problems]}
        if problems.notes:
            data["notes"] = [note.as_json() for note in problems.notes]
        click.echo(json.dumps(data, indent=2))
    elif answer.text:
        click.echo(answer.text)
    return answer.ok and not problems.has_errors


def show_problems(problems: Iterable[Problem], notes: Iterable[Note] = ()) -> None:
    for note in notes:
        click.echo(str(note), err=True)
    in_order = sorted(problems, key=lambda p: (p.severity, p.spot.place))
    for problem in in_order[:_MOST_PROBLEMS_SHOWN]:
        click.echo(str(problem), err=True)
    if (more := len(in_order) - _MOST_PROBLEMS_SHOWN) > 0:
        click.echo(f"…and {counted(more, 'more problem')}. --json lists them all.", err=True)
