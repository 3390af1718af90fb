# Drawings that templates share, by "use: NAME". Most are centred on 0, 0 with a radius near 10.
# A drawing sees the values that "with" gives it, and the card's fields.
format: 1

drawings:
  # with: dark, light
  clover:
    - repeat: 4
      turn: 90 * index
      group:
        - path: >-
            M 0 0 C -0.7 -2.4 -4.7 -4.6 -4.7 -7.5 C -4.7 -9.1 -3.6 -10 -2.4 -10
            C -1.4 -10 -0.5 -9.6 0 -8.9 C 0.5 -9.6 1.4 -10 2.4 -10
            C 3.6 -10 4.7 -9.1 4.7 -7.5 C 4.7 -4.6 0.7 -2.4 0 0 Z
          fill: dark
        - path: >-
            M 0 -1.6 C -0.6 -3.2 -2.9 -4.8 -2.9 -6.7 C -2.9 -7.7 -2.2 -8.2 -1.5 -8.2
            C -0.9 -8.2 -0.3 -7.9 0 -7.4 C 0.3 -7.9 0.9 -8.2 1.5 -8.2
            C 2.2 -8.2 2.9 -7.7 2.9 -6.7 C 2.9 -4.8 0.6 -3.2 0 -1.6 Z
          fill: light
        - {line: [[0, -1], [0, -6]], stroke: dark, weight: 0.3}
    - {circle: [0, 0, 0.7], fill: dark}

  # with: dark, light
  clover-on-stem:
    - {path: M 0 0 C 4 4 7 8 8 14, stroke: dark, weight: 0.9}
    - use: clover

  ladybird:
    - {path: M -2 -10 L -4.5 -13.5 M 2 -10 L 4.5 -13.5 M -11 -3 L 11 3 M 11 -3 L -11 3 M -9 8 L 0 1 L 9 8, stroke: ink, weight: 0.8}
    - {circle: [0, -7.5, 4.2], fill: ink, solid: yes}
    - {circle: [0, 1, 9], fill: ladybird}
    - {line: [[0, -8], [0, 10]], stroke: ink, weight: 0.7}
    - repeat: 2
      group:
        - {circle: [8.4 * index - 4.2, -2.6, 1.7], fill: ink, solid: yes}
        - {circle: [11.4 * index - 5.7, 2.4, 1.3], fill: ink, solid: yes}
        - {circle: [6 * index - 3, 6, 1.5], fill: ink, solid: yes}
        - {circle: [3.6 * index - 1.8, -9.6, 0.7], fill: paper}

  # Each colour has its own shape, so that a grey print works. with: paint, edge, thickness
  shape:
    - {if: colour is red, circle: [0, 0, 9.6], fill: paint, stroke: edge, weight: thickness}
    - {if: colour is yellow, line: [[0, -10], [10.4, 8], [-10.4, 8]], fill: paint, stroke: edge, weight: thickness}
    - {if: colour is green, rect: [-8.4, -8.4, 16.8, 16.8], radius: 1, fill: paint, stroke: edge, weight: thickness}
    - {if: colour is blue, line: [[0, -10.6], [10.6, 0], [0, 10.6], [-10.6, 0]], fill: paint, stroke: edge, weight: thickness}

  piece:
    - {use: shape, with: {paint: colour, edge: colour, thickness: 1.2}}
    - {unless: colour is yellow, text: "{letter}", box: [-6, -6, 12, 12], font: title, size: 32, min-size: 16, colour: paper}
    - {if: colour is yellow, text: "{letter}", box: [-5.8, -2.8, 11.6, 10], font: title, size: 27, min-size: 14, colour: ink}

  # The slash passes behind the letter.
  anti-piece:
    - {use: shape, with: {paint: paper, edge: colour, thickness: 2}}
    - {unless: colour is yellow, path: M -10.5 10.5 L -5.4 5.4 M 5.4 -5.4 L 10.5 -10.5, stroke: ink, weight: 1.5}
    - {if: colour is yellow, path: M -11.5 11 L -5.2 5.8 M 4.2 -1.9 L 11.5 -7.9, stroke: ink, weight: 1.5}
    - {unless: colour is yellow, text: "{letter}", box: [-5.2, -6, 10.4, 12], font: title, size: 28, min-size: 14, colour: ink}
    - {if: colour is yellow, text: "{letter}", box: [-5.8, -2, 11.6, 10], font: title, size: 24, min-size: 12, colour: ink}

  coin:
    - {repeat: 18, turn: 20 * index, circle: [0, -8.5, 1.5], fill: gold}
    - {circle: [0, 0, 8.8], fill: gold, stroke: gold}
    - {circle: [0, 0, 6.9], stroke: amber, weight: 0.5}
    - {use: star, scale: 0.5, with: {paint: amber}}

  # with: paint
  star:
    - path: M 0 -10 L 2.8 -3.8 L 9.5 -3.1 L 4.5 1.5 L 5.9 8.1 L 0 4.7 L -5.9 8.1 L -4.5 1.5 L -9.5 -3.1 L -2.8 -3.8 Z
      fill: paint
      solid: yes

  # The four pieces, round a ring of rivets. with: ring
  seal:
    - {circle: [0, 0, 10], stroke: ring, weight: 0.35}
    - {repeat: 28, turn: 360 / 28 * index, circle: [0, -9, 0.3], fill: ring, solid: yes}
    - {circle: [0, 0, 8], fill: parchment}
    - {use: piece, at: [-2.9, -2.9], scale: 0.23, with: {colour: red, letter: "R {# the letter on red pieces}"}}
    - {use: piece, at: [2.9, -2.9], scale: 0.23, with: {colour: yellow, letter: "Y {# the letter on yellow pieces}"}}
    - {use: piece, at: [-2.9, 2.9], scale: 0.23, with: {colour: green, letter: "G {# the letter on green pieces}"}}
    - {use: piece, at: [2.9, 2.9], scale: 0.23, with: {colour: blue, letter: "B {# the letter on blue pieces}"}}

  # Points up from 0, 0. with: paint
  arrowhead:
    - {line: [[0, 0], [1.3, 2.4], [-1.3, 2.4]], fill: paint, solid: yes}

  # Open towards the left. with: paint
  scissors:
    - {path: M -8 -3.2 L 5 2.6 M -8 3.2 L 5 -2.6, stroke: paint, weight: 0.9}
    - {repeat: 2, circle: [7, 7.2 * index - 3.6, 2.3], stroke: paint, weight: 0.9}

  # A cover's players, age and playing time, in a row from 0, 0. with: wide, paint, lettering
  facts:
    - each: facts
      at: [wide * index, 0]
      group:
        - {rect: [0, 0, wide - 2, 7], radius: 3.5, fill: paint}
        - {text: "{fact}", box: [2, 0.5, wide - 6, 6], font: bold, size: 8.5, min-size: 5, leading: 1, prefer-one-line: yes, colour: lettering}

  # A thin line where the scissors go.
  edge:
    - {rect: [0, 0, width, height], stroke: rule, weight: 0.15}

  # 5 by 5 spaces of 10, from 0, 0.
  small-board:
    - {rect: [0, 0, 50, 50], radius: 2, fill: paper}
    - {repeat: 4, line: [[10 * index + 10, 0], [10 * index + 10, 50]], stroke: sand, weight: 0.7}
    - {repeat: 4, line: [[0, 10 * index + 10], [50, 10 * index + 10]], stroke: sand, weight: 0.7}
    - {rect: [0, 0, 50, 50], radius: 2, stroke: muted, weight: 0.5}

  # The same, with the real board's gold edge to the north and teal one to the west.
  compass-board:
    - use: small-board
    - {line: [[1.5, 0], [48.5, 0]], stroke: gold, weight: 1.5}
    - {line: [[0, 1.5], [0, 48.5]], stroke: teal, weight: 1}

  # That board with its "pieces". The one that is played has a frame, and one to blame is
  # shaded, with a dashed edge that still shows when ink is saved.
  position:
    - use: compass-board
    - each: pieces
      at: [10 * column + 5, 10 * row + 5]
      group:
        - {if: blamed, rect: [-4.8, -4.8, 9.6, 9.6], fill: "#f9c9c4", stroke: red, weight: 0.45, dash: [0.9, 0.9]}
        - {if: played, rect: [-5.4, -5.4, 10.8, 10.8], radius: 1.8, stroke: ink, weight: 1}
        - {if: anti, use: anti-piece, scale: 0.44}
        - unless: anti
          group:
            - {use: shape, scale: 0.4, with: {paint: colour, edge: colour, thickness: 1.2}}
            - {unless: colour is yellow, text: "{letter}", box: [-2.5, -2.5, 5, 5], font: title, size: 13, min-size: 6, colour: paper}
            - {if: colour is yellow, text: "{letter}", box: [-3, -1.4, 6, 4.6], font: title, size: 12.4, min-size: 6}

  # A tick or a cross, by "verdict", about 3 across.
  verdict-sign:
    - {if: verdict is Legal, path: M -1.5 0.1 L -0.4 1.2 L 1.6 -1.3, stroke: green, weight: 0.75}
    - {if: verdict is Illegal, path: M -1.2 -1.2 L 1.2 1.2 M 1.2 -1.2 L -1.2 1.2, stroke: red, weight: 0.75}

  # The same with its word, 36 across and centred on 0, 0. with: verdict
  large-verdict:
    - {use: verdict-sign, at: [-12, 0], scale: 2}
    - {text: "{verdict}", box: [-6.5, -4, 27, 8], font: bold, size: 14, min-size: 6, align: left}

  # One of the "examples": a verdict, and the board below it. From its top left. with: side
  judged-board:
    - {use: verdict-sign, at: [1.9, 1.6], scale: 0.85}
    - {text: "{verdict}", box: [4.4, 0, side - 4.4, 3.2], font: bold, size: 8, min-size: 5, align: left}
    - {use: position, at: [0, 3.8], scale: side / 50}

  # A tree of labels, "tree_width" by "tree_height", centred on 0, 0.
  tree:
    - at: [-tree_width / 2, -tree_height / 2]
      group:
        - each: links
          line: [[parent_x, parent_y], [parent_x, (parent_y + y) / 2], [x, (parent_y + y) / 2], [x, y]]
          stroke: night
          weight: 0.25
        - each: nodes
          at: [x, y]
          group:
            - {unless: kind is glue, rect: [-span / 2, -1.35, span, 2.7], radius: 0.9, fill: tint}
            - {unless: kind is glue, text: "{label}", box: &label [0.2 - span / 2, -1.25, span - 0.4, 2.4], font: bold, size: 6.6, min-size: 3, colour: on_tint}
            - {if: kind is glue, rect: [-span / 2, -1.25, span, 2.5], radius: 0.9, fill: paper, stroke: night, weight: 0.2}
            - {if: kind is glue, text: "{label}", box: *label, font: bold, size: 6.6, min-size: 3, colour: night}

  # A tab that folds up, from the top of its fold. with: tab, its width
  grip:
    - {line: [[0, 0], [0, height]], stroke: muted, weight: 0.2, dash: [1, 1]}
    - {repeat: 3, line: [[tab * (0.3 + 0.2 * index), height * 0.3], [tab * (0.3 + 0.2 * index), height * 0.7]], stroke: sand, weight: 0.4}

  # The bar along a card's top edge, and its stem. Plugs and sockets stop short of the cut, so
  # that a slip of the blade does not show. with: paint, wide, reach
  plug:
    - {rect: [2.5, 1.2, wide - 5, 2.2], radius: 1.1, fill: paint}
    - {rect: [wide / 2 - 1.5, 2, 3, reach - 2], fill: paint}

  # A socket that stands on a clause card's bottom edge, at 0, 0. with: paint, tag
  foot-socket:
    - {rect: [-6.5, -9, 13, 7.8], radius: 2.2, fill: paint}
    - {text: "{tag}", box: [-5, -8.1, 10, 5.8], font: title, size: 16, min-size: 8, colour: paper}

  # Two sockets, each joined to the card's name. with: across, down, left, left_tag, right_tag
  legs:
    - {rect: [2.5, 15, 1.8, down - 20], fill: left}
    - {rect: [across - 4.3, 15, 1.8, down - 20], fill: night}
    - {use: foot-socket, at: [9, down], with: {paint: left, tag: "{left_tag}"}}
    - {use: foot-socket, at: [across - 9, down], with: {paint: night, tag: "{right_tag}"}}

  # A postage stamp for a clause card or a rule, 13.3 by 11.5, with its code. with: paint
  postage:
    - path: >-
        M-6.65 -5.75 h.767a.4 .4 0 0 0 .8 0 h.767a.4 .4 0 0 0 .8 0 h.767a.4 .4 0 0 0 .8 0
        h.767a.4 .4 0 0 0 .8 0 h.767a.4 .4 0 0 0 .8 0 h.767a.4 .4 0 0 0 .8 0 h.767a.4 .4 0 0 0 .8 0
        h.767a.4 .4 0 0 0 .8 0 H6.65 v.737a.4 .4 0 0 0 0 .8 v.737a.4 .4 0 0 0 0 .8
        v.737a.4 .4 0 0 0 0 .8 v.737a.4 .4 0 0 0 0 .8 v.737a.4 .4 0 0 0 0 .8 v.737a.4 .4 0 0 0 0 .8
        v.737a.4 .4 0 0 0 0 .8 V5.75 h-.767a.4 .4 0 0 0 -.8 0 h-.767a.4 .4 0 0 0 -.8 0
        h-.767a.4 .4 0 0 0 -.8 0 h-.767a.4 .4 0 0 0 -.8 0 h-.767a.4 .4 0 0 0 -.8 0 h-.767a.4 .4 0 0 0 -.8 0
        h-.767a.4 .4 0 0 0 -.8 0 h-.767a.4 .4 0 0 0 -.8 0 H-6.65 v-.737a.4 .4 0 0 0 0 -.8
        v-.737a.4 .4 0 0 0 0 -.8 v-.737a.4 .4 0 0 0 0 -.8 v-.737a.4 .4 0 0 0 0 -.8 v-.737a.4 .4 0 0 0 0 -.8
        v-.737a.4 .4 0 0 0 0 -.8 v-.737a.4 .4 0 0 0 0 -.8 Z
      fill: paper
      stroke: paint
      weight: 0.22
    - {stamp: [0, 0, 8]}

  # The same for glue, 11.5 square. with: paint
  square-postage:
    - path: >-
        M-5.75 -5.75 h.737a.4 .4 0 0 0 .8 0 h.737a.4 .4 0 0 0 .8 0 h.737a.4 .4 0 0 0 .8 0
        h.737a.4 .4 0 0 0 .8 0 h.737a.4 .4 0 0 0 .8 0 h.737a.4 .4 0 0 0 .8 0 h.737a.4 .4 0 0 0 .8 0
        H5.75 v.737a.4 .4 0 0 0 0 .8 v.737a.4 .4 0 0 0 0 .8 v.737a.4 .4 0 0 0 0 .8
        v.737a.4 .4 0 0 0 0 .8 v.737a.4 .4 0 0 0 0 .8 v.737a.4 .4 0 0 0 0 .8 v.737a.4 .4 0 0 0 0 .8
        V5.75 h-.737a.4 .4 0 0 0 -.8 0 h-.737a.4 .4 0 0 0 -.8 0 h-.737a.4 .4 0 0 0 -.8 0
        h-.737a.4 .4 0 0 0 -.8 0 h-.737a.4 .4 0 0 0 -.8 0 h-.737a.4 .4 0 0 0 -.8 0 h-.737a.4 .4 0 0 0 -.8 0
        H-5.75 v-.737a.4 .4 0 0 0 0 -.8 v-.737a.4 .4 0 0 0 0 -.8 v-.737a.4 .4 0 0 0 0 -.8
        v-.737a.4 .4 0 0 0 0 -.8 v-.737a.4 .4 0 0 0 0 -.8 v-.737a.4 .4 0 0 0 0 -.8 v-.737a.4 .4 0 0 0 0 -.8
        Z
      fill: paper
      stroke: paint
      weight: 0.22
    - {stamp: [0, 0, 8]}

  # A row of the VogonZendo aid, from its top left. with: across, lead, detail
  aid-row:
    - {text: "{lead}", box: [0, 0, across - 17.5, 3.8], font: bold, size: 8.6, min-size: 5, align: left, colour: night}
    - {text: "{detail}", box: [0, 4, across - 17.5, 6.2], size: 7.6, min-size: 5, leading: 1.1, align: left, valign: top}

  # A legal and an illegal play side by side: 110 wide and 70 tall, from 0, 0.
  examples:
    - each: examples
      at: [58 * index + 1, 1]
      group:
        - use: small-board
        - each: pieces
          at: [10 * column + 5, 10 * row + 5]
          group:
            - {if: played, rect: [-5.6, -5.6, 11.2, 11.2], radius: 2, fill: paper, stroke: ink, weight: 1.1}
            - {use: piece, scale: 0.38}
        - {if: verdict is Legal, path: M 1 58 L 3.6 60.8 L 8.4 54.6, stroke: green, weight: 1.7}
        - {if: verdict is Illegal, path: M 1.6 54.8 L 7.6 60.8 M 7.6 54.8 L 1.6 60.8, stroke: red, weight: 1.7}
        - {text: "{verdict}", box: [11.5, 53, 38, 8], font: bold, size: 19, min-size: 11, align: left, colour: ink}
        - {text: "{play}", box: [11.5, 61.5, 38, 6.5], size: 16, min-size: 10, align: left, colour: muted}

  # A labelled blank, for a clause card's front of your own. From its top left. with: tag, fits, place
  socket:
    - {rect: [0, 0, width - 10, 9], radius: 2, fill: paper, stroke: tint, weight: 0.35, dash: [1, 0.9]}
    - {circle: [4.6, 4.5, 2.9], fill: tint}
    - {text: "{tag}", box: [1.6, 2, 6, 5], font: title, size: 10, colour: paper}
    - {text: "{fits}", box: [9, 1.2, width - 20, 3.6], font: bold, size: 8, min-size: 6, align: left}
    - {text: "{place}", box: [9, 4.8, width - 20, 3], size: 6.5, min-size: 5, align: left}

  # The numbered steps of the So Clover! aid, from their top left. with: wide, tall, type
  steps:
    - each: steps
      at: [0, tall * index]
      group:
        - {circle: [tall / 4 + right_to_left * (wide - tall / 2), tall / 2, tall / 4], fill: forest}
        - {text: "{index + 1}", box: [right_to_left * (wide - tall / 2), tall / 4, tall / 2, tall / 2], font: title, size: type, min-size: 4, colour: paper}
        - {text: "{step}", box: [(1 - right_to_left) * (tall / 2 + 2.5), 0.4, wide - tall / 2 - 2.5, tall - 0.8], size: type, min-size: 6.5, align: left}

  # The band across the top of a VogonZendo page. with: heading
  zendo-band:
    - {rect: [0.2, 0.2, width - 0.4, 17.6], radius: 4, fill: night}
    - {text: "{heading}", box: [7, 2, width - 70, 14], font: title, size: 24, min-size: 10, align: left, colour: paper}
    - {use: piece, at: [width - 47, 9], scale: 0.42, with: {colour: red, letter: "R {# the letter on red pieces}"}}
    - {use: piece, at: [width - 35, 9], scale: 0.42, with: {colour: yellow, letter: "Y {# the letter on yellow pieces}"}}
    - {use: piece, at: [width - 23, 9], scale: 0.42, with: {colour: green, letter: "G {# the letter on green pieces}"}}
    - {use: piece, at: [width - 11, 9], scale: 0.42, with: {colour: blue, letter: "B {# the letter on blue pieces}"}}

  # A box of the turn flowchart, from its top left. with: wide, paint, lead, detail
  chart-box:
    - {rect: [0, 0, wide, 19], radius: 3, fill: parchment, stroke: paint, weight: 0.5}
    - {text: "{lead}", box: [2, 1.8, wide - 4, 5.4], font: title, size: 12, min-size: 7, colour: paint}
    - {text: "{detail}", box: [2.5, 7.4, wide - 5, 10.2], size: 9, min-size: 6.5}

  # A labelled arrow of the flowchart, 9 long, down from 0, 0. with: answer
  chart-arrow:
    - {line: [[0, 0], [0, 7]], stroke: ink, weight: 0.45}
    - {use: arrowhead, at: [0, 8.7], turn: 180, with: {paint: ink}}
    - {text: "{answer}", box: [2, 1.6, 10, 4], font: bold, size: 9, min-size: 5, align: left}

  # Half of a turn: 190 wide and 103 tall. with: paint, sort, thing, test, victims
  chart-stage:
    - {use: chart-box, at: [14, 0], with: {wide: 172, lead: "Can you see a permitted {sort} play?", detail: "It places {thing}."}}
    - {use: chart-arrow, at: [47, 19], with: {answer: "yes"}}
    - {use: chart-box, at: [14, 28], with: {wide: 66, lead: Attempt it, detail: "Choose the colour and the space, and let the table check."}}
    - {use: chart-arrow, at: [47, 47], with: {answer: ""}}
    - {use: chart-box, at: [14, 56], with: {wide: 66, lead: "Is it permitted?", detail: "{test}"}}
    - {use: chart-arrow, at: [47, 75], with: {answer: "yes"}}
    - {use: chart-box, at: [14, 84], with: {wide: 66, lead: "Collect, and end your turn", detail: "Take 1 from each rival whose summary {victims}."}}
    - {line: [[14, 65.5], [7, 65.5], [7, 9.5], [12, 9.5]], stroke: ink, weight: 0.45}
    - {use: arrowhead, at: [13.7, 9.5], turn: 90, with: {paint: ink}}
    - {text: "no: pay 1, take it back, and try again", at: [3.6, 37.5], turn: -90, box: [-29, -2, 58, 4], font: bold, size: 9, min-size: 6}
    - {use: chart-arrow, at: [142, 19], with: {answer: "no"}}
    - {use: chart-box, at: [98, 28], with: {wide: 88, lead: "Claim “no {sort} play”", detail: "Each rival may propose one play. A proposal that is not permitted costs its proposer 1."}}
    - {use: chart-arrow, at: [142, 47], with: {answer: ""}}
    - {use: chart-box, at: [98, 56], with: {wide: 88, lead: "Was any proposal permitted?", detail: "Judge it by the official rule and by your summary, not by the proposer’s."}}
    - {use: chart-arrow, at: [126, 75], with: {answer: "yes"}}
    - {use: chart-box, at: [98, 84], with: {wide: 56, lead: Pay 1, detail: "Then make one of the permitted proposals."}}
    - {line: [[98, 93.5], [82, 93.5]], stroke: ink, weight: 0.45}
    - {use: arrowhead, at: [80.3, 93.5], turn: -90, with: {paint: ink}}
    - {line: [[166, 75], [166, 101]], stroke: ink, weight: 0.45}
    - {text: "no: the claim stands", box: [168, 77, 20, 14], font: bold, size: 9, min-size: 6, align: left, valign: top}
    - {use: chart-arrow, at: [166, 100], with: {answer: ""}}

  # The sign of a card's type, in any style of a deck. with: light, dark, ground
  deck-emblem:
    # Their outlines are what shows when ink is being saved.
    - {if: emblem is 0, path: M 0 -7 L 1.7 -1.7 L 7 0 L 1.7 1.7 L 0 7 L -1.7 1.7 L -7 0 L -1.7 -1.7 Z, fill: light, stroke: dark}
    - {if: emblem is 1, path: M 0.4 -6.6 C 1 -3 5 -1.6 4.4 2.4 C 4 4.8 2 6 0 6 C -2.4 6 -4.4 4.4 -4.4 1.8 C -4.4 0 -3.4 -1.4 -2.6 -2.4 C -2.4 -1.2 -2 -0.6 -1.3 -0.3 C -1.9 -2.8 -1.2 -5 0.4 -6.6 Z, fill: light, stroke: dark}
    - if: emblem is 2
      group:
        - {path: M 4.6 -5 C -3 -5.4 -6.4 -0.6 -3.8 3.8 C 1 6.6 5.6 2.6 4.6 -5 Z, fill: light, stroke: dark}
        - {path: M -3.6 3.6 C -2 1.4 0 -0.8 2.4 -2.6, stroke: ground, weight: 0.5}
    - {if: emblem is 3, path: M 0 -6.6 C 1.6 -3.4 4.2 -1 4.2 1.8 C 4.2 4.2 2.3 6 0 6 C -2.3 6 -4.2 4.2 -4.2 1.8 C -4.2 -1 -1.6 -3.4 0 -6.6 Z, fill: light, stroke: dark}
    - {if: emblem is 4, path: M 0 -6.8 L 1.9 -2.5 L 6.4 -2.1 L 3 1 L 4 5.5 L 0 3.1 L -4 5.5 L -3 1 L -6.4 -2.1 L -1.9 -2.5 Z, fill: light, stroke: dark}
    - {if: emblem is 5, path: M -3.2 -4 L 3.2 -4 L 5.8 -1.2 L -5.8 -1.2 Z M -5.8 -0.6 L 5.8 -0.6 L 0 6 Z, fill: light, stroke: dark}
    - {if: emblem is 6, repeat: 5, turn: 72 * index, path: M 0 -1 C -3.8 -4 -2 -6.6 0 -6.6 C 2 -6.6 3.8 -4 0 -1 Z, fill: light, stroke: dark}
    - {if: emblem is 7, path: M 0 -5.8 C 1.6 -4.8 3.2 -4.4 4.8 -4.4 C 5 0.6 3.6 4.2 0 6.2 C -3.6 4.2 -5 0.6 -4.8 -4.4 C -3.2 -4.4 -1.6 -4.8 0 -5.8 Z, fill: light, stroke: dark}
    - if: emblem is 8
      group:
        - {circle: [0, 0, 3.2], fill: light, stroke: dark}
        - {repeat: 10, turn: 36 * index, path: M -0.9 -4 L 0 -6.8 L 0.9 -4 Z, fill: light, stroke: dark}
    - {if: emblem is 9, path: M 1 -5.8 C -3 -6.2 -5.8 -3.2 -5.8 0 C -5.8 3.4 -3 5.9 0.2 5.9 C 2.4 5.9 4.4 4.6 5.4 2.8 C 0 4 -3 -2 1 -5.8 Z, fill: light, stroke: dark}

  # The texts in the panel of a deck's card. with: plain, accent, lines
  deck-texts:
    - each: text_zone
      group:
        - {if: centred, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, leading: leading, colour: plain}
        - {unless: centred, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, leading: leading, colour: plain, align: start}
    - {each: lead_zone, text: "{words}", box: [x, y, w, h], font: bold, size: points, min-size: 6, leading: leading, colour: plain}
    - {each: flavour_zone, text: "{words}", box: [x, y, w, h], font: italic, size: points, min-size: 6, leading: leading, colour: accent}
    - {each: label_zone, text: "{words}", box: [x, y, w, h], font: bold, size: points, min-size: 6, leading: leading, colour: accent, align: start, valign: top}
    - each: value_zone
      group:
        - {if: on_right, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, leading: leading, colour: plain, align: right, valign: top}
        - {unless: on_right, text: "{words}", box: [x, y, w, h], size: points, min-size: 6, leading: leading, colour: plain, align: left, valign: top}
    - {each: rule_zone, line: [[x, y], [x + w, y]], stroke: lines, weight: 0.2}

  # A figure, and its heading under it. with: plain, accent
  deck-figure:
    - if: caption is not empty
      group:
        - {text: "{words}", box: [x + unit, y + 0.7 * unit, w - 2 * unit, points * 0.36], font: title, size: points, min-size: 6, colour: plain}
        - {text: "{caption}", box: [x + unit, y + 0.7 * unit + points * 0.36, w - 2 * unit, h - 1.1 * unit - points * 0.36], font: bold, size: "max(6, points * 0.48)", min-size: 6, colour: accent}
    - {if: caption is empty, text: "{words}", box: [x + unit, y, w - 2 * unit, h], font: title, size: points, min-size: 6, colour: plain}
