format: 3
game: clover
decoys: 1
with-bots: true
boards:
- spectator: Ada
  right: [4]
- spectator: Daisy Bot
  right: [1, 2]
