# What is printed on a tuck box. inkref draws its outline and folds from "wide", "tall" and "deep".
# Each panel has its middle at x, y, and measures "across" by "down".
format: 1
width: net_width
height: net_height

values:
  emblem: min(wide, tall * 0.75) / 42

front:
  - each: faces
    at: [x, y]
    group:
      - {rect: [2 - wide / 2, 2 + 8 * front - tall / 2, wide - 4, tall - 4 - 8 * front], radius: 3, fill: tint}
      - {text: "{title}", box: [4 - wide / 2, 3 + 8 * front - tall / 2, wide - 8, tall * 0.2], font: title, size: 26, min-size: 4, leading: 1, colour: on tint}
      - at: [0, tall * 0.04 + 4 * front]
        scale: emblem
        group:
          - {if: game is clover, use: clover, turn: 45, scale: 1.1, with: {dark: leaf, light: sprout}}
          - if: game is zendo
            group:
              - {circle: [0, 0, 11], fill: parchment, stroke: gold, weight: 0.8}
              - {use: shape, at: [-3.8, -3.8], scale: 0.3, with: {colour: red, paint: red, edge: red, thickness: 1}}
              - {use: shape, at: [3.8, -3.8], scale: 0.3, with: {colour: yellow, paint: yellow, edge: yellow, thickness: 1}}
              - {use: shape, at: [-3.8, 3.8], scale: 0.3, with: {colour: green, paint: green, edge: green, thickness: 1}}
              - {use: shape, at: [3.8, 3.8], scale: 0.3, with: {colour: blue, paint: blue, edge: blue, thickness: 1}}
          - if: game is deck
            repeat: 3
            at: [0, 14]
            turn: 18 * index - 18
            rect: [-5.5, -23, 11, 16]
            radius: 1.2
            fill: paper
            stroke: tint
            weight: 0.4
      - {text: "{label}", box: [4 - wide / 2, tall * 0.38 - 3, wide - 8, tall * 0.12], size: 10, min-size: 4, leading: 1, colour: on tint}
  - each: sides
    at: [x, y]
    turn: 90
    text: "{title}"
    box: [3 - tall / 2, 1 - deep / 2, tall - 6, deep - 2]
    font: title
    size: 24
    min-size: 4
    leading: 1
    colour: tint
  - each: lids
    at: [x, y]
    turn: 180
    text: "{label}"
    box: [3 - wide / 2, 1 - deep / 2, wide - 6, deep - 2]
    font: bold
    size: 12
    min-size: 4
    leading: 1
    colour: tint
  - each: glued
    at: [x, y]
    turn: 90 * min(1, max(0, down - across))
    text: "glue here"
    box: [-9, -2, 18, 4]
    size: 8
    min-size: 4
    colour: muted
