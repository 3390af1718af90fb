"""Progress bars, on a terminal."""

import sys
from contextlib import ExitStack

import click

_LABEL_WIDTH = 26
_STEPS = 100


class Bars(ExitStack):
    """One for each stage."""

    _stage, _done = "", 0

    def show(self, stage: str, done: int, total: int, is_counted: bool = False) -> None:
        if stage != self._stage or done < self._done:
            self.close()
            bar = click.progressbar(
                length=total,
                label=stage.ljust(_LABEL_WIDTH),
                file=sys.stderr,
                hidden=not sys.stderr.isatty(),
                show_pos=is_counted,
                width=24,
            )
            self._update = self.enter_context(bar).update
            self._stage, self._done = stage, 0
        self._update(done - self._done)
        self._done = done

    def show_share(self, stage: str, share: float) -> None:
        self.show(stage, round(share * _STEPS), _STEPS)
