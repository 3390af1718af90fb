# Your So Clover! keywords, one to a line. Four make a card.
#
# Prefer a spreadsheet? Delete this file, and save yours here as keywords.xlsx or keywords.csv,
# with the words under the heading "keyword". All files named keywords... make one deck.
format: 1
language: en
keywords:
  - Lighthouse
  - Pancake
  - Compass
  - Tiger
  - Violin
  - Ice cream
  - Volcano
  - Ladder
  - Penguin
  - Magnet
  - Circus
  - Kite
