# The player aid. Its lines are "aid" in content/zendo-rulebook.yaml.
format: 1
width: 90
height: 80
shows: [step]
copies: 6

values:
  # The art is drawn for 90 by 80, and then scaled to the card.
  zoom: min(width / 90, height / 80)
  across: width / zoom
  down: height / zoom
  line_height: (down - 49.5) / max(count, 1)

front:
  - {rect: [0, 0, width, height], fill: parchment}
  - {rect: [0, 0, width, 10 * zoom], fill: night}
  - scale: zoom
    group:
      - {text: On your turn, box: [3.5, 2.6, 36, 6], font: title, size: 14, min-size: 7, align: left, colour: paper}
      - {text: do the first that you can, box: [41, 3.8, across - 44.5, 4.4], size: 8.5, min-size: 6, align: right, colour: gold}
      - {rect: [2.5, 11.6, across - 5, 34.6], radius: 2, fill: paper}
      - {use: piece, at: [8, 17.6], scale: 0.36, with: {colour: red, letter: "R {# the letter on red pieces}"}}
      - {use: anti-piece, at: [8, 29], scale: 0.32, with: {colour: red, letter: "R {# the letter on red pieces}"}}
      - {line: [[4.8, 40.4], [9, 40.4]], stroke: night, weight: 1}
      - {use: arrowhead, at: [11.6, 40.4], turn: 90, scale: 1.5, with: {paint: night}}
      - {repeat: 2, line: [[4, 23.2 + 11.5 * index], [across - 4, 23.2 + 11.5 * index]], stroke: sand}
      - {use: aid-row, at: [14, 12.4], with: {lead: Place a piece, detail: "legal by the official rule and by your tree. Take 1 from each rival whose tree forbids it."}}
      - {use: aid-row, at: [14, 23.9], with: {lead: "Claim “no positive play”, then place an anti-piece", detail: "where that piece is illegal by both. Take 1 from each rival whose tree allows that piece."}}
      - {use: aid-row, at: [14, 35.4], with: {lead: "Claim “no negative play”, then pass", detail: "When all have passed in a row, most tokens wins."}}
      - each: steps
        at: [0, 47.2 + line_height * index]
        group:
          - {circle: [4.4, line_height / 2, 0.7], fill: teal, solid: yes}
          - {text: "{step}", box: [6.5, 0, across - 9.5, line_height], size: 7.6, min-size: 5, leading: 1.1, align: left}
  - use: edge
