import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pypdfium2

from inkref.layout.boxes import Face
from inkref.render.raster import rasterise


def test_no_two_threads_are_in_pdfium_at_once(monkeypatch):
    render, inside, most = pypdfium2.PdfPage.render, set(), []

    def slowly(page):
        inside.add(threading.get_ident())
        time.sleep(0.005)
        most.append(len(inside))
        inside.remove(threading.get_ident())
        return render(page)

    monkeypatch.setattr(pypdfium2.PdfPage, "render", slowly)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: list(rasterise([Face(9, 9, ())] * 3, (9, 9))), range(8)))
    assert most == [1] * 24
