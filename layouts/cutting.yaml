# The opening page's figure of how to cut a sheet.
format: 1
width: 91
height: 33

front:
  - scale: height / 46
    group:
      - {rect: [1, 1, 60, 44], radius: 1, fill: paper, stroke: rule, weight: 0.4}
      - at: [10, 9]
        group:
          - repeat: 2
            at: [0, 14 * index]
            group:
              - {repeat: 3, rect: [14 * index, 0, 14, 14], fill: parchment, stroke: rule}
          - repeat: 4
            at: [14 * index, 0]
            path: M 0 -4.5 L 0 -1 M 0 29 L 0 32.5
            stroke: ink
            weight: 0.35
          - repeat: 3
            at: [0, 14 * index]
            path: M -4.5 0 L -1 0 M 43 0 L 46.5 0
            stroke: ink
            weight: 0.35
          - {line: [[-1, 14], [43, 14]], stroke: ladybird, weight: 0.6, dash: [1.6, 1.4]}
      - {use: scissors, at: [71, 23], with: {paint: ink}}
  - {text: One cut serves both neighbours., box: [61, height / 2 - 6, width - 61, 12], size: 8.5, min-size: 6, align: left, colour: muted}
