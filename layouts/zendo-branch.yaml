# A strip that joins a socket to a plug, where the cards of a wide tree cannot touch. Its end folds
# up as a handle. It is as wide as two glue cards, so that it shares their cuts.
format: 1
width: 60
height: 10
copies: 12

values:
  bar: min(3.6, height * 0.6)       # a camera looks for a bar of this thickness
  tab: 6

front:
  - {rect: [0, 0, width, height], fill: parchment}
  - {rect: [1.2, (height - bar) / 2, width - 2.4, bar], radius: bar / 2, fill: night}
  - {line: [[width - tab, 0], [width - tab, height]], stroke: muted, weight: 0.2, dash: [1, 1]}
  - use: edge

back:
  - {rect: [0, 0, width, height], fill: parchment}
  - {rect: [1.2, (height - bar) / 2, width - 2.4, bar], radius: bar / 2, fill: night}
  - use: edge
