# The colours and fonts of both kits. Templates name them, so one change here changes every part.
format: 1

palette:
  paper: "#ffffff"
  ink: "#22283a"
  muted: "#687086"
  rule: "#c9cdd8"
  # So Clover!
  forest: "#17543a"
  leaf: "#3f9d5a"
  sprout: "#a9d98a"
  mint: "#eaf6df"
  ladybird: "#d8432f"
  # VogonZendo
  night: "#2b2d5c"
  plum: "#7a4a9e"
  teal: "#177e89"
  amber: "#ad5c0c"
  gold: "#f0c14b"
  parchment: "#f8f2e3"
  sand: "#dfd0a8"
  red: "#d53a32"
  yellow: "#f7c325"
  green: "#238548"
  blue: "#2563c9"

# Each is a built-in font (FiraGO, FiraGO Bold, FiraGO Italic, Fredoka One, Noto Sans,
# Noto Sans Bold, Ubuntu, Ubuntu Bold) or a .ttf, .otf or .ttc file in your layouts folder.
# For one face of a collection, or one weight of a variable font, write such as
#   keyword: {file: my-font.ttf, weight: 600}
fonts:
  body: FiraGO
  bold: FiraGO Bold
  title: Fredoka One
  keyword: FiraGO Bold

# Tried in order for a text with a character that its own font lacks. After these come the
# fonts that are installed on the computer.
fallback-fonts: [FiraGO Bold]
