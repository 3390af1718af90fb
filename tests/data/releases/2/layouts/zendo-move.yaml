# One panel of a rulebook's worked round. The board is as the move leaves it, with any play that
# was refused in its frame. "rulings" has each tree's verdict on that play.
format: 1
width: page_width / 2 - 1.5
height: 48

values:
  text_x: 35
  share: (width - 6) / count

front:
  - {rect: [0, 0, width, height], radius: 3, fill: parchment}
  - {circle: [5.3, 4.5, 2.4], fill: night}
  - {text: "{number}", box: [3, 2.5, 4.6, 4], font: title, size: 9, min-size: 6, colour: paper}
  - {text: "{title}", box: [9.2, 2.2, width - 12, 4.6], font: title, size: 11, min-size: 6, align: left, colour: night}
  - {use: position, at: [3, 9], scale: 29 / 50}
  - {text: "{text}", box: [text_x, 8.2, width - text_x - 2.5, height - 29.5], size: 8.8, min-size: 6, leading: 1.18, align: left, valign: top}
  - each: rulings
    at: [text_x + (width - text_x - 2) * index / (count + 1), height - 18]
    group:
      - {use: verdict-sign, at: [1.6, 0], scale: 0.8}
      - {text: "{name}", box: [3.7, -1.7, (width - text_x - 2) / (count + 1) - 4, 3.4], font: bold, size: 7.5, min-size: 4, align: left}
  - {text: "{payments}", box: [text_x, height - 15.3, width - text_x - 2.5, 6.4], font: bold, size: 8.8, min-size: 5, leading: 1.1, align: left, colour: teal}
  - each: players
    at: [3 + share * index, height - 7.4]
    group:
      - {rect: [0, 0, share - 1.2, 5.2], radius: 2.6, fill: paper}
      - {text: "{name}", box: [2.4, 0.7, share - 14.5, 3.8], size: 8.8, min-size: 4, align: left}
      - {text: "{tokens}", box: [share - 11.6, 0.7, 5, 3.8], font: title, size: 10, min-size: 6, align: right, colour: night}
      - {use: coin, at: [share - 4, 2.6], scale: 0.2}
