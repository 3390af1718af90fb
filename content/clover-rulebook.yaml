# The texts of the So Clover! kit.
format: 1
title: So Clover!
tagline: Link two words with one clue, then see whether your friends can find the way back. You all win or lose together.
facts: [3 to 6 players, Ages 10 and up, About 30 minutes]

opening:
  - wide:
      - heading: Cut and assemble
      - figure: clover-assembly
  - heading: Print
  - points:
      - Use card if you have it, 160 gsm or more, so that words do not show through.
      - "“inkref pdf --first-game” writes just a first game’s sheets. Add pencils, and books as screens."
  - heading: The referee
  - >-
    “inkref table” opens a referee in your browser. It checks clues, keeps the score and the Record
    of Legends, and has a bot to play with. Age and playing time are estimates.

aid:
  - Draw 4 cards in secret, and put them on your board just as they come.
  - Write one word on each leaf, to link the two keywords under it.
  - Take your cards off. Shuffle in 1 decoy, unseen.
  - One board at a time, the others rebuild it. Its owner stays silent.
  - All four right at once scores 6. If not, a second try scores 1 a card.

rules:
  - heading: The idea
  - >-
    You are all one team. Each of you writes four clues, and each clue links two keywords.
    Then your cards are mixed up, and the others use your clues to put them back.
  - heading: Set up
  - steps:
      - Take a board, a screen and something to write with.
      - Shuffle the keyword cards into a face-down pile.
      - Draw 4 cards. Behind your screen, put them face up on your board’s four spaces, at random. Do not turn or swap them.
  - heading: Write your clues
  - >-
    Everyone does this at once. Each leaf points at a pair of keywords on the outer edge of
    your cards. On each leaf, write a single word that suggests both.
  - clover:
      clues: [Beach, Honey, Castle, Storm]
      cards:
        - [Sun, Pencil, Robot, Rain]
        - [Sand, Bee, Ladder, Sock]
        - [Piano, Toast, King, Mouse]
        - [Tiger, Candle, Stone, Wind]
  - Here “Beach” links Sun and Sand, and “Honey” links Bee and Toast. The eight inner words play no part, except to mislead.
  - table:
      - [A clue, ""]
      - [may be, "a compound, a name, an acronym, a number, or a sound such as “splash”"]
      - [may not be, "either keyword, a word of its family, a translation of it, or a made-up word"]
  - >-
    When your clues are written, take your 4 cards off. Draw a fifth card, the decoy, and shuffle
    it in without looking. Leave all 5 face down on your board.
  - heading: Solve the boards
  - >-
    Take turns, clockwise, as the spectator. The spectator puts their board in the middle with its
    5 cards face up, and from then on gives nothing away: no words, no nods, no groans.
  - steps:
      - The others agree which 4 cards go where, and which way round. If they cannot, the player on the spectator’s left decides.
      - If all 4 are right, the board scores 6.
      - If not, the spectator silently takes off the wrong cards, and the team has one more attempt.
      - After that second attempt, the board scores 1 for each right card.
  - Write the score in the circle on the stem, and discard the board’s cards.
  - heading: The end
  - >-
    When everyone has been the spectator, add up the boards. The most you can score is 6 for each
    player. Enter the total in the Record of Legends.
  - For a harder game, agree beforehand that everyone adds two or more decoys.
  - heading: Rulings
  - rulings: clover
  - heading: Credit
  - An unofficial fan kit, with its own words and art. So Clover! is by François Romain, published by Repos Production.
