"""The one state machine, whether the cards are real or the referee holds them."""

from dataclasses import replace

from inkref.clover.actions import (
    Action,
    Amend,
    Flag,
    Guess,
    Join,
    Leave,
    NextBoard,
    Place,
    Recall,
    Reopen,
    Rescore,
    Score,
    Turn,
    Write,
)
from inkref.clover.cards import CARDS, cards_right, outer_words
from inkref.clover.consistency import check_game
from inkref.clover.deal import drawn_by_lot, with_new_board, with_pile_refilled
from inkref.clover.spelling import folded
from inkref.clover.state import FLAG_REASONS, Board, FlaggedKeyword, GameState, Puzzle
from inkref.players import FEWEST_PLAYERS, check_name, check_names
from inkref.problems import InputError, Problems, counted, not_a_choice, quoted, refusal


def apply(game: GameState, action: Action) -> GameState:
    """Take the action. A wrong move raises InputError, which says what was expected."""
    match action, game.dealt_here:
        case Write(), False:
            return _write_with_keywords(game, action)
        case Score(), False:
            board = game.boards[action.seat]
            return _checked(game, action.seat, replace(board, right=(*board.right, action.right)))
        case Rescore(), False:
            return _rescore(game, action)
        case Recall(), False:
            return _recall(game, action)
        case Write(), True:
            return _write_clues(game, action)
        case Reopen(), True:
            board = _unshown_board(game, action.seat)
            return game.with_board(action.seat, replace(board, written=False))
        case Flag(), True:
            return _flag(game, action)
        case NextBoard(), True:
            return _next_board(game)
        case Place(), True:
            return _place(game, action)
        case Turn(), True:
            return _turn(game, action)
        case Guess(), True:
            return _guess(game, action)
        case Join(), _:
            return _join(game, action)
        case Amend(), _:
            return _amend(game, action)
        case Leave(), _:
            return _leave(game, action.seat)
    cards = "the referee’s cards" if game.dealt_here else "real cards"
    raise _wrong_move(game, f"that is no move in a game with {cards}")


def expected(game: GameState) -> str:
    """What the game waits for. It gives away nothing that the table cannot see."""
    if (spectator := game.next_spectator) is None:
        return "nothing more"
    if not game.dealt_here:
        left = sum(not board.is_finished for board in game.counted_boards)
        return f"{counted(left, 'board')} to score"
    if puzzle := game.open_puzzle:
        return f"the team to solve {game.names[puzzle.spectator]}’s board"
    if game.still_to_write:
        return f"{', '.join(game.names[seat] for seat in game.still_to_write)} to write clues"
    return f"the team to start on {game.names[spectator]}’s board"


def _write_with_keywords(game: GameState, write: Write) -> GameState:
    board = game.boards[write.seat]
    attempts = board.attempts if write.solution == board.solution else ()
    if write.keep_attempts and board.attempts:
        respelt = dict(zip(map(folded, board.solution), write.solution, strict=False))
        attempts = tuple(tuple(respelt.get(folded(w), w) for w in one) for one in board.attempts)
    written = bool(write.solution or write.clues)
    board = replace(board, solution=write.solution, clues=write.clues, attempts=attempts)
    return _checked(game, write.seat, replace(board, written=written))


def _rescore(game: GameState, rescore: Rescore) -> GameState:
    board = game.boards[rescore.seat]
    fits = [old == new for old, new in zip(board.counts, rescore.right, strict=False)]
    attempts = board.attempts[: [*fits, False].index(False)]
    return _checked(game, rescore.seat, replace(board, right=rescore.right, attempts=attempts))


def _recall(game: GameState, recall: Recall) -> GameState:
    board = replace(game.boards[recall.seat], attempts=recall.attempts).with_attempts_respelt()
    if not game.boards[recall.seat].is_finished:  # The checks would tell which words are right.
        raise refusal(
            "move-invalid", f"{board.spectator}’s board is not scored yet", remedy="Score it first."
        )
    _checked(game, recall.seat, replace(board, right=()))
    if board.counts != board.right:
        laid, scored = (" and then ".join(map(str, n)) for n in (board.counts, board.right))
        message = f"these attempts have {laid} cards right, but the board was scored {scored}"
        raise refusal(
            "record-inconsistent", message, remedy="Change both words of each card that was wrong."
        )
    return _checked(game, recall.seat, board)


