# The VogonZendo clause deck, and the glue.
#
#   name     as printed, and as typed in a summary
#   copies   how many are in the deck
#   text     one line on the card that says what it means
format: 1

clauses:
  - {name: Red, copies: 6, text: The red pieces.}
  - {name: Yellow, copies: 6, text: The yellow pieces.}
  - {name: Green, copies: 6, text: The green pieces.}
  - {name: Blue, copies: 6, text: The blue pieces.}
  - {name: Piece, copies: 4, text: "Every piece, of any colour."}
  - {name: North of, copies: 3, text: Each A has a Z to its south in the same column.}
  - {name: West of, copies: 3, text: Each A has a Z to its east in the same row.}
  - {name: Adjacent to, copies: 6, text: Each A shares a side with a Z.}
  - {name: and vice-versa, copies: 2, text: "A holds, and holds again with its sides swapped."}
  - {name: Exactly, copies: 3, text: "There are this many, no more and no fewer."}
  - {name: At least, copies: 5, text: There are this many or more.}
  - {name: "0", copies: 1, text: "Goes under the # of a count."}
  - {name: "1", copies: 2, text: "Goes under the # of a count."}
  - {name: "2", copies: 3, text: "Goes under the # of a count."}
  - {name: "3", copies: 3, text: "Goes under the # of a count."}
  - {name: "4", copies: 1, text: "Goes under the # of a count."}

# A card of your own also says what it is. Remove the "#" in front of one to try it.
# Put a text that holds a comma in "quotes".
add:
#  - {name: Warm, colours: [red, yellow], copies: 2, text: The red and yellow pieces.}
#  - {name: Corner, spaces: [a1, a5, e1, e5], copies: 2, text: The pieces in the corners.}
#  - {name: South of, direction: south, copies: 2, text: Each A is further south than a Z.}
#  - {name: Diagonal to, steps: [[1, 1], [1, -1], [-1, 1], [-1, -1]], copies: 2}
#  - {name: At most, count: at-most, copies: 2, text: There are this many or fewer.}
#  - {name: "5", number: 5}

glue:
  - {name: and, copies: 16}
  - {name: or, copies: 16}
  - {name: not, copies: 16}
