# More sentences as they are said at a table, in the form of table-english.yaml. They and their
# outcomes are model-written. `status` is for those that get no tree and no suggestion.
- {typed: "greens can never go next to a yellow", reads_as: not (Green Adjacent to Yellow)}
- {typed: "you can't put a blue beside a red", reads_as: not (Blue Adjacent to Red)}
- {typed: "don't play any yellows", reads_as: not Yellow}
- {typed: "each green needs to be touching a red", reads_as: Green Adjacent to Red}
- {typed: "a yellow always has to sit above a blue", reads_as: Yellow North of Blue}
- {typed: "nothing is allowed to touch a green piece", reads_as: not (Piece Adjacent to Green)}
- {typed: "nothing can go to the left of a red", reads_as: not (Piece West of Red)}
- {typed: "yellow and green must never touch each other", reads_as: not (Yellow Adjacent to Green)}
- {typed: "blue and yellow can't be neighbours", reads_as: not (Blue Adjacent to Yellow)}
- {typed: "red and green may not be next to one another", reads_as: not (Red Adjacent to Green)}
- {typed: "only greens may touch reds", reads_as: not ((not Green) Adjacent to Red)}
- {typed: "only yellow can be above blue", reads_as: not ((not Yellow) North of Blue)}
- {typed: "blues can only touch blues", reads_as: not (Blue Adjacent to (not Blue))}
- {typed: "reds touch nothing but greens", reads_as: not (Red Adjacent to (not Green))}
- {typed: "any colour except yellow", reads_as: not Yellow}
- {typed: "everything but red and blue", reads_as: not (Red or Blue)}
- {typed: "green isn't allowed", reads_as: not Green}
- {typed: "you may only play red or green", reads_as: Red or Green}
- {typed: "neither yellow nor green can be next to blue", reads_as: not ((Yellow or Green) Adjacent to Blue)}
- {typed: "red is next to neither blue nor green", reads_as: not (Red Adjacent to (Blue or Green))}
- {typed: "if a piece is green, then it can't be north of a yellow", reads_as: not (Green North of Yellow)}
- {typed: "if it's next to a red it has to be blue", reads_as: not ((not Blue) Adjacent to Red)}
- {typed: "if it isn't blue it must touch a green", reads_as: (not Blue) Adjacent to Green}
- {typed: "whenever you place a yellow it must be left of a green", reads_as: Yellow West of Green}
- {typed: "anything touching yellow must be green", reads_as: not ((not Green) Adjacent to Yellow)}
- {typed: "there have to be at least two greens on the board", reads_as: At least 2 of Green}
- {typed: "there should be exactly one red next to a blue", reads_as: Exactly 1 of (Red Adjacent to Blue)}
- {typed: "there are no blues above reds", reads_as: not (Blue North of Red)}
- {typed: "every blue needs a yellow next to it", reads_as: Blue Adjacent to Yellow}
- {typed: "every red must have exactly two green neighbours", reads_as: Red Adjacent to (Exactly 2 of Green)}
- {typed: "greens have to touch two or more pieces", reads_as: Green Adjacent to (At least 2 of Piece)}
- {typed: "no yellow unless it's next to a red", reads_as: Yellow Adjacent to Red}
- {typed: "red has to touch either a blue or a green", reads_as: Red Adjacent to (Blue or Green)}
- {typed: "no reds; every blue has to be above a green", reads_as: (not Red) and (Blue North of Green)}
- {typed: "blue can't be above red, and the other way round", reads_as: (not (Blue North of Red)) and vice-versa}
- {typed: "all pieces must be yellow or blue", reads_as: Yellow or Blue}
- {typed: "at most three reds", suggests: not (At least 4 of Red)}
- {typed: "there can't be more than one blue", suggests: not (At least 2 of Blue)}
- {typed: "more than two yellows", suggests: At least 3 of Yellow}
- {typed: "less than 3 greens on the board", suggests: not (At least 3 of Green)}
- {typed: "a red can touch at most one blue", suggests: not (Red Adjacent to (At least 2 of Blue))}
- {typed: "no piece may touch more than two reds", suggests: not (Piece Adjacent to (At least 3 of Red))}
- {typed: "up to four blues", suggests: Exactly 4 of Blue}
- {typed: "two greens max", suggests: not (At least 3 of Green)}
- {typed: "blues can't touch each other", suggests: not (Blue Adjacent to Blue)}
- {typed: "no two yellows may be adjacent", suggests: not (Yellow Adjacent to Yellow)}
- {typed: "green is never below yellow", suggests: not (Yellow North of Green)}
- {typed: "nothing to the right of a blue", suggests: not (Blue West of Piece)}
- {typed: "no green east or west of a red", suggests: (not (Green West of Red)) and vice-versa}
- {typed: "red and blue can't be in the same column", suggests: (not (Red North of Blue)) and vice-versa}
- {typed: "red isn't next to blue or north of green", suggests: (not (Red Adjacent to Blue)) and (not (Red North of Green))}
- {typed: "every move is allowed", suggests: Piece}
- {typed: "keep the reds and the greens apart", suggests: not (Red Adjacent to Green)}
- {typed: "no two pieces of the same colour can touch", suggests: ((not (Red Adjacent to Red)) and (not (Yellow Adjacent to Yellow))) and ((not (Green Adjacent to Green)) and (not (Blue Adjacent to Blue)))}
- {typed: "only one red per row", suggests: not (Red West of Red)}
- {typed: "yellow has to be below red", status: invalid}
- {typed: "red can touch blue", status: invalid}
- {typed: "green doesn't have to be next to blue", status: invalid}
- {typed: "blue above green or red", status: ambiguous}
- {typed: "red and blue have to touch", status: ambiguous}
- {typed: "no adjacent reds", suggests: not (Red Adjacent to Red)}
- {typed: "at most one yellow next to each red", suggests: not (Red Adjacent to (At least 2 of Yellow))}
- {typed: "the number of reds must be exactly 2", reads_as: Exactly 2 of Red}
- {typed: "none but blue may touch blue", reads_as: not ((not Blue) Adjacent to Blue)}
- {typed: "anything that isn't green", reads_as: not Green}
- {typed: "red is the only colour allowed", reads_as: Red}
- {typed: "red can't touch anything but blue", reads_as: not (Red Adjacent to (not Blue))}
- {typed: "red only if it's next to blue", reads_as: Red Adjacent to Blue}
- {typed: "red can be anywhere except next to blue", reads_as: not (Red Adjacent to Blue)}
- {typed: "a green can't have a red on its left", reads_as: not (Red West of Green)}
- {typed: "red may not be placed north of, or next to, a blue", suggests: (not (Red North of Blue)) and (not (Red Adjacent to Blue))}
- {typed: "red is neither above nor below blue", suggests: (not (Red North of Blue)) and vice-versa}
- {typed: "blue can't be north or south of another blue", suggests: not (Blue North of Blue)}
- {typed: "no row or column may hold more than three pieces", suggests: (not (Piece West of (At least 3 of Piece))) and (not (Piece North of (At least 3 of Piece)))}
- {typed: "under three greens", suggests: not (At least 3 of Green)}
- {typed: "red can only go next to blue", status: ambiguous}
- {typed: "if it's red it must touch blue and no green", status: ambiguous}
- {typed: "nothing north of red west of blue", status: ambiguous}
- {typed: "there must be three blues", status: invalid}
- {typed: "red must touch blue and only blue", status: invalid}
- {typed: "never put red next to blue or green next to yellow", status: invalid}
- {typed: "red isn't always next to blue", status: invalid}
- {typed: "red next to (every blue)", status: invalid}
- {typed: "reds can't be next to", status: invalid}
- {typed: "red next to", status: invalid}
- {typed: "not blue. and", status: invalid}
- {typed: "only red; only blue", status: invalid}
- {typed: "red directly above blue", status: invalid}
- {typed: "keep red away from blue", suggests: not (Red Adjacent to Blue)}
- {typed: no piece but red, reads_as: Red}
- {typed: every piece but blue must touch blue, reads_as: (not Blue) Adjacent to Blue}
- {typed: red can't touch any colour but blue, reads_as: not (Red Adjacent to (not Blue))}
- {typed: No row may be full, suggests: not (Piece West of (At least 4 of Piece))}
- {typed: no column can be full, suggests: not (Piece North of (At least 4 of Piece))}

# Both, and not both.
- {typed: "you can't have both reds and greens on the board", suggests: (Exactly 0 of Red) or (Exactly 0 of Green)}
- {typed: "you can't play red and green at the same time", suggests: (Exactly 0 of Red) or (Exactly 0 of Green)}
- {typed: "red and green can't both be played", suggests: (Exactly 0 of Red) or (Exactly 0 of Green)}
- {typed: "you can play either red or green, not both", suggests: (Exactly 0 of Red) or (Exactly 0 of Green)}
- {typed: "both red and green are banned", reads_as: not (Red or Green)}
- {typed: "don't play red and green", reads_as: not (Red or Green)}
- {typed: "you can't put both red and green next to blue", status: invalid}
- {typed: "playing both red and green is illegal", status: invalid}
- {typed: "red must touch blue or green but not both", suggests: (Red Adjacent to (Blue or Green)) and (not (Red Adjacent to (Blue and Green)))}
- {typed: "no column can contain both red and blue", suggests: (not (Red North of Blue)) and vice-versa}

# Neighbours as the subject.
- {typed: "reds' neighbours can't be blue", reads_as: not (Blue Adjacent to Red)}
- {typed: "all neighbours of a red are blue", reads_as: not ((not Blue) Adjacent to Red)}
- {typed: "no neighbour of a red may be blue", reads_as: not (Blue Adjacent to Red)}
- {typed: "red neighbours must be blue", status: invalid}
- {typed: "reds neighbour blues", reads_as: Red Adjacent to Blue}

# A limit on each colour.
- {typed: "at most 2 pieces of each colour", suggests: ((not (At least 3 of Red)) and (not (At least 3 of Yellow))) and ((not (At least 3 of Green)) and (not (At least 3 of Blue)))}
- {typed: "only one of each color per row", suggests: ((not (Red West of Red)) and (not (Yellow West of Yellow))) and ((not (Green West of Green)) and (not (Blue West of Blue)))}
- {typed: "no more than two of any colour", status: invalid}
- {typed: "no piece may touch two or more of any colour", status: ambiguous}
- {typed: "red can't touch one of each colour", status: invalid}
- {typed: "every colour is limited to three", status: invalid}

# Words that lean on an earlier statement.
- {typed: "red can't touch blue, nor can green", suggests: (not (Red Adjacent to Blue)) and (not (Green Adjacent to Blue))}
- {typed: "no red next to blue, same for green", suggests: (not (Red Adjacent to Blue)) and (not (Green Adjacent to Blue))}
- {typed: "red must touch blue and so must green", suggests: (Red Adjacent to Blue) and (Green Adjacent to Blue)}
- {typed: "red can't touch blue, nor green", reads_as: not (Red Adjacent to (Blue or Green))}
- {typed: "red must touch blue and neither can green", status: invalid}
- {typed: "red can't touch red and neither can green", status: invalid}
- {typed: "red must be next to blue and green to yellow", suggests: (Red Adjacent to Blue) and (Green Adjacent to Yellow)}
- {typed: "red can't be next to blue and green to yellow", status: invalid}
- {typed: "red must touch blue, not green", suggests: (Red Adjacent to Blue) and (not (Red Adjacent to Green))}
- {typed: "yellow must touch at least two pieces, exactly one of which is red", reads_as: Yellow Adjacent to ((At least 2 of Piece) and (Exactly 1 of Red))}
- {typed: "no yellow may touch exactly two pieces and at least one of them must be red", status: invalid}
- {typed: "no red next to blue; others can't touch green", status: invalid}
- {typed: "red must touch blue; other pieces must touch green", status: invalid}

# Leave, with a limit.
- {typed: "all colours are fine except red", reads_as: not Red}
- {typed: "anything goes except red can't touch blue", reads_as: not (Red Adjacent to Blue)}
- {typed: "anything goes as long as red doesn't touch blue", reads_as: not (Red Adjacent to Blue)}
- {typed: "anything goes except red and blue next to each other", status: invalid}
- {typed: "you can play red as long as it touches blue", reads_as: Red Adjacent to Blue}
- {typed: "you can only play blue if it's next to a yellow", reads_as: Blue Adjacent to Yellow}
- {typed: "blue can only be next to blue", reads_as: not (Blue Adjacent to (not Blue))}
- {typed: "you can play whatever you like", reads_as: Piece}

# Openings.
- {typed: "ok so basically no blue next to yellow", reads_as: not (Blue Adjacent to Yellow)}
- {typed: "well, the rule is that red can't touch blue", reads_as: not (Red Adjacent to Blue)}
- {typed: "no reds; any colour but yellow", reads_as: not (Red or Yellow)}
- {typed: "you're not allowed to play red beside blue", reads_as: not (Red Adjacent to Blue)}
- {typed: "it is forbidden for a red to touch a blue", reads_as: not (Red Adjacent to Blue)}
- {typed: "it's legal to put red next to blue", status: invalid}
- {typed: "it's illegal not to put red next to blue", status: invalid}
- {typed: "nobody can play green", reads_as: not Green}
- {typed: "nobody has to play green", status: invalid}
- {typed: "placing a yellow above a blue is not allowed", reads_as: not (Yellow North of Blue)}
- {typed: "playing more than two reds is illegal", suggests: not (At least 3 of Red)}
- {typed: "avoid putting red next to blue", reads_as: not (Red Adjacent to Blue)}
- {typed: "you can't play next to blue", suggests: not (Piece Adjacent to Blue)}
- {typed: "we can't have reds touching", suggests: not (Red Adjacent to Red)}
- {typed: "if there's a red it has to touch a blue", reads_as: Red Adjacent to Blue}
- {typed: "whatever touches yellow has to be green", reads_as: not ((not Green) Adjacent to Yellow)}

# Amounts and places.
- {typed: "no red can touch 2+ blues", reads_as: not (Red Adjacent to (At least 2 of Blue))}
- {typed: "reds are limited to three", suggests: not (At least 4 of Red)}
- {typed: "red must have blues on at least two sides", reads_as: Red Adjacent to (At least 2 of Blue)}
- {typed: "red can't have pieces on all sides", status: invalid}
- {typed: "no red can be on its own", suggests: Red Adjacent to Piece}
- {typed: "red alone", status: invalid}
- {typed: "red can't go anywhere above blue", reads_as: not (Red North of Blue)}
- {typed: "red and blue must be in different rows", suggests: (not (Red West of Blue)) and vice-versa}

# Other orders of words.
- {typed: "blue must have exactly one adjacent green", reads_as: Blue Adjacent to (Exactly 1 of Green)}
- {typed: "blue has no neighbouring greens", reads_as: not (Blue Adjacent to Green)}
- {typed: "next to every red there must be a blue", reads_as: Red Adjacent to Blue}
- {typed: "above every red there must be a blue", status: invalid}
- {typed: "green's neighbours all have to be yellow", reads_as: not ((not Yellow) Adjacent to Green)}
- {typed: "reds must all touch a blue", reads_as: Red Adjacent to Blue}
- {typed: "reds must not all touch a blue", status: invalid}
- {typed: "you can put a yellow anywhere except next to a red", reads_as: not (Yellow Adjacent to Red)}
- {typed: "a column can't have more than one yellow in it", suggests: not (Yellow North of Yellow)}

# With a verb, a colour beside a relation is one more partner or subject. Without one it may not be.
- {typed: "red can't touch blue or green", reads_as: not (Red Adjacent to (Blue or Green))}
- {typed: "red is not next to blue, green or yellow", reads_as: not (Red Adjacent to (not Red))}
- {typed: "reds need to be touching a blue or a yellow", reads_as: Red Adjacent to (Blue or Yellow)}
- {typed: "red or green can't touch blue", reads_as: not ((Red or Green) Adjacent to Blue)}
- {typed: "don't let blue touch yellow or red", reads_as: not (Blue Adjacent to (Yellow or Red))}
- {typed: "no red or blue can touch green", reads_as: not ((Red or Blue) Adjacent to Green)}
- {typed: "red and green may not touch blue", reads_as: not ((Red or Green) Adjacent to Blue)}
- {typed: "anything but red can touch green and yellow", status: ambiguous}
- {typed: "not red next to blue or green", status: ambiguous}
- {typed: "red must touch blue and not green", status: ambiguous}
- {typed: "(red can't touch blue) or green", reads_as: (not (Red Adjacent to Blue)) or Green}

# Chatter is passed over only where it cannot be part of the rule.
- {typed: "basically reds just can't be next to blues, ok", reads_as: not (Red Adjacent to Blue)}
- {typed: "um, I think blue can't go left of green, right?", reads_as: not (Blue West of Green)}
- {typed: "ok, it's just no blue", reads_as: not Blue}
- {typed: "red next to blue, ok", status: invalid}
- {typed: "red maybe next to blue", status: invalid}
- {typed: "red must touch blue and maybe green", status: invalid}

- {typed: "either no reds or no blues", suggests: (Exactly 0 of Red) or (Exactly 0 of Blue)}
- {typed: "you can't play yellow unless there's a red next to it", reads_as: Yellow Adjacent to Red}
- {typed: "no yellow if there's a red next to blue", status: invalid}
