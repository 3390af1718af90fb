# A board for `inkref clover solve`. The cards may come in any order, and start from any edge.
format: 1
boards:
  - clues: [Honey, Castle, Pirate, Winter]
    cards:
      - [Clock, Camel, Tower, Ship]
      - [Dentist, Tractor, Jazz, Mirror]
      - [Ladder, Violin, Snow, Bee]
      - [Lamp, Tiger, Parrot, Ski]
      - [Pencil, Sock, Toast, King]
