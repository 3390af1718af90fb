"""The kits that can be printed."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name

from inkref.kits.kit import Kit

_HOMES = {"clover": "inkref.kits.clover:CLOVER_KIT", "zendo": "inkref.kits.zendo:ZENDO_KIT"}


class _Catalogue(Mapping[str, Kit]):
    """A game is imported when its kit is asked for, so printing one does not wait for the other."""

    def __getitem__(self, name: str) -> Kit:
        kit: Kit = resolve_name(_HOMES[name])
        return kit

    def __iter__(self) -> Iterator[str]:
        return iter(_HOMES)

    def __len__(self) -> int:
        return len(_HOMES)


KITS: Mapping[str, Kit] = _Catalogue()
