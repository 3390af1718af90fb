"""One browser at one game, through Flask's test client."""

from tests.table.running import new_zendo

TREES = ("not (Red Adjacent to Blue)", "not Green", "Piece")
WORDS = ["Sun", "Sand", "Bee", "Toast", "King", "Stone", "Wind", "Rain"]
CLUES = ["Beach", "Honey", "Castle", "Storm"]


class Visitor:
    def __init__(self, app, game_id=None, is_host=True):
        self.client = app.test_client()
        self.client.environ_base["REMOTE_ADDR"] = "127.0.0.1" if is_host else "192.0.2.7"
        self.path = f"/api/games/{game_id}"
        self.id = game_id

    @classmethod
    def starting(cls, app, request):
        visitor = cls(app)
        visitor.id = visitor.post("/api/games", request)["id"]
        visitor.path = f"/api/games/{visitor.id}"
        return visitor

    @classmethod
    def with_trees_laid(cls, app, trees=TREES, **setup):
        visitor = cls.starting(app, new_zendo("ABCDEF"[: len(trees)], **setup))
        for seat, summary in enumerate(trees):
            visitor.do("summarise", seat=seat, summary=summary)
        return visitor

    @property
    def view(self):
        return self.client.get(self.path).json

    @property
    def record(self):
        return self.client.get(f"{self.path}/record").text

    @property
    def tokens(self):
        return [player["tokens"] for player in self.view["players"]]

    def post(self, path, body, status=200):
        response = self.client.post(path, json=body)
        assert response.status_code == status, response.text
        return response.json

    def do(self, deed, status=200, **fields):
        return self.post(
            self.path, {"do": deed, "version": self.view.get("version"), **fields}, status
        )

    def sit(self, seat):
        self.post(f"{self.path}/seat", {"seat": seat})
        return self

    def free(self, seat, status=200):
        return self.post(f"{self.path}/free", {"seat": seat}, status)

    def let_in(self, asker, yes=True, status=200):
        [request] = asker.view["asking"]
        self.post(f"{self.path}/let-in", {"code": request["code"], "yes": yes}, status)
        return asker

    def pass_to_the_end(self):
        while not (view := self.view)["finished"]:
            self.do("claim", seat=view["turn"])
            self.do("settle")