def _write_clues(game: GameState, write: Write) -> GameState:
    board = _unshown_board(game, write.seat)
    if len(write.clues) != CARDS or not all(clue.strip() for clue in write.clues):
        raise refusal("move-invalid", "a board needs four clues", remedy="Write one for each pair.")
    game = replace(game, with_bots=game.with_bots or board.bot)
    return game.with_board(write.seat, replace(board, clues=write.clues, written=True))


def _flag(game: GameState, flag: Flag) -> GameState:
    """When the pile has run out, the flag is noted and the card stays."""
    board = _unshown_board(game, flag.seat)
    if flag.reason not in FLAG_REASONS:
        raise not_a_choice("flag-invalid", flag.reason, "a reason to flag a keyword", FLAG_REASONS)
    space = next((at for at, card in enumerate(board.cards) if flag.keyword in card), None)
    if space is None:
        raise refusal("flag-invalid", f"{quoted(flag.keyword)} is not on {board.spectator}’s board")
    others = (old for old in game.flags if old.keyword != flag.keyword)
    game = replace(
        game, flags=(*others, FlaggedKeyword(flag.keyword, flag.reason, board.spectator))
    )
    game = with_pile_refilled(game, 1)
    if not game.pile:
        return game
    cards = (*board.cards[:space], game.pile[0], *board.cards[space + 1 :])
    its_sides = space, (space - 1) % CARDS
    clues = tuple("" if side in its_sides else clue for side, clue in enumerate(board.clues))
    board = replace(board, cards=cards, solution=outer_words(cards), clues=clues, written=False)
    return replace(game, pile=game.pile[1:]).with_board(flag.seat, board)


def _unshown_board(game: GameState, seat: int) -> Board:
    board = game.boards[seat]
    if board.away:
        raise _wrong_move(game, f"{board.spectator} has left the game")
    if board.attempts or (game.puzzle and game.puzzle.spectator == seat):
        raise _wrong_move(game, f"the team has already seen {board.spectator}’s clues")
    return board


def _next_board(game: GameState) -> GameState:
    if game.open_puzzle or game.still_to_write or (seat := game.next_spectator) is None:
        raise _wrong_move(game, "no board is ready to be solved")
    board = game.boards[seat]
    return replace(game, puzzle=Puzzle(seat, drawn_by_lot(board.cards + board.decoys, game.id)))


def _place(game: GameState, place: Place) -> GameState:
    """A card that lay on the space goes to where the moved one was."""
    puzzle = _puzzle_with_free_card(game, place.seat, place.card)
    if place.space not in (None, *range(CARDS)):
        raise _wrong_move(game, "a board has four spaces")
    if place.space is not None and puzzle.kept[place.space]:
        raise refusal(
            "move-invalid",
            "the card on that space is right, and stays",
            remedy="Choose another space.",
        )
    ousted = None if place.space is None else puzzle.spaces[place.space]
    spaces = tuple(
        place.card if space == place.space else ousted if card == place.card else card
        for space, card in enumerate(puzzle.spaces)
    )
    return replace(game, puzzle=replace(puzzle, spaces=spaces))


def _turn(game: GameState, turn: Turn) -> GameState:
    puzzle = _puzzle_with_free_card(game, turn.seat, turn.card)
    cards = list(puzzle.cards)
    cards[turn.card] = cards[turn.card].turned(turn.quarters)
    return replace(game, puzzle=replace(puzzle, cards=tuple(cards)))


