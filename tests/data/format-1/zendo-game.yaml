# A whole game of VogonZendo, as someone might type it up afterwards.
format: 1
game: zendo
official: rival-colours          # an id from the official rules, or a summary
players:                         # in turn order, the first player first
  - name: A
    summary: no red next to blue
  - name: B
    summary: not Green
    cards: [Green]               # optional: the drafted cards, checked against the tree
  - name: C
    summary: Exactly 2 of Yellow
moves:
  - A green c3
  - B yellow c4                  # not permitted, so B tries again
  - B red a1
  - C no positive play
  - A proposes yellow e5
  - C yellow e5
  - A no positive play
  - A anti blue a2
  - B no positive play
  - B no negative play
  - C no positive play
  - C no negative play
  - A no positive play
  - A no negative play
