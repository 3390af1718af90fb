# A made-up game for three. Score it with: inkref clover score examples/clover-game.yaml
format: 1
game: clover
date: 2026-03-14
decoys: 1
boards:
  # In full. The keywords go clockwise, from the left one of the top pair.
  - spectator: North
    clues: [Pirate, Picnic, Igloo, Orchestra]
    solution: [Parrot, Treasure, Basket, Blanket, Ice, Dome, Violin, Drum]
    attempts:
      - [Parrot, Treasure, Basket, Lemon, Tent, Dome, Violin, Drum]
      - [Parrot, Treasure, Basket, Blanket, Ice, Dome, Violin, Drum]

  # The keywords, and only the number of right cards at each attempt.
  - spectator: East
    clues: [Nest, Moonwalk, Dracula, Espresso]
    solution: [Egg, Branch, Moon, Dance, Castle, Bat, Bean, Cup]
    right: [4]

  # The shortest way.
  - spectator: South
    right: [1, 2]
