"""The yardstick: plain reportlab, with four words and a frame on each card."""

import sys
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

words = Path(sys.argv[1]).read_text().split()
canvas = Canvas(sys.argv[2], pagesize=A4)
for card in range(len(words) // 4):
    if card and card % 12 == 0:
        canvas.showPage()
    x, y = (15 + card % 3 * 60) * mm, (28 + card % 12 // 3 * 60) * mm
    canvas.rect(x, y, 60 * mm, 60 * mm)
    for edge in range(4):
        canvas.saveState()
        canvas.translate(x + 30 * mm, y + 30 * mm)
        canvas.rotate(-90 * edge)
        canvas.drawCentredString(0, 22 * mm, words[4 * card + edge])
        canvas.restoreState()
canvas.save()
