# A clover board. "card" is the side of a keyword card, so the board follows the cards' size,
# up to "sheet_side", the largest square that the paper holds.
format: 1
width: min(2 * card + 66, sheet_side)
height: width
copies: 6

values:
  zone: width / 2 - card     # the depth of a clue zone
  slot: max(zone * 0.72 - 5.5, min(zone - 9, 15))  # and of the white slot in it
  is_shallow: min(1, max(0, 30 - zone))  # 1 where the paper leaves the leaves too little depth
  tab: min(13, card / 4)     # how far a tab reaches over the corners of two cards
  slit: min(card * 0.775, width / 4) - 6   # from the middle of a leaf
  corner: card + zone / 2 + 2
  leaf_outline: >-
    M 0 0 L -62 -62 C -66 -69 -63 -80 -54 -85.5 C -46 -90.4 -36 -91.6 -26 -91.6
    C -14 -91.6 -4 -90 0 -85.5 C 4 -90 14 -91.6 26 -91.6 C 36 -91.6 46 -90.4 54 -85.5
    C 63 -80 66 -69 62 -62 Z

front:
  - use: edge
  - at: [width / 2, height / 2]
    group:
      - {repeat: 1 - is_shallow, path: M 55 55 C 60 60 64 66 76 76, scale: width / 186, stroke: forest, weight: 5}
      - repeat: 4
        turn: 90 * index
        group:
          - {repeat: 1 - is_shallow, path: leaf_outline, scale: width / 186, fill: leaf, stroke: forest, weight: 0.9}
          - {repeat: 1 - is_shallow, path: M -59.5 -68 C -59.5 -74 -57 -79 -51.5 -82.6 M -47.5 -84.8 C -43 -86.8 -38 -87.8 -33 -88.2, scale: width / 186, stroke: sprout, weight: 1.2}
          - {repeat: is_shallow, rect: [-card * 0.82 - 5, 1.2 - width / 2, card * 1.64 + 10, zone + 14], radius: 13, fill: leaf, stroke: forest, weight: 0.9}
          - {rect: [-card * 0.82, -card - 5.5 - slot, card * 1.64, slot], radius: 9, fill: paper, stroke: forest, weight: 0.4}
          - {line: [[-card * 0.68, -card - 9], [card * 0.68, -card - 9]], stroke: sprout, weight: 0.35, dash: [0.1, 1.4]}
          # Two points, one at each keyword of the pair.
          - repeat: 2
            at: [card * (index - 0.5), -card - 5.9]
            line: [[-4.5, 0], [4.5, 0], [0, 4.6]]
            fill: paper
          - repeat: 2
            at: [card * (index - 0.5), -card - 5.5]
            path: M -4.1 0 L 0 4.2 L 4.1 0
            stroke: forest
            weight: 0.4
      - repeat: 4
        turn: 90 * index
        group:
          - {rect: [-card, -card, card, card], fill: mint, stroke: forest, weight: 0.4}
          - {use: clover, at: [-card / 2, -card / 2], turn: 45, scale: card / 50, with: {dark: sprout, light: mint}}
      - at: [corner, corner]
        scale: zone / 33
        group:
          - {circle: [0, 0, 10.5], fill: paper, stroke: forest, weight: 0.9}
          - {text: SCORE, box: [-7, -8.2, 14, 3], font: title, size: 7, min-size: 4, colour: forest}
      - {use: ladybird, at: [-corner, -corner], turn: 135, scale: zone / 52}
      - {use: clover-on-stem, at: [corner + 1, -corner - 2], turn: 75, scale: zone / 55, with: {dark: leaf, light: sprout}}
      - {use: clover-on-stem, at: [-corner - 2, corner + 1], turn: -70, scale: zone / 55, with: {dark: leaf, light: sprout}}

  - if: to_cut
    at: [width / 2, height / 2]
    group:
      - repeat: 4
        turn: 90 * index
        group:
          # Cut along its point, each tab holds two cards. Every card is then held at opposite corners.
          - {line: [[-tab, -card], [0, tab - card], [tab, -card]], fill: sprout}
          - {line: [[-tab - 0.5, -card - 0.5], [0, tab - card], [tab + 0.5, -card - 0.5]], stroke: ink, weight: 0.45}
          - {use: scissors, at: [tab / 2 + 3.2, tab / 2 + 3.2 - card], turn: -45, scale: 0.3, with: {paint: forest}}
          # Two slits hold a clue slip. Its size is in clover-slips.yaml.
          - repeat: 2 * (1 - is_shallow)
            at: [(2 * index - 1) * slit, -card - 5.5 - slot / 2]
            line: [[0, -7.6], [0, 7.6]]
            stroke: ink
            weight: 0.3
      - repeat: 2
        turn: 180 * index
        text: Cut the four Vs, and tuck your cards’ corners under them.
        box: [tab - card, -card * 0.22, card - tab - 3, card * 0.19]
        size: 8.5
        min-size: 3
        colour: forest

  # Only the rulebook's example has clues.
  - each: clues
    at: [width / 2, height / 2]
    turn: 90 * edge
    text: "{clue}"
    box: [-card * 0.7, -card - 5 - slot, card * 1.4, slot - 3]
    font: title
    size: 30
    min-size: 8
    colour: ladybird
