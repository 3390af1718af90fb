# The texts of the VogonZendo kit.
format: 1
title: VogonZendo
tagline: Draft clauses, restate the rules as bafflingly as you dare, and fine your rivals for getting them wrong. For 3 to 6 bureaucrats.

opening:
  - heading: Print
  - points:
      - Every table needs every page.
      - Use card if you have it, 160 gsm or more. Clause cards are held in the hand, so they must not show through.
      - Each colour has its own shape and letter, so a grey print works too.
  - heading: Credit
  - An unofficial fan kit, with its own words and art. VogonZendo is by Clive.
  - heading: Cut and assemble
  - steps:
      - Neighbours share a cut, so cut straight across from mark to mark. With a knife, stop short of the sheet’s edge, and the other marks stay in place.
      - Leave pieces and tokens square. Glued to a cereal box, they are easier to pick up.
      - Sort the glue into three piles, and the pieces by colour.
  - figure: cutting

rules:
  - heading: The idea
  - >-
    One official rule says where pieces may go. You build your own summary of it from cards.
    More cards earn more tokens, but each time your summary disagrees with a rival’s play, you pay
    that rival. The most tokens wins.
  - heading: Set up and draft
  - steps:
      - Put the board in the middle, with the pieces, anti-pieces, tokens and glue nearby.
      - Draw one official rule, and lay it face up. For a first game, choose one with one or two stars.
      - Shuffle the clause cards, and deal 7 to each player.
      - Pick one card from your hand. Keep it face down, or discard it. Pass the rest to the left, and repeat until none are left.
  - heading: Summarise
  - >-
    Lay out all the cards that you kept as one tree, face up. Add as much glue (and, or, not) as
    you like. Take 1 token for each clause card in your tree; numbers count, and glue does not.
  - A good summary confuses your rivals, uses many cards, and forbids few of the plays that the official rule allows.
  - heading: Take turns
  - Play goes clockwise. On your turn, do the first of these that you can.
  - table:
      - [Your move, "It is permitted if…"]
      - [Place a piece, it is legal by both the official rule and your summary. Take 1 from each rival whose summary forbids it.]
      - [Place an anti-piece, a piece of that colour there would be illegal by both. Take 1 from each rival whose summary allows that piece.]
      - [Pass, you have neither kind of play.]
  - >-
    Either may be of any colour, and goes on a space with no piece. A space holds at most one
    anti-piece of each colour. If your attempt is not permitted, pay 1 to the bank, take it back
    and try again.
  - >-
    To move down the list, claim that you have no such play. Each rival may then propose one.
    If a proposal is permitted, you pay 1 and must make it. If not, its proposer pays 1.
  - heading: The end
  - The game ends when everyone has passed, one after another. The player with the most tokens wins.
  - heading: Build a tree
  - Put one card at the top. Fill each of its blanks with a tree of its own, in the row below it, A to the left of B.
  - tree: not (Red Adjacent to Blue)
  - This reads “not (Red Adjacent to Blue)”, so no red may touch a blue. It earns 3 tokens. On the boards below, the piece in the frame is the one being played.
  - example: not (Red Adjacent to Blue)
  - >-
    To use a whole hand you need more colour or Piece cards than relations, a number for each
    count, a count if you have a number, and a relation if you have a vice-versa.
  - heading: Read a tree
  - A tree sorts the pieces into those that fit it, those that break it, and those that it does not concern.
  - table:
      - [Tree, Fit, Break]
      - [Red, red pieces, all others]
      - [Piece, all pieces, none]
      - [not A, break A, fit A]
      - [A and B, fit both, break either]
      - [A or B, fit either, break both]
      - [A Adjacent to B, each A that has a B beside it, each A that has none]
      - [Exactly 2 of A, "all A, if the number is right", "all A, if it is wrong"]
  - >-
    Adjacent pieces share a side. North of means in the same column, at any distance, and West of
    the same row. A count with only glue and vice-versas above it speaks of the whole board: all
    pieces fit it, or all break it. No tree sees anti-pieces.
  - "Glue can also join numbers: “Exactly (1 or 3) of Red” is right with one red, or with three."
  - heading: Five shorthands
  - From the top card down, use the first that applies.
  - steps:
      - "“(Red West of Blue) and vice-versa” also asks for Blue West of Red. Only the outermost relations turn round, and a count stays in its blank."
      - "A count on the left counts the whole relation: “(Exactly 2 of Red) North of Blue” wants two reds that are north of a blue."
      - "An “and” or an “or” on the right is shared out: “Red Adjacent to (Blue and Green)” wants each red beside a blue and beside a green."
      - "A count on the right counts partners: “Red Adjacent to (Exactly 3 of Piece)” wants three neighbours for each red."
      - "Colours joined by “and” are a list: “Red and Blue” allows both."
  - heading: Legal or not?
  - >-
    Rivals play by their own summaries, so yours is often broken already. Old breaches are
    forgiven. A play is illegal only if it makes a new breach, or adds to an old one.
  - points:
      - "“not (Red Adjacent to Blue)” forbids a second blue beside a red that already touches one. A green there is legal."
      - "“Exactly 2 of Red” lets the first two reds down, since they work towards it. It forbids every later red."
      - "“At least 3 of Green” forbids nothing, since a shortfall can always be mended."
  - heading: Rulings
  - rulings: zendo
