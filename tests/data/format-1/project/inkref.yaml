# An inkref project. In this folder, every inkref command uses your content and layouts.
#
#   content/keywords.yaml         your So Clover! keywords
#   content/clauses.yaml          the VogonZendo clause deck
#   content/official-rules.yaml   its official rules
#   layouts/theme.yaml            colours and fonts
#   layouts/*.yaml                the size and look of each card
#
# Edit them, then:
#
#   inkref lint                      finds every problem
#   inkref pdf clover --only cards   writes the cards to the folder "output"
#   inkref pdf --watch               does so again each time you save
#
# A file that you delete, or a key that you leave out, falls back to the built-in one.
# "inkref init --all ." adds the rest: rulebooks, boards, pieces and papers.
format: 1
