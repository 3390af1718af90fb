"""What a game of So Clover! starts from."""

import datetime
import secrets

from inkref.table.form import Form, Json
from inkref.table.supplies import Supplies


def clover_setup(request: Form, supplies: Supplies) -> Json:
    languages = {keyword.language for keyword in supplies.keywords}
    return {
        "names": list(request.texts("names")),
        "decoys": request.number("decoys"),
        "language": languages.pop() if len(languages) == 1 else "",
        "date": datetime.date.today().isoformat(),
        "id": f"table-{secrets.token_hex(4)}",
    }