def _guess(game: GameState, guess: Guess) -> GameState:
    """Wrong cards come off after the first attempt. After the second they stay, to be seen."""
    puzzle = _puzzle_for(game, guess.seat)
    decider = game.left_of(puzzle.spectator)
    if guess.seat not in (None, decider) and not guess.standing_in:
        raise _wrong_move(game, f"{game.names[decider]} has the last word on this board")
    if None in puzzle.spaces:
        raise _wrong_move(game, "a space is still empty")
    attempt = puzzle.outer_words
    board = game.boards[puzzle.spectator]
    board = replace(board, attempts=(*board.attempts, attempt))
    kept = tuple(cards_right(board.solution, attempt))
    spaces = tuple(
        card if is_right or board.is_finished else None
        for card, is_right in zip(puzzle.spaces, kept, strict=True)
    )
    game = replace(game, puzzle=replace(puzzle, spaces=spaces, kept=kept))
    return game.with_board(puzzle.spectator, replace(board, right=board.counts))


def _puzzle_for(game: GameState, seat: int | None) -> Puzzle:
    if (puzzle := game.open_puzzle) is None:
        raise _wrong_move(game, "no board is being solved")
    if seat == puzzle.spectator:
        raise _wrong_move(game, "the spectator only watches")
    if seat is not None and game.boards[seat].away:
        raise _wrong_move(game, f"{game.names[seat]} has left the game")
    return puzzle


def _puzzle_with_free_card(game: GameState, seat: int | None, card: int) -> Puzzle:
    puzzle = _puzzle_for(game, seat)
    if card not in range(len(puzzle.cards)):
        raise _wrong_move(game, "this board has no such card")
    if card in puzzle.spaces and puzzle.kept[puzzle.spaces.index(card)]:
        raise _wrong_move(game, "that card is right, and stays")
    return puzzle


def _join(game: GameState, join: Join) -> GameState:
    """Someone who left comes back to the board that they had, unless it was dealt again."""
    _require_between_boards(game)
    check_names([*(game.names[seat] for seat in game.present), join.name])
    if join.bot and not game.dealt_here:
        raise refusal("move-invalid", "a bot cannot hold real cards", remedy="Play on screen.")
    for seat, board in enumerate(game.boards):
        if board.spectator.casefold() == join.name.casefold() and board.bot == join.bot:
            return with_new_board(game, replace(board, away=False), seat)
    check_name(join.name, game.names)
    return with_new_board(game, Board(join.name, bot=join.bot), len(game.boards))


def _leave(game: GameState, seat: int) -> GameState:
    _require_between_boards(game)
    if seat not in game.present:
        raise _wrong_move(game, f"{game.names[seat]} has left the game")
    if len(game.present) == FEWEST_PLAYERS:
        remedy = "Let someone else join first, or put the game away."
        raise refusal("players-count", f"a game needs {FEWEST_PLAYERS} players", remedy=remedy)
    return game.with_board(seat, replace(game.boards[seat], away=True))


def _amend(game: GameState, amend: Amend) -> GameState:
    if len(amend.names) != len(game.boards):
        raise refusal("player-name", "each player needs a name", remedy="Give one for each.")
    if game.dealt_here and amend.decoys != game.decoys:
        raise refusal(
            "move-invalid",
            "the decoys are dealt already",
            remedy="Start a new game to change them.",
        )
    for seat, name in enumerate(amend.names):
        check_name(name, amend.names[:seat])
    new_name = dict(zip(game.names, amend.names, strict=True))
    boards = tuple(replace(board, spectator=new_name[board.spectator]) for board in game.boards)
    flags = tuple(flag._replace(by=new_name[flag.by]) for flag in game.flags)
    game = replace(game, boards=boards, flags=flags, decoys=amend.decoys)
    check_game(game, Problems())
    return game


def _require_between_boards(game: GameState) -> None:
    if game.is_finished:
        raise refusal("game-over", "the game is over", remedy="Start a new one.")
    if game.open_puzzle:
        raise refusal(
            "move-invalid", "players join and leave between boards", remedy="Finish this one first."
        )


def _checked(game: GameState, seat: int, board: Board) -> GameState:
    """What is said of real cards must be something that can have happened."""
    game = game.with_board(seat, board)
    check_game(game, Problems())
    return game


def _wrong_move(game: GameState, message: str) -> InputError:
    is_over = game.next_spectator is None
    remedy = "The game is over." if is_over else f"The game is waiting for {expected(game)}."
    return refusal("move-invalid", message, remedy=remedy)
