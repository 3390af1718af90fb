# A screen that stands round three sides of a board, and is also the player aid.
# Cut its two halves apart, slot them together at the slits, and fold the wings towards you.
format: 1
width: min(248, page_height - 8 - 2 * bleed)
height: min(182, page_width - 8 - 2 * bleed)
shows: [step]
copies: 6

values:
  wing: width - 106  # each side wall
  tail: 9        # what is left beyond a slit
  wall: width - wing - tail   # half of the front
  tall: height / 2

front:
  # The left half.
  - group:
      - {rect: [wing + 4, 4, wall - tail - 6, tall - 8], radius: 5, fill: mint}
      - {use: steps, at: [wing + 7, 6], with: {wide: wall - tail - 12, tall: (tall - 12) / 5, type: 10}}
      - {line: [[width - tail, 0], [width - tail, tall / 2]], stroke: ink, weight: 0.45}
      - {use: scissors, at: [width - tail / 2, 7], turn: -90, scale: 0.4, with: {paint: forest}}
  # The right half.
  - at: [0, tall]
    group:
      - {rect: [2 * tail + 2, 4, wall - tail - 6, tall - 8], radius: 5, fill: mint}
      - {text: Keep it under your leaf, box: [2 * tail + 7, 8, wall - tail - 16, tall * 0.27], font: title, size: 24, min-size: 8, leading: 1.1, colour: forest}
      - {use: clover-on-stem, at: [1.5 * tail - 1 + wall / 2, tall * 0.61], turn: 20, scale: tall / 52, with: {dark: leaf, light: sprout}}
      - {use: ladybird, at: [1.5 * tail + 10 + wall / 2, tall * 0.65], turn: -35, scale: tall / 240}
      - {line: [[tail, tall / 2], [tail, tall]], stroke: ink, weight: 0.45}
      - {use: scissors, at: [tail / 2, tall - 7], turn: 90, scale: 0.4, with: {paint: forest}}
  # Each wing, and its fold.
  - repeat: 2
    at: [index * (width - wing), index * tall]
    group:
      - {repeat: 3, use: clover-on-stem, at: [wing * (0.17 + 0.33 * index), tall * 0.76], turn: 35 + 12 * index, scale: tall / 110, with: {dark: leaf, light: sprout}}
      - {repeat: 2, use: clover-on-stem, at: [wing * (0.335 + 0.33 * index), tall * 0.86], turn: 55 - 25 * index, scale: tall / 190, with: {dark: sprout, light: sprout}}
      - at: [(1 - index) * wing, 0]
        group:
          - {line: [[0, 0], [0, tall / 2 - 6]], stroke: leaf, dash: [2, 1.5]}
          - {line: [[0, tall / 2 + 6], [0, tall]], stroke: leaf, dash: [2, 1.5]}
          - {text: fold, at: [0, tall / 2], turn: -90, box: [-5, -2, 10, 4], size: 8, min-size: 5, colour: forest}
  - {line: [[0, tall], [width, tall]], stroke: ink, weight: 0.3}
  - {use: scissors, at: [8, tall - 4], turn: 180, scale: 0.4, with: {paint: forest}}
  - {rect: [0, 0, width, height], stroke: leaf, weight: 0.15}
