"""The texts of a kit: its opening page, its rulebook, and the rulings that the referee cites."""

from dataclasses import dataclass, replace

from inkref.files.folders import Folder
from inkref.files.nodes import Keys, Node
from inkref.problems import Problems

MAX_BLOCKS = 500

_FILE_KEYS = Keys("a rulebook", "title tagline opening rules", "format aid facts")
_BLOCK_KEYS = Keys(
    "a rulebook’s block",
    optional="heading text steps points table rulings page first-game house-rules wide "
    "tree trees plays forbids round rounds example clover figure",
)
_RULINGS_KEYS = Keys("rulings.yaml", "clover zendo", "format")


@dataclass(frozen=True)
class Block:
    kind: str
    body: Node
    is_wide: bool = False
    """It runs across both columns."""


@dataclass(frozen=True)
class Rulebook:
    title: Node
    tagline: Node
    opening: list[Block]
    rules: list[Block]
    aid: list[Node]
    facts: list[Node]
    """For the cover: players, age and playing time."""


def load_rulebook(game: str, content: Folder, problems: Problems) -> Rulebook:
    keys = content.read(f"{game}-rulebook", problems).fields(_FILE_KEYS, problems)
    opening, rules = (_blocks(keys[key], content, problems) for key in ("opening", "rules"))
    aid, facts = (keys[key].items(20) if key in keys else [] for key in ("aid", "facts"))
    return Rulebook(keys["title"], keys["tagline"], opening, rules, aid, facts)


def load_rulings(game: str, content: Folder, problems: Problems) -> dict[str, Node]:
    """Each ruling's text, by its name."""
    return content.read("rulings", problems).fields(_RULINGS_KEYS, problems)[game].entries()


def _blocks(blocks: Node, content: Folder, problems: Problems) -> list[Block]:
    found = []
    for node in blocks.items(MAX_BLOCKS):
        with problems.collecting():
            keys = (
                {"text": node}
                if isinstance(node.value, str)
                else node.fields(_BLOCK_KEYS, problems)
            )
            for kind, body in keys.items():
                if kind == "rulings":
                    game = body.choice(_RULINGS_KEYS.required, "a game")
                    rulings = list(load_rulings(game, content, problems).values())
                    found.append(Block("points", Node(rulings, body.spot)))
                elif kind == "wide":
                    inner = _blocks(body, content, problems)
                    found += (replace(block, is_wide=True) for block in inner)
                else:
                    found.append(Block(kind, body))
    return found
