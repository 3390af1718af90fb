# The player aid. Its steps are "aid" in content/clover-rulebook.yaml.
# The screens have the same steps, so it prints only if you give it some "copies".
format: 1
width: 90
height: 82
shows: [step]
copies: 0

front:
  - {rect: [0, 0, width, 13], fill: forest}
  - {use: clover, at: [8.5, 6.5], turn: 45, scale: 0.44, with: {dark: leaf, light: sprout}}
  - {text: A game at a glance, box: [16, 2, width - 20, 9], font: title, size: 14, min-size: 8, align: left, colour: paper}
  - {use: steps, at: [5, 15.5], with: {wide: width - 10, tall: (height - 18) / 5, type: 9}}
  - use: edge
