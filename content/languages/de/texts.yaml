# The printed texts in German. Under each English text, write yours between the quotes:
#
#   "page {number}":
#     "Seite {number}"
#
# - Leave the English as it is. A text that you leave empty prints in English.
# - Keep each {placeholder}, wherever your sentence needs it. inkref fills it in.
# - {# This} is a note to you. Leave it out.
# - Inside a text, use curly quotes or « », and not the straight " that ends it.
#
# Check it with “inkref lint”, and print it with “inkref pdf --language de”.
#
# inkref’s own translations are model-written. No native speaker has checked them.

format: 1
language: "de"
direction: left-to-right
texts:

  # ===== Every kit =====

  # Titles, labels and footers
  "page {number}":
    "Seite {number}"

  # ===== So Clover! =====

  # Titles, labels and footers
  "one side of the paper {# follows “Print at 100%, on”}":
    "einseitig"

  "A first game":
    "Erste Partie"

  "Print pages":
    "Diese Seiten drucken"

  "Cut out":
    "Ausschneiden"

  "Sheets":
    "Bögen"

  "Cuts":
    "Schnitte"

  "{count} players":
    one: "{count} Person"  # for 1
    other: "{count} Personen"  # for 2, 3, 4, 5…

  "{count} keyword cards":
    one: "{count} Wortkarte"  # for 1
    other: "{count} Wortkarten"  # for 2, 3, 4, 5…

  "The whole kit":
    "Das ganze Spiel"

  "Holds":
    "Inhalt"

  "Pages":
    "Seiten"

  "Rules":
    "Regeln"

  "{count} pages":
    one: "{count} Seite"  # for 1
    other: "{count} Seiten"  # for 2, 3, 4, 5…

  "{count} screens":
    one: "{count} Sichtschirm"  # for 1
    other: "{count} Sichtschirme"  # for 2, 3, 4, 5…

  "Clover boards":
    "Kleeblatt-Tafeln"

  "{count} boards":
    one: "{count} Tafel"  # for 1
    other: "{count} Tafeln"  # for 2, 3, 4, 5…

  "Keyword cards":
    "Wortkarten"

  "In all":
    "Insgesamt"

  "Start here":
    "Los geht’s"

  "sheet {number} of {total}":
    "Bogen {number} von {total}"

  "both sides of the paper, turning on the long edge {# follows “Print at 100%, on”}":
    "beidseitig, über die lange Kante gewendet"

  "this side has nothing on it":
    "diese Seite bleibt leer"

  "backs {# of cards}":
    "Rückseiten"

  "both sides of the paper, turning on the short edge {# follows “Print at 100%, on”}":
    "beidseitig, über die kurze Kante gewendet"

  "one side, then the backs on the same sheets, turned on the long edge {# follows “Print at 100%, on”}":
    "einseitig, dann die Rückseiten auf dieselben Bögen, über die lange Kante gewendet"

  "one side, then the backs on the same sheets, turned on the short edge {# follows “Print at 100%, on”}":
    "einseitig, dann die Rückseiten auf dieselben Bögen, über die kurze Kante gewendet"

  "one side. Fold sheets with a dashed line and glue them before you cut {# follows “Print at 100%, on”}":
    "einseitig. Bögen mit Strichlinie vor dem Schneiden falten und kleben"

  "fold on the dashed line, glue, then cut":
    "an der Strichlinie falten, kleben, dann schneiden"

  "none {# no pages}":
    "keine"

  "{part}: too few for {players} or more players.":
    "{part}: zu wenige für {players} oder mehr Personen."

  "{fewest} to {most} players":
    "{fewest} bis {most} Personen"

  "{count} player aids":
    one: "{count} Spielhilfe"  # for 1
    other: "{count} Spielhilfen"  # for 2, 3, 4, 5…

  # The box, the cover and the steps of assembly
  "Box":
    "Schachtel"

  "glue here":
    "hier kleben"

  "Link two words with one clue, then see whether your friends can find the way back. You all win or lose together.":
    "Verbindet zwei Wörter mit einem Hinweis. Finden die anderen den Weg zurück? Ihr gewinnt oder verliert gemeinsam."

  "3 to 6 players":
    "3 bis 6 Personen"

  "Ages 10 and up":
    "Ab 10 Jahren"

  "About 30 minutes":
    "Etwa 30 Minuten"

  "“inkref pdf --first-game” writes just a first game’s sheets. Add pencils, and books as screens.":
    "„inkref pdf --first-game“ erzeugt nur die Bögen der ersten Partie. Dazu: Stifte, Bücher als Schirm."

  "The referee":
    "Der Schiedsrichter"

  "“inkref table” opens a referee in your browser. It checks clues, keeps the score and the Record of Legends, and has a bot to play with. Age and playing time are estimates.":
    "„inkref table“ öffnet im Browser einen Schiedsrichter auf Englisch. Er prüft Hinweise, zählt die Punkte und führt das Buch der Legenden. Alter und Spieldauer sind geschätzt."

  "Cut straight across, from mark to mark. One cut serves both neighbours.":
    "Schneide gerade von Marke zu Marke. Ein Schnitt reicht für beide Nachbarn."

  "Cut the four Vs on each board, or bend it there and snip once. Tuck the cards’ corners under them.":
    "Schneide die vier Vs ein, oder biege die Tafel dort und schneide einmal. Sie halten die Kartenecken."

  "Cut the two slits in each leaf, and push a clue slip’s ends through. The board then stays clean.":
    "Schneide zwei Schlitze in jedes Blatt und stecke einen Streifen ein. So bleibt die Tafel sauber."

  "Cut each screen in two, slot the halves together, and fold the wings towards you.":
    "Halbiere jeden Schirm, stecke die Hälften zusammen und falte die Flügel zu dir."

  "“inkref pdf --only box” makes a box to fit. Cut it out, fold it on the dashes, and glue it twice.":
    "„inkref pdf --only box“ erzeugt die Schachtel. Ausschneiden, falten und zweimal kleben."

  "Cut the four Vs, and tuck your cards’ corners under them.":
    "Schneide die vier Vs ein und stecke die Kartenecken darunter."

  "Clue slip: write on both sides, or tape it and wipe it":
    "Hinweisstreifen: beidseitig nutzen, oder mit Klebefilm abwischbar machen"

  # From clover-aid.yaml
  "A game at a glance":
    "Das Spiel im Überblick"

  # From clover-board.yaml
  "SCORE":
    "PUNKTE"

  # From clover-cover.yaml
  "PRINT AND PLAY":
    "DRUCKEN UND SPIELEN"

  # From clover-legends.yaml
  "Record of Legends":
    "Buch der Legenden"

  "Each board is worth up to 6. Write down every game, and try to top it.":
    "Jede Tafel bringt bis zu 6 Punkte. Tragt jede Partie ein und übertrefft euch selbst."

  "Date":
    "Datum"

  "Who played":
    "Wer war dabei?"

  "Players":
    "Personen"

  "Decoys":
    "Köder"

  "Score":
    "Punkte"

  "Maximum":
    "Maximum"

  # From clover-rulebook.yaml
  "So Clover!":
    "So Clover!"

  "Link two words with one clue, then see whether your friends can find the way back. Co-operative, for 3 to 6 players.":
    "Verbindet zwei Wörter mit einem Hinweis. Finden die anderen den Weg zurück? Kooperativ, für 3 bis 6 Personen."

  "Print":
    "Drucken"

  "Use card if you have it, 160 gsm or more, so that words do not show through.":
    "Nimm möglichst Karton ab 160 g/m², damit die Wörter nicht durchscheinen."

  "A first game needs only 5 cards for each player. Leave the boards on their sheets, and use books as screens.":
    "Für die erste Partie reichen 5 Karten pro Person. Lass die Tafeln auf ihren Bögen und nimm Bücher als Sichtschirme."

  "You also need a pencil and an eraser each, or sticky notes for the clues.":
    "Außerdem brauchen alle Bleistift und Radiergummi oder Haftzettel für die Hinweise."

  "Credit":
    "Über das Spiel"

  "An unofficial fan kit, with its own words and art. So Clover! is by François Romain, published by Repos Production.":
    "Eine inoffizielle Fan-Ausgabe mit eigenen Wörtern und Bildern. So Clover! stammt von François Romain und erscheint bei Repos Production."

  "Cut and assemble":
    "Schneiden und basteln"

  "Neighbours share a cut, so cut straight across from mark to mark. With a knife, stop short of the sheet’s edge, and the other marks stay in place.":
    "Nachbarkarten teilen sich einen Schnitt: Schneide also gerade von Marke zu Marke. Mit dem Messer hörst du kurz vor dem Blattrand auf, dann bleiben die anderen Marken an ihrem Platz."

  "Cut each board out as a square. To reuse it with a dry-erase pen, laminate it or slip it into a clear sleeve.":
    "Schneide jede Tafel als Quadrat aus. Laminiert oder in einer Klarsichthülle lässt sie sich mit einem abwischbaren Stift immer wieder benutzen."

  "Fold each screen’s wings towards its printed side, and stand it in front of a board.":
    "Falte die Flügel jedes Sichtschirms zur bedruckten Seite hin und stelle ihn vor eine Tafel."

  "Draw 4 cards in secret, and put them on your board just as they come.":
    "Ziehe geheim 4 Karten und lege sie auf deine Tafel, wie sie kommen."

  "Write one word on each leaf, to link the two keywords under it.":
    "Schreibe auf jedes Blatt ein Wort, das die zwei Wörter darunter verbindet."

  "Take your cards off. Shuffle in 1 decoy, unseen.":
    "Nimm deine Karten herunter. Mische ungesehen 1 Köder dazu."

  "One board at a time, the others rebuild it. Its owner stays silent.":
    "Die anderen bauen Tafel für Tafel nach. Wem sie gehört, der schweigt."

  "All four right at once scores 6. If not, a second try scores 1 a card.":
    "Alle vier sofort richtig: 6 Punkte. Sonst gibt es im zweiten Versuch 1 Punkt pro Karte."

  "The idea":
    "Worum es geht"

  "You are all one team. Each of you writes four clues, and each clue links two keywords. Then your cards are mixed up, and the others use your clues to put them back.":
    "Ihr seid ein Team. Alle schreiben vier Hinweise, und jeder Hinweis verbindet zwei Wörter. Dann werden deine Karten gemischt, und die anderen legen sie mithilfe deiner Hinweise zurück."

  "Set up":
    "Vorbereitung"

  "Take a board, a screen and something to write with.":
    "Nimm dir eine Tafel, einen Sichtschirm und etwas zum Schreiben."

  "Shuffle the keyword cards into a face-down pile.":
    "Mischt die Wortkarten zu einem verdeckten Stapel."

  "Draw 4 cards. Behind your screen, put them face up on your board’s four spaces, at random. Do not turn or swap them.":
    "Ziehe 4 Karten. Lege sie hinter deinem Sichtschirm offen und zufällig auf die vier Felder deiner Tafel. Drehe und tausche sie nicht."

  "Write your clues":
    "Hinweise schreiben"

  "Everyone does this at once. Each leaf points at a pair of keywords on the outer edge of your cards. On each leaf, write a single word that suggests both.":
    "Das machen alle gleichzeitig. Jedes Blatt zeigt auf ein Wortpaar am äußeren Rand deiner Karten. Schreibe auf jedes Blatt ein einziges Wort, das zu beiden passt."

  "Beach, Honey, Castle, Storm {# the example’s clues, clockwise from the top. Make up your own}":
    "Tresor, Obst, Konzert, Hühner"

  "Sun, Pencil, Robot, Rain {# the example’s top left card, clockwise from the top}":
    "Schloss, Igel, Socke, Hahn"

  "Sand, Bee, Ladder, Sock {# the example’s top right card, clockwise from the top}":
    "Bank, Birne, Dackel, Wolke"

  "Piano, Toast, King, Mouse {# the example’s bottom right card, clockwise from the top}":
    "Brezel, Kiwi, Flügel, Zelt"

  "Tiger, Candle, Stone, Wind {# the example’s bottom left card, clockwise from the top}":
    "Rakete, Besen, Chor, Ei"

  "Here “Beach” links Sun and Sand, and “Honey” links Bee and Toast. The eight inner words play no part, except to mislead.":
    "Hier verbindet „Tresor“ Schloss und Bank, und „Obst“ verbindet Birne und Kiwi. Die acht inneren Wörter zählen nicht, sie führen nur in die Irre."

  "A clue":
    "Ein Hinweis"

  "may be":
    "darf sein"

  "a compound, a name, an acronym, a number, or a sound such as “splash”":
    "ein zusammengesetztes Wort, ein Name, eine Abkürzung, eine Zahl oder ein Geräusch wie „platsch“"

  "may not be":
    "darf nicht sein"

  "either keyword, a word of its family, a translation of it, or a made-up word":
    "eines der beiden Wörter, ein Wort aus seiner Familie, seine Übersetzung oder ein erfundenes Wort"

  "When your clues are written, take your 4 cards off. Draw a fifth card, the decoy, and shuffle it in without looking. Leave all 5 face down on your board.":
    "Stehen deine Hinweise, nimm deine 4 Karten herunter. Ziehe eine fünfte Karte, den Köder, und mische sie ungesehen dazu. Lege alle 5 verdeckt auf deine Tafel."

  "Solve the boards":
    "Tafeln lösen"

  "Take turns, clockwise, as the spectator. The spectator puts their board in the middle with its 5 cards face up, and from then on gives nothing away: no words, no nods, no groans.":
    "Im Uhrzeigersinn schaut immer eine Person zu. Sie legt ihre Tafel in die Mitte, die 5 Karten offen daneben, und verrät von da an nichts: kein Wort, kein Nicken, kein Stöhnen."

  "The others agree which 4 cards go where, and which way round. If they cannot, the player on the spectator’s left decides.":
    "Die anderen einigen sich, welche 4 Karten wohin gehören und wie herum. Gelingt das nicht, entscheidet, wer links von der zuschauenden Person sitzt."

  "If all 4 are right, the board scores 6.":
    "Sind alle 4 richtig, bringt die Tafel 6 Punkte."

  "If not, the spectator silently takes off the wrong cards, and the team has one more attempt.":
    "Wenn nicht, nimmt die zuschauende Person schweigend die falschen Karten herunter, und das Team hat noch einen Versuch."

  "After that second attempt, the board scores 1 for each right card.":
    "Nach diesem zweiten Versuch bringt jede richtige Karte 1 Punkt."

  "Write the score in the circle on the stem, and discard the board’s cards.":
    "Schreibt die Punkte in den Kreis am Stiel und legt die Karten der Tafel ab."

  "The end":
    "Spielende"

  "When everyone has been the spectator, add up the boards. The most you can score is 6 for each player. Enter the total in the Record of Legends.":
    "Haben alle einmal zugeschaut, zählt die Punkte der Tafeln zusammen. Möglich sind höchstens 6 pro Person. Tragt die Summe ins Buch der Legenden ein."

  "For a harder game, agree beforehand that everyone adds two or more decoys.":
    "Schwerer wird es, wenn ihr vorher abmacht, dass alle zwei oder mehr Köder dazumischen."

  "Rulings":
    "Zweifelsfälle"

  # From clover-screen.yaml
  "Keep it under your leaf":
    "Nicht spicken!"

  "fold":
    "falten"

  # From cutting.yaml
  "One cut serves both neighbours.":
    "Ein Schnitt für beide Nachbarn."

  # From ruler.yaml
  "Print at 100%, on {sides}.":
    "Drucke mit 100 %, {sides}."

  "This ruler must measure 50 mm. If not, choose “Actual size”, not “Fit to page”.":
    "Das Lineal muss 50 mm messen. Wenn nicht, wähle „Tatsächliche Größe“ statt „Anpassen“."

  # From rulings.yaml
  "The game is for 3 to 6 players, and works with 2.":
    "Das Spiel ist für 3 bis 6 Personen gedacht und geht auch zu zweit."

  "A card is right only if it is in the right space and turned the right way.":
    "Eine Karte ist nur richtig, wenn sie auf dem richtigen Feld und richtig herum liegt."

  "A clue is checked against the two keywords of its own pair, not against the other six.":
    "Ein Hinweis wird nur an den zwei Wörtern seines Paars geprüft, nicht an den anderen sechs."

  "A word that only looks related is allowed, like “carpet” for Car. A compound of the keyword (“sunflower” for Sun) or a name in two words (“New York”) is doubtful.":
    "Ein Wort, das nur verwandt aussieht, ist erlaubt, etwa „Eisen“ für Ei. Eine Zusammensetzung mit dem Wort („Sonnenblume“ für Sonne) oder ein Name aus zwei Wörtern („New York“) ist zweifelhaft."

  "The table decides a doubtful clue, and may overrule the referee on any clue.":
    "Über einen zweifelhaften Hinweis entscheidet die Runde. Sie darf den Schiedsrichter bei jedem Hinweis überstimmen."

  # ===== The test sheet of “inkref calibrate” =====

  # Titles, labels and footers
  "RIGHT":
    "RECHTS"

  "DOWN":
    "UNTEN"

  "Duplex test: front":
    "Duplextest: Vorderseite"

  "Print both pages on one sheet, at 100%, turning on the long edge.":
    "Drucke beide Seiten mit 100 % auf ein Blatt, über die lange Kante gewendet."

  "Turn the sheet over, and follow the steps on the back.":
    "Drehe das Blatt um und folge den Schritten auf der Rückseite."

  "Duplex test: read this side":
    "Duplextest: diese Seite ablesen"

  "Hold the sheet up to a light, with this text upright. The front’s cross shows through.":
    "Halte das Blatt gegen das Licht, mit diesem Text aufrecht. Das Kreuz der Vorderseite scheint durch."

  "Read where its upright line meets the scale RIGHT, and where its level line meets DOWN.":
    "Lies ab, wo seine senkrechte Linie die Skala RECHTS trifft und wo die waagerechte die Skala UNTEN."

  "Save both numbers, RIGHT first. For example: {command}":
    "Speichere beide Zahlen, RECHTS zuerst. Zum Beispiel: {command}"

  "Duplex test":
    "Duplextest"

  "front {# of the sheet}":
    "Vorderseite"

  "back {# of the sheet}":
    "Rückseite"

  "Print both pages on one sheet, at 100%, turning on the short edge.":
    "Drucke beide Seiten mit 100 % auf ein Blatt, über die kurze Kante gewendet."
