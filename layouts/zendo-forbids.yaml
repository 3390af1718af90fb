# A panel of the reference page: a tree, and in a few large words what it forbids.
format: 1
width: 91
height: 20.5

front:
  - {rect: [0.2, 0.2, width - 0.4, height - 0.4], radius: 3, fill: parchment, stroke: sand, weight: 0.2}
  - {use: tree, at: [21, height / 2], scale: "min(1.7, 39 / tree_width, (height - 2.5) / tree_height)"}
  - {text: "{text}", box: [43, 1.5, width - 45.5, height - 3], font: bold, size: 12, min-size: 6, leading: 1.12, align: left, colour: night}
