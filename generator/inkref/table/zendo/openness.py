"""The referee will judge a play that was not made, but not behind the other players' backs."""

from dataclasses import replace

from inkref.table.session.saved_game import SavedGame
from inkref.table.session.seating import Browser
from inkref.table.session.store import GameStore
from inkref.table.zendo.hosted import HostedZendo


def games_in_play(store: GameStore) -> list[str]:
    games = store.newest_first()
    return [saved.id for saved in games if saved.in_play and isinstance(saved.current, HostedZendo)]


def tell_players(store: GameStore, game_id: str, asker: Browser, deed: str) -> None:
    """Once for each move, and not while the table is settling the dispute that it began with."""

    def told(saved: SavedGame) -> SavedGame:
        game, seating = saved.current, saved.seating
        if not isinstance(game, HostedZendo) or game.disputing:
            return saved
        player = seating.seat_of(asker).player
        who = "Somebody" if player is None else game.names[player]
        news = f"{who} {deed} before move {len(game.moves) + 1}"
        if news in seating.news:
            return saved
        return replace(saved, seating=replace(seating, news=(*seating.news, news)))

    store.update(game_id, told)
