# The texts of the VogonZendo kit. The referee works out every verdict and payment in the figures.
format: 1
title: VogonZendo
tagline: Draft clauses, restate the rules as bafflingly as you dare, and fine your rivals for getting them wrong.
facts: [3 to 6 players, Ages 14 and up, About 45 minutes]

opening:
  - wide:
      - heading: Cut and assemble
      - figure: zendo-assembly
  - heading: Print
  - points:
      - Use card if you have it, 160 gsm or more, so that clause cards do not show through. A grey print works too.
      - "For tonight, “inkref pdf --first-game” writes just the sheets that you need. The board stays on its sheet."
  - heading: The referee
  - >-
    “inkref table” opens a referee in your browser. It judges each play by every tree, says why,
    and moves the tokens. Age and playing time are estimates.
  - An unofficial fan kit, with its own words and art. VogonZendo is by Clive.

aid:
  - "Legal: it makes no new breach, and adds to no old one."
  - "Not permitted: pay the bank 1, take it back, try again."
  - "After a claim, each rival may propose a play. If yours is permitted, the claimant pays the bank 1 and plays it. If not, you pay 1."
  - "Adjacent: sharing a side. North of, West of: in line, at any distance."
  - "No tree sees anti-pieces. A piece placed on them removes them."

rules:
  - page: Your first game
    first-game: yes
  - heading: The idea
  - >-
    One official rule says where pieces may go. Each of you lays out cards as a tree: your summary
    of that rule. More cards earn more tokens. But when a rival makes a play that your tree
    forbids, you pay that rival. The most tokens wins.
  - heading: 1. Set up and draft
  - steps:
      - Put the board in the middle, with the pieces, anti-pieces, tokens and glue (and, or, not) nearby. If any run out, use anything to hand.
      - Stand up one official rule marked FIRST GAME where all can read it. Yellows Apart is a good start.
      - Leave out the counts, numbers and vice-versas (purple and orange). Shuffle the other clause cards, and deal 5 each.
      - Pick one card from your hand. Keep it face down, or discard it. Pass the rest to the left, and repeat until none are left. Keep more colour or Piece cards than relations.
  - heading: 2. Build your tree
  - >-
    Lay out all the cards that you kept, face up, with as much glue as you like. Every socket needs
    a card below it, whose top bar touches it. Where cards cannot touch, join them with a branch strip.
  - tree: not (Red Adjacent to Blue)
  - >-
    Read from the top, with each relation between its A and its Z: “not (Red Adjacent to Blue)”.
    So no red may touch a blue. Take 1 token for each card but glue: here, 3.
  - >-
    A good tree uses many cards, puzzles your rivals, and forbids little that the official rule allows.
  - heading: 3. Take turns
  - Draw lots for who starts, and go clockwise. On your turn, do the first of these that you can.
  - table:
      - [Your move, "It is permitted if…"]
      - ["Place a piece (a positive play)", it is legal by the official rule and by your tree. Take 1 from each rival whose tree forbids it.]
      - ["Place an anti-piece (a negative play)", a piece of that colour there is illegal by the official rule and by your tree. Take 1 from each rival whose tree allows that piece.]
      - [Pass, you have neither kind of play.]
  - >-
    Choose any colour, and any space with no piece. A space can hold one anti-piece of each colour.
    No tree sees them, and a piece that is placed there removes them.
  - >-
    If your attempt is not permitted, pay the bank 1, take it back and try again. Whoever has no
    token pays nothing.
  - >-
    To move down the list, claim “no positive play”, and later “no negative play”. Each rival may
    then propose one play for you. A proposal that is not permitted costs its proposer 1. If any is
    permitted, you pay the bank 1 and must make one of those.
  - plays:
      title: Is it legal?
      text: Look at the board with the new piece on it, here in a frame. A play is illegal if it makes any piece break the tree. That piece’s space is shaded.
      tree: not (Red Adjacent to Blue)
      board: ...../...../..R../...../.....
      try: [blue d4, blue d3]
  - heading: 4. The end
  - The game ends when everyone has passed, one after another. The most tokens wins.

  - page: What a tree forbids
    first-game: yes
  - plays:
      title: Colours alone mean “only these”
      text: Every piece must be one of them. Between colours, “and” makes a list, just as “or” does. “not Green” allows all but green, and “Piece” allows everything.
      tree: Red and Blue
      board: ...../...../..R../...../.....
      try: [blue d3, green d3]
  - plays:
      title: A relation makes a demand of A
      text: Each red needs a blue beside it as soon as it is played. A corner does not count. Nothing is asked of blues. To bind more colours, list them under A.
      tree: Red Adjacent to Blue
      board: ...../...../..B../...../.....
      try: [red d3, red d4]
  - plays:
      title: North and West run in a line
      text: Each yellow needs a green south of it in its own column, at any distance, even past other pieces. “West of” works in the same way along a row.
      tree: Yellow North of Green
      board: ...../...../..R../...../..G..
      try: [yellow c5, yellow d5]
  - plays:
      title: Old breaches are forgiven
      text: Rivals play by their own trees, so yours is often broken already. A play is illegal only if it makes a new breach, or adds to an old one, as a second blue does here.
      tree: not (Red Adjacent to Blue)
      board: ...../..B../..R../...../.....
      try: [green d3, blue d3]
  - plays:
      title: It matters where “not” goes
      text: Above a relation, it makes a ban. Below one, it only picks the other colours. This red needs a neighbour that is not blue, and may touch blues as well.
      tree: Red Adjacent to (not Blue)
      board: ["...../..B../...G./...../.....", "...../..B../...../...../....."]
      try: [red c3, red c3]
  - plays:
      title: Glue under Z is shared out
      text: Each red needs a blue beside it, and also a green. With “or”, one would do. So to ban both, put “not” on top and “or” under Z.
      tree: Red Adjacent to (Blue and Green)
      board: ...../..B../...G./...../.....
      try: [red c3, red b4]
  - plays:
      title: A relation below another picks pieces
      text: It demands nothing down there. It stands for those of its A that do have a Z. So here no red may touch a blue that is north of a green.
      tree: not (Red Adjacent to (Blue North of Green))
      board: ...../.B.B./...../...../...G.
      try: [red a4, red e4]
  - plays:
      title: "“and” is strict, and “or” is lax"
      text: "“and” forbids all that either side forbids. “or” needs one piece to break both sides. No piece is both red and green, so this tree forbids nothing."
      tree: (Red West of Blue) or (Green West of Piece)
      try: [red c3, green c3]

  - page: A round, move by move
    first-game: yes
  - wide:
      - >-
        Ticks and crosses show whether the official rule and each tree allow a piece in the frame.
        You need the rule’s tick and your own. Each rival’s cross earns you a token. For an
        anti-piece it is the other way round.
      - round:
          official:
            title: Yellows Apart
            text: "The official rule: no two yellows may be adjacent."
            tree: not (Yellow Adjacent to Yellow)
          players:
            - title: Ann
              text: No yellow may touch any piece. That is stricter than the rule.
              tree: not (Yellow Adjacent to Piece)
            - title: Ben
              text: Only red, yellow and blue. It lets yellows touch, which the rule forbids.
              tree: (Red or Yellow) or Blue
            - title: Cy
              text: Only yellows, each beside a blue. More tokens, but far too strict.
              tree: Yellow and (Yellow Adjacent to Blue)
          panels:
            - title: Ann plays, and collects
              text: The rule and her own tree allow this yellow. Cy’s tree forbids it, as it has no blue beside it.
              moves: Ann yellow c3
            - title: Ben makes a mistake
              text: His own tree allows a second yellow here, but the rule does not. He takes it back, and tries again.
              moves: Ben yellow c4
            - title: Ben catches two rivals
              text: This red is permitted. It touches a yellow, which Ann’s tree forbids, and Cy’s allows no reds at all.
              moves: Ben red d3
            - title: Cy claims “no positive play”
              text: Ann proposes this yellow. It is judged by Cy’s tree and not by hers, so it is not permitted. The claim stands.
              moves: [Cy no positive play, Ann proposes yellow a5]
            - title: Cy makes a negative play
              text: The rule and Cy’s tree both forbid a yellow here, so its anti-piece is permitted. Ben’s tree would allow that yellow.
              moves: Cy anti yellow c2
            - title: The next round begins
              text: The red broke Ann’s tree, but that is forgiven, and this green adds nothing to it. Both rivals’ trees forbid greens.
              moves: Ann green a1

  - page: The full game
  - wide:
      - >-
        Shuffle in the counts, numbers and vice-versas, deal 7 cards each, and draw any official
        rule. More stars are harder to match. Practice rules often end in a tie, or reward a tree
        that forbids nothing, so leave them out of a real contest.
      - >-
        A count has a number under its #, and what it counts under its A. As you draft, keep a number
        for each count, a count if you keep a number, and a relation if you keep a vice-versa.
      - heading: Seven cards, step by step
      - You kept Red, Blue, Green, North of, At least, 3 and a vice-versa. Build small trees first, and then glue them together.
      - trees:
          - title: 1. Relate
            text: Give the relation an A and a Z. Each red needs a blue to its south.
            tree: Red North of Blue
          - title: 2. Make it a ban
            text: That forbids too much. With “not” on top, no red may be north of a blue.
            tree: not (Red North of Blue)
          - title: 3. Turn it round
            text: Now no blue may be north of a red either, so they never share a column.
            tree: (not (Red North of Blue)) and vice-versa
      - trees:
          - title: 4. Start a second tree
            text: The other three cards make a count. With “not” on top, it bans a third green.
            tree: not (At least 3 of Green)
          - title: 5. Glue the two together
            text: “and” keeps both bans. All seven cards are in one tree, so you take 7 tokens.
            tree: &seven ((not (Red North of Blue)) and vice-versa) and (not (At least 3 of Green))
  - plays:
      title: 6. Try it before you show it
      text: A blue is legal while it stays out of the red’s column. A third green would be illegal anywhere.
      tree: *seven
      board: ...../G..../...../..R../....G
      try: [blue d4, blue c4]
  - plays:
      title: Vice-versa asks for both ways round
      text: Each red needs a blue beside it, and each blue a red. Without the vice-versa, a blue could go anywhere.
      tree: (Red Adjacent to Blue) and vice-versa
      board: ...../..B../..R../...../.....
      try: [blue d3, blue e1]

  - page: Counts
  - plays:
      title: On top, a count is of the whole board
      text: Too few is an old breach, there from the start, so the first two reds are legal. A third spoils a number that was right.
      tree: Exactly 2 of Red
      board: ["...../.R.../...../...../.....", "...../.R.../...../...R./....."]
      try: [red d2, red d4]
  - plays:
      title: Too many forbids only more of them
      text: Rivals have put down three reds. A fourth adds to the breach. A green leaves the number as it is, so it is legal.
      tree: Exactly 2 of Red
      board: ...../.R.R./...../...R./.....
      try: [green b2, red b2]
  - plays:
      title: A shortfall there forbids nothing
      text: The board starts with too few greens, and no play makes them fewer. Put “not” above the count to set a limit.
      tree: At least 3 of Green
      try: [green c3, red c3]
  - plays:
      title: Glue can join numbers
      text: One red is right, and so are three. A second red makes a right number wrong. Once a rival has played it, a third is legal.
      tree: Exactly (1 or 3) of Red
      board: ["...../.R.../...../...R./.....", "...../.R.../...../...../....."]
      try: [red d4, red d2]
  - plays:
      title: Under Z, a count is of each A’s partners
      text: Each red needs two neighbours as soon as it is played. Here too few is a new breach, so on an empty board no red is legal.
      tree: Red Adjacent to (At least 2 of Piece)
      board: ["...../..B../...G./...../.....", "...../...../...../...../....."]
      try: [red c3, red c3]
  - plays:
      title: A later piece can spoil that number
      text: A red with too few neighbours may gain one. A red with just enough may not, whatever the new piece’s colour.
      tree: Red Adjacent to (Exactly 2 of Piece)
      board: ["...../..B../..R../...../.....", "...../..B../.YR../...../....."]
      try: [green d3, green d3]
  - plays:
      title: Under A, it counts the whole relation
      text: Exactly one red on the board is to be north of a blue. Other reds are free. It is as if the count lay above the relation.
      tree: (Exactly 1 of Red) North of Blue
      board: ...../.R.../...../.B.B./.....
      try: [red c4, red d4]
  - plays:
      title: "“or” works between counts"
      text: A count on top speaks for every piece, so one piece can break both sides. The board may hold reds or blues, but not both.
      tree: (Exactly 0 of Red) or (Exactly 0 of Blue)
      board: ...../...../..R../...../.....
      try: [red d4, blue d4]

  - page: House rules
    house-rules: yes
  - heading: The short game
  - >-
    The full game can end in a long run of plays that move no token. The short game stops sooner,
    and keeps the anti-pieces, which punish a tree that forbids too little.
  - steps:
      - Draft and build as usual. A round is one turn for each player.
      - Put a spare anti-piece on round 1 of your track, below. The first player moves it on as each new round begins.
      - In the solid rounds, play as usual.
      - In the hollow rounds, nobody may place a piece. On your turn, place an anti-piece, or claim “no negative play” and pass.
      - The game ends after the last round, or sooner if everyone passes in a row. The most tokens wins.
  - heading: Other boards and hands
  - points:
      - "4 by 4: play on a1 to d4. Bots then take 21 plays, and tie one game in five."
      - "6 by 6 makes a longer game. The program that printed this kit can print that board."
      - Deal fewer cards for simpler trees, or more if the deck has enough for everyone.
  - heading: What bots found
  - >-
    Four bots played the same 2,800 deals both ways. The careful bot tries to match the official
    rule, and the lenient one to forbid nothing. Bots are never confused, so this says nothing of fun.
  - table:
      - [On average, Full game, Short game]
      - [Plays, "35", "18"]
      - [Claims, "49", "5"]
      - [Plays after the last payment, "7", "1"]
      - [Tied games, 14%, 15%]
      - [A careful bot wins, 33%, 36%]
      - [A lenient bot wins, 15%, 6%]
      - [A random bot wins, 12%, 4%]
  - wide:
      - heading: Round tracks for the short game
      - rounds: short

  - page: Reference
  - wide:
      - figure: zendo-payments
      - heading: What each kind of tree forbids
  - forbids: {tree: Red or Blue, text: Every other colour.}
  - forbids: {tree: not Green, text: A green.}
  - forbids: {tree: Red Adjacent to Blue, text: A red with no blue beside it.}
  - forbids: {tree: not (Red Adjacent to Blue), text: "A red beside a blue, or a blue beside a red."}
  - forbids: {tree: Red North of Blue, text: A red with no blue south of it in its column.}
  - forbids: {tree: Red Adjacent to (Blue or Green), text: A red with neither of them beside it.}
  - forbids: {tree: Red Adjacent to (Blue and Green), text: A red that lacks either of them beside it.}
  - forbids: {tree: (not Red) and (not Green), text: "What either side forbids: a red or a green."}
  - forbids: {tree: (not Red) or (not Green), text: "Only what both sides forbid: here, nothing."}
  - forbids: {tree: (Red Adjacent to Blue) and vice-versa, text: "A red with no blue beside it, or a blue with no red."}
  - forbids: {tree: Exactly 2 of Red, text: "A third red, and any after it."}
  - forbids: {tree: At least 2 of Red, text: Nothing. Too few is an old breach.}
  - forbids: {tree: not (At least 2 of Red), text: "A second red, and any after it."}
  - forbids: {tree: Red Adjacent to (At least 2 of Piece), text: A red with fewer than two neighbours.}

  - page: Settling a dispute
  - heading: Fit and break
  - A tree sorts the pieces into those that fit it, those that break it, and those that it does not concern. In a relation or a count, A and Z are the pieces that fit them. On older cards, Z is called B.
  - table:
      - [Tree, Fit, Break]
      - [Red, red pieces, all others]
      - [Piece, all pieces, none]
      - [not A, break A, fit A]
      - [A and Z, fit both, break either]
      - [A or Z, fit either, break both]
      - [A Adjacent to Z, each A with a partner, each A with none]
      - [Exactly 2 of A, "all A, if the number is right", "all A, if it is wrong"]
  - A count with only glue and vice-versas above it concerns every piece on the board, which matters under an “or”. A green is still no new breach of a count of reds. “not” above a count is the same as “not” above its number.
  - heading: Five shorthands
  - From the top card down, use the first that applies.
  - steps:
      - Under a vice-versa, a piece fits if it fits the tree either way round, and breaks if it breaks either. Only the topmost relations turn round. A count stays on its side, and only what it counts moves.
      - A count under a relation’s A counts the whole relation.
      - An “and” or an “or” under its Z is shared out.
      - A count under its Z counts each piece’s partners.
      - Between plain colours, “and” means “or”. With a Piece or a “not” on either side, it is an ordinary “and”.
  - heading: Illegal plays
  - A play is illegal when the top card has a new breach.
  - points:
      - "A colour: the piece just placed is another colour."
      - "A relation: a piece breaks it that did not before; or one that still breaks it gains a partner, and no more partners could mend it."
      - "A count: its number was right, and is now wrong; or it is still wrong, the play adds a piece to it, and no higher number is right."
      - "“and”, vice-versa: either side has a new breach."
      - "“or”: one piece breaks both sides, and one of them newly."
      - "“not”: the same tests, with fitting in place of breaking. So below it, one piece must fit both sides of an “and”, or either side of an “or”."
  - heading: Rulings
  - rulings: zendo
