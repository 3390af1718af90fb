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

  "{count} boards":
    one: "{count} Tafel"  # for 1
    other: "{count} Tafeln"  # for 2, 3, 4, 5…

  "In all":
    "Insgesamt"

  "one side of the paper {# follows “Print at 100%, on”}":
    "einseitig"

  "Start here":
    "Los geht’s"

  "sheet {number} of {total}":
    "Bogen {number} von {total}"

  "page {number}":
    "Seite {number}"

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

  "Box":
    "Schachtel"

  "none {# no pages}":
    "keine"

  "{part}: too few for {players} or more players.":
    "{part}: zu wenige für {players} oder mehr Personen."

  "{fewest} to {most} players":
    "{fewest} bis {most} Personen"

  "{count} player aids":
    one: "{count} Spielhilfe"  # for 1
    other: "{count} Spielhilfen"  # for 2, 3, 4, 5…

  # From box.yaml
  "glue here":
    "hier kleben"

  # From clover-assembly.yaml
  "Cut straight across, from mark to mark. One cut serves both neighbours.":
    "Schneide gerade von Marke zu Marke. Ein Schnitt reicht für beide Nachbarn."

  "“inkref pdf --only box” makes a box to fit. Cut it out, fold it on the dashes, and glue it twice.":
    "„inkref pdf --only box“ erzeugt die Schachtel. Ausschneiden, falten und zweimal kleben."

  # From clover-cover.yaml
  "PRINT AND PLAY":
    "DRUCKEN UND SPIELEN"

  # From clover-legends.yaml
  "Date":
    "Datum"

  # From clover-rulebook.yaml
  "3 to 6 players":
    "3 bis 6 Personen"

  "Cut and assemble":
    "Schneiden und basteln"

  "Print":
    "Drucken"

  "The referee":
    "Der Schiedsrichter"

  "The idea":
    "Worum es geht"

  "Rulings":
    "Zweifelsfälle"

  # From ruler.yaml
  "Print at 100%, on {sides}.":
    "Drucke mit 100 %, {sides}."

  "This ruler must measure 50 mm. If not, choose “Actual size”, not “Fit to page”.":
    "Das Lineal muss 50 mm messen. Wenn nicht, wähle „Tatsächliche Größe“ statt „Anpassen“."

  # ===== So Clover! =====

  # Titles, labels and footers
  "{count} keyword cards":
    one: "{count} Wortkarte"  # for 1
    other: "{count} Wortkarten"  # for 2, 3, 4, 5…

  "{count} screens":
    one: "{count} Sichtschirm"  # for 1
    other: "{count} Sichtschirme"  # for 2, 3, 4, 5…

  "Clover boards":
    "Kleeblatt-Tafeln"

  "Keyword cards":
    "Wortkarten"

  # From clover-aid.yaml
  "A game at a glance":
    "Das Spiel im Überblick"

  # From clover-assembly.yaml
  "Cut the four Vs on each board, or bend it there and snip once. Tuck the cards’ corners under them.":
    "Schneide die vier Vs ein, oder biege die Tafel dort und schneide einmal. Sie halten die Kartenecken."

  "Cut the two slits in each leaf, and push a clue slip’s ends through. The board then stays clean.":
    "Schneide zwei Schlitze in jedes Blatt und stecke einen Streifen ein. So bleibt die Tafel sauber."

  "Cut each screen in two, slot the halves together, and fold the wings towards you.":
    "Halbiere jeden Schirm, stecke die Hälften zusammen und falte die Flügel zu dir."

  # From clover-board.yaml
  "SCORE":
    "PUNKTE"

  "Cut the four Vs, and tuck your cards’ corners under them.":
    "Schneide die vier Vs ein und stecke die Kartenecken darunter."

  # From clover-legends.yaml
  "Record of Legends":
    "Buch der Legenden"

  "Each board is worth up to 6. Write down every game, and try to top it.":
    "Jede Tafel bringt bis zu 6 Punkte. Tragt jede Partie ein und übertrefft euch selbst."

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

  "Link two words with one clue, then see whether your friends can find the way back. You all win or lose together.":
    "Verbindet zwei Wörter mit einem Hinweis. Finden die anderen den Weg zurück? Ihr gewinnt oder verliert gemeinsam."

  "Ages 10 and up":
    "Ab 10 Jahren"

  "About 30 minutes":
    "Etwa 30 Minuten"

  "Use card if you have it, 160 gsm or more, so that words do not show through.":
    "Nimm möglichst Karton ab 160 g/m², damit die Wörter nicht durchscheinen."

  "“inkref pdf --first-game” writes just a first game’s sheets. Add pencils, and books as screens.":
    "„inkref pdf --first-game“ erzeugt nur die Bögen der ersten Partie. Dazu: Stifte, Bücher als Schirm."

  "“inkref table” opens a referee in your browser. It checks clues, keeps the score and the Record of Legends, and has a bot to play with. Age and playing time are estimates.":
    "„inkref table“ öffnet im Browser einen Schiedsrichter auf Englisch. Er prüft Hinweise, zählt die Punkte und führt das Buch der Legenden. Alter und Spieldauer sind geschätzt."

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

  "Credit":
    "Über das Spiel"

  "An unofficial fan kit, with its own words and art. So Clover! is by François Romain, published by Repos Production.":
    "Eine inoffizielle Fan-Ausgabe mit eigenen Wörtern und Bildern. So Clover! stammt von François Romain und erscheint bei Repos Production."

  # From clover-screen.yaml
  "Keep it under your leaf":
    "Nicht spicken!"

  "fold":
    "falten"

  # From clover-slips.yaml
  "Clue slip: write on both sides, or tape it and wipe it":
    "Hinweisstreifen: beidseitig nutzen, oder mit Klebefilm abwischbar machen"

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

  # ===== VogonZendo =====

  # Titles, labels and footers
  "Legal":
    "Legal"

  "Illegal":
    "Illegal"

  "and":
    "und"

  "North of":
    "Nördlich von"

  "Yellow":
    "Gelb"

  "Green":
    "Grün"

  "or":
    "oder"

  "West of":
    "Westlich von"

  "Piece":
    "Stein"

  "Rule":
    "Regel"

  "Ann":
    "Anna"

  "Ben":
    "Ben"

  "Cy":
    "Cem"

  "{payer} pays {payee} 1.":
    "{payer} zahlt 1 an {payee}."

  "{payer} pays the bank 1.":
    "{payer} zahlt 1 an die Bank."

  "and vice-versa":
    "und umgekehrt"

  "At least":
    "Mindestens"

  "Exactly":
    "Genau"

  "colour":
    "Farbe"

  "relation":
    "Lage"

  "vice-versa":
    "Umkehr"

  "count":
    "Zähler"

  "number":
    "Zahl"

  "{count} pieces":
    one: "{count} Stein"  # for 1
    other: "{count} Steine"  # for 2, 3, 4, 5…

  "{count} anti-pieces":
    one: "{count} Antistein"  # for 1
    other: "{count} Antisteine"  # for 2, 3, 4, 5…

  "{count} tokens":
    one: "{count} Münze"  # for 1
    other: "{count} Münzen"  # for 2, 3, 4, 5…

  "{count} clause cards":
    one: "{count} Klauselkarte"  # for 1
    other: "{count} Klauselkarten"  # for 2, 3, 4, 5…

  "{count} glue cards":
    one: "{count} Bindewort"  # for 1
    other: "{count} Bindewörter"  # for 2, 3, 4, 5…

  "{count} branch strips":
    one: "{count} Aststreifen"  # for 1
    other: "{count} Aststreifen"  # for 2, 3, 4, 5…

  "{count} standing rules":
    one: "{count} Aufsteller"  # for 1
    other: "{count} Aufsteller"  # for 2, 3, 4, 5…

  "Board":
    "Spielplan"

  "Pieces and tokens":
    "Steine und Münzen"

  "Clause cards":
    "Klauselkarten"

  "Glue":
    "Bindewörter"

  "Official rules":
    "Amtliche Regeln"

  "{count} official rule cards":
    one: "{count} Regelkarte"  # for 1
    other: "{count} Regelkarten"  # for 2, 3, 4, 5…

  "Standing rules":
    "Regel-Aufsteller"

  "Pieces":
    "Steine"

  "Tokens":
    "Münzen"

  "Your house rules":
    "Eure Hausregeln"

  "Play the short game: some rounds as usual, then as many of anti-pieces only, and the game ends. Each half has 6 rounds for 2 players, 4 for 3, 3 for 4, and 2 for 5 or 6.":
    "Spielt das kurze Spiel: einige Runden wie gewohnt, dann ebenso viele nur mit Antisteinen, dann ist Schluss. Jede Hälfte hat zu zweit 6 Runden, zu dritt 4, zu viert 3 und zu fünft oder sechst 2."

  "Your board has {choice} by {choice} spaces. The examples show one of 5 by 5.":
    "Euer Spielplan hat {choice} mal {choice} Felder. Die Beispiele zeigen einen mit 5 mal 5."

  "Deal {choice} clause cards each, in place of the number on these pages.":
    "Teilt je {choice} Klauselkarten aus, statt der Zahl auf diesen Seiten."

  # From art.yaml
  "R {# the letter on red pieces}":
    "R"

  "Y {# the letter on yellow pieces}":
    "Ge"

  "G {# the letter on green pieces}":
    "Gr"

  "B {# the letter on blue pieces}":
    "B"

  "Can you see a permitted {sort} play?":
    "Siehst du einen zulässigen {sort}zug?"

  "It places {thing}.":
    "Dabei legst du {thing}."

  "yes":
    "ja"

  "Attempt it":
    "Versuche ihn"

  "Choose the colour and the space, and let the table check.":
    "Wähle Farbe und Feld, und lass die anderen prüfen."

  "Is it permitted?":
    "Ist er zulässig?"

  "Collect, and end your turn":
    "Kassiere und gib weiter"

  "Take 1 from each rival whose summary {victims}.":
    "Nimm 1 von allen, deren Baum {victims}."

  "no: pay 1, take it back, and try again":
    "nein: zahle 1, nimm ihn zurück, versuche es neu"

  "no":
    "nein"

  "Claim “no {sort} play”":
    "Melde „kein {sort}zug“"

  "Each rival may propose one play. A proposal that is not permitted costs its proposer 1.":
    "Alle anderen dürfen je einen Zug vorschlagen. Wer einen unzulässigen vorschlägt, zahlt 1."

  "Was any proposal permitted?":
    "War ein Vorschlag zulässig?"

  "Judge it by the official rule and by your summary, not by the proposer’s.":
    "Es gelten die amtliche Regel und dein Baum, nicht der Baum der Person, die vorschlägt."

  "Pay 1":
    "Zahle 1"

  "Then make one of the permitted proposals.":
    "Führe dann einen der zulässigen Vorschläge aus."

  "no: the claim stands":
    "nein: die Meldung gilt"

  # From clauses.yaml
  "Red":
    "Rot"

  "The red pieces.":
    "Die roten Steine."

  "The yellow pieces.":
    "Die gelben Steine."

  "The green pieces.":
    "Die grünen Steine."

  "Blue":
    "Blau"

  "The blue pieces.":
    "Die blauen Steine."

  "Every piece, of any colour.":
    "Jeder Stein, egal welcher Farbe."

  "Each A has a Z to its south in the same column.":
    "Jedes A hat in seiner Spalte ein Z im Süden."

  "Each A has a Z to its east in the same row.":
    "Jedes A hat in seiner Reihe ein Z im Osten."

  "Adjacent to":
    "Neben"

  "Each A shares a side with a Z.":
    "Jedes A grenzt mit einer Seite an ein Z."

  "A holds, and holds again with its sides swapped.":
    "A gilt, und auch mit vertauschten Seiten."

  "There are this many, no more and no fewer.":
    "Es sind so viele, nicht mehr, nicht weniger."

  "There are this many or more.":
    "Es sind so viele oder mehr."

  "Goes under the # of a count.":
    "Gehört unter das # eines Zählers."

  # From official-rules.yaml
  "Anything Goes":
    "Alles erlaubt"

  "All plays are legal.":
    "Alle Züge sind legal."

  "Rival Colours":
    "Verfeindete Farben"

  "Red and blue cannot be adjacent; yellow and green cannot be adjacent.":
    "Rot darf nicht neben Blau liegen, Gelb nicht neben Grün."

  "Blue Keeps to Blue":
    "Blau bleibt unter sich"

  "Only blue pieces can be adjacent to blue pieces.":
    "Neben blauen Steinen dürfen nur blaue liegen."

  "Red Needs Three":
    "Rot braucht drei"

  "Red pieces must be adjacent to exactly three other pieces.":
    "Rote Steine müssen neben genau drei anderen Steinen liegen."

  "Yellow Owns Its Column":
    "Die Spalte gehört Gelb"

  "No piece can be North or South of a yellow piece.":
    "Kein Stein darf nördlich oder südlich eines gelben liegen."

  "Keep Off the Grass":
    "Rasen betreten verboten"

  "No green piece may be played.":
    "Kein grüner Stein darf gelegt werden."

  "No two yellow pieces may be adjacent.":
    "Zwei gelbe Steine dürfen nie Nachbarn sein."

  "Green Needs Company":
    "Grün braucht Gesellschaft"

  "Every green piece must be adjacent to another piece.":
    "Jeder grüne Stein muss neben einem anderen Stein liegen."

  "Fire Exit":
    "Notausgang"

  "No row may be full.":
    "Keine Reihe darf voll sein."

  "No Private Meetings":
    "Nicht unter vier Augen"

  "No blue piece may be adjacent to exactly one piece.":
    "Kein blauer Stein darf neben genau einem Stein liegen."

  "Conflict of Interest":
    "Interessenkonflikt"

  "No piece may be adjacent to two or more red pieces.":
    "Kein Stein darf neben zwei oder mehr roten liegen."

  "Right of Way":
    "Wegerecht"

  "No piece may have pieces on all four sides.":
    "Kein Stein darf an allen vier Seiten Steine haben."

  "Red Ceiling":
    "Rote Obergrenze"

  "No piece may be North of a red piece.":
    "Kein Stein darf nördlich eines roten liegen."

  "Three’s a Crowd":
    "Drei sind einer zu viel"

  "No yellow piece may be adjacent to three or more pieces.":
    "Kein gelber Stein darf neben drei oder mehr Steinen liegen."

  "Green Hermits":
    "Grüne Einsiedler"

  "No piece may be adjacent to a green piece.":
    "Kein Stein darf neben einem grünen liegen."

  "Planning Permission":
    "Baugenehmigung"

  "No green piece may be North of two or more pieces.":
    "Kein grüner Stein darf nördlich von zwei oder mehr Steinen liegen."

  "Visiting Hours":
    "Besuchszeit"

  "At most three pieces on the whole board may be adjacent to a green piece.":
    "Auf dem ganzen Plan dürfen höchstens drei Steine neben einem grünen liegen."

  "In Duplicate":
    "In doppelter Ausfertigung"

  "Every blue piece must be adjacent to exactly 0, 2 or 4 pieces.":
    "Jeder blaue Stein muss neben genau 0, 2 oder 4 Steinen liegen."

  "Guilt by Association":
    "Mitgefangen, mitgehangen"

  "No red piece may be adjacent to a piece that is adjacent to a blue piece.":
    "Kein roter Stein darf neben einem Stein liegen, der neben einem blauen liegt."

  "Two Signatures":
    "Zwei Unterschriften"

  "Every yellow piece must be adjacent to exactly two pieces, and at least one of them must be red.":
    "Jeder gelbe Stein muss neben genau zwei Steinen liegen, und mindestens einer davon muss rot sein."

  "Under Escort":
    "Nur in Begleitung"

  "Every red piece must be adjacent to a blue, and no blue may be adjacent to three or more pieces.":
    "Jeder rote Stein muss neben einem blauen liegen, und kein blauer neben drei oder mehr Steinen."

  "Elbow Room":
    "Ellbogenfreiheit"

  "No piece may be adjacent to three or more others.":
    "Kein Stein darf neben drei oder mehr anderen liegen."

  "Maximum Occupancy":
    "Höchstbelegung"

  "No row or column may hold more than three pieces.":
    "In keiner Reihe oder Spalte dürfen mehr als drei Steine liegen."

  "Plus One":
    "Plus eins"

  "Every red piece must be adjacent to exactly one piece.":
    "Jeder rote Stein muss neben genau einem Stein liegen."

  "Exclusive Contracts":
    "Exklusivverträge"

  "Every green must be adjacent to exactly one yellow, and no yellow to three or more pieces.":
    "Jeder grüne Stein muss neben genau einem gelben liegen, und kein gelber neben drei oder mehr Steinen."

  "The Small Print":
    "Das Kleingedruckte"

  "No piece may be North of a blue that is West of a piece, and every red must be adjacent to either a yellow or a green.":
    "Kein Stein darf nördlich eines blauen liegen, der westlich eines Steins liegt. Jeder rote muss neben einem gelben oder grünen liegen."

  "Traffic Lights":
    "Ampel"

  "No piece may be North of a red piece, or South of a green piece.":
    "Kein Stein darf nördlich eines roten oder südlich eines grünen liegen."

  "One of Each":
    "Von jedem eins"

  "No row may hold two pieces of the same colour.":
    "In keiner Reihe dürfen zwei Steine derselben Farbe liegen."

  # From rulings.yaml
  "The game is for 3 to 6 players, and works with 2. Draw lots for who goes first.":
    "Das Spiel ist für 3 bis 6 Personen und geht auch zu zweit. Lost aus, wer beginnt."

  "Pieces and tokens never run out. If the box does, use anything to hand.":
    "Steine und Münzen gehen nie aus. Nehmt notfalls, was zur Hand ist."

  "The draft is one pick for each card dealt, made by everyone at once. A discard is not dealt again.":
    "Für jede ausgeteilte Karte wählen alle einmal, gleichzeitig. Abgeworfenes wird nicht neu verteilt."

  "If your cards make no tree, set aside the fewest that mend it. Those earn nothing. An empty summary allows every play.":
    "Ergeben deine Karten keinen Baum, lege so wenige wie möglich beiseite. Sie bringen nichts. Ein leerer Baum erlaubt jeden Zug."

  "Every attempt that is not permitted costs 1, paid to the bank.":
    "Jeder unzulässige Versuch kostet 1, an die Bank."

  "A slip is no attempt and costs nothing: a taken space, a second anti-piece of one colour, the wrong kind of play, or playing out of turn.":
    "Ein Versehen ist kein Versuch und kostet nichts: ein besetztes Feld, ein zweiter Antistein einer Farbe, die falsche Zugart oder ein Zug außer der Reihe."

  "When the payer has no token, nothing moves and nobody receives one.":
    "Hat, wer zahlen muss, keine Münze, bekommt auch niemand eine."

  "After a claim, each rival may propose one play. One that is not permitted costs its proposer 1.":
    "Nach einer Meldung dürfen alle anderen je einen Zug vorschlagen. Wer einen unzulässigen vorschlägt, zahlt 1."

  "If any proposal is permitted, the claimant then pays 1, once, and must make one of the permitted ones. It collects as usual.":
    "Ist ein Vorschlag zulässig, zahlt, wer gemeldet hat, einmalig 1 und muss einen der zulässigen ausführen. Kassiert wird wie sonst."

  "A claim that nobody beats stands, even when it is false.":
    "Eine Meldung, die niemand widerlegt, gilt, auch wenn sie falsch ist."

  "A piece may go on a space with anti-pieces of any colour, and removes them all.":
    "Ein Stein darf auf ein Feld mit Antisteinen jeder Farbe und entfernt sie alle."

  "Any piece or anti-piece that is placed restarts the count of passes.":
    "Nach jedem gelegten Stein oder Antistein wird das Passen neu gezählt."

  "Players with equal scores share the win.":
    "Bei Gleichstand wird der Sieg geteilt."

  # From zendo-aid.yaml
  "On your turn":
    "Dein Zug"

  "do the first that you can":
    "tu das Erste, was geht"

  "Place a piece":
    "Lege einen Stein,"

  "legal by the official rule and by your tree. Take 1 from each rival whose tree forbids it.":
    "der nach amtlicher Regel und deinem Baum legal ist. Nimm 1 von allen, deren Baum ihn verbietet."

  "Claim “no positive play”, then place an anti-piece":
    "Melde „kein Pluszug“ und lege einen Antistein,"

  "where that piece is illegal by both. Take 1 from each rival whose tree allows that piece.":
    "wo dieser Stein nach beiden illegal ist. Nimm 1 von allen, deren Baum diesen Stein erlaubt."

  "Claim “no negative play”, then pass":
    "Melde „kein Minuszug“ und passe"

  "When all have passed in a row, most tokens wins.":
    "Passen alle nacheinander, siegen die meisten Münzen."

  # From zendo-assembly.yaml
  "Cut anti-pieces into columns. Fold a whole column’s tabs up, and then snip it apart.":
    "Schneide Antisteine in Spalten. Knicke alle Laschen einer Spalte hoch und trenne sie dann."

  "Fold up the end of each branch strip, to lift it by. Leave pieces and tokens square.":
    "Knicke das Ende jedes Aststreifens als Griff hoch. Steine und Münzen bleiben eckig."

  "Fold a standing rule along its dashes. You need only the one that you play.":
    "Falte einen Aufsteller an der Strichlinie. Ihr braucht nur den, den ihr spielt."

  # From zendo-board.yaml
  "NORTH":
    "NORDEN"

  "WEST":
    "WESTEN"

  "SOUTH":
    "SÜDEN"

  "EAST":
    "OSTEN"

  # From zendo-clause.yaml
  "A":
    "A"

  "Z":
    "Z"

  "of":
    "mal"

  "CLAUSE":
    "KLAUSEL"

  # From zendo-official.yaml
  "OFFICIAL RULE":
    "AMTLICHE REGEL"

  "PRACTICE RULE":
    "ÜBUNGSREGEL"

  "FIRST GAME":
    "ERSTE PARTIE"

  # From zendo-payments.yaml
  "Your tree":
    "Dein Baum"

  "A rival pays you 1 if their tree says":
    "Andere zahlen dir 1, wenn ihr Baum sagt"

  "A piece needs":
    "Ein Stein braucht"

  "An anti-piece needs":
    "Ein Antistein braucht"

  "Judge an anti-piece as if it were a piece. If your play fails, pay the bank 1 and try again.":
    "Prüfe einen Antistein, als wäre er ein Stein. Scheitert dein Zug, zahle 1 an die Bank und versuche es neu."

  # From zendo-rulebook.yaml
  "VogonZendo":
    "VogonZendo"

  "Draft clauses, restate the rules as bafflingly as you dare, and fine your rivals for getting them wrong.":
    "Sammle Klauseln, gib die Regeln so verwirrend wieder, wie du dich traust, und kassiere, wenn andere sie falsch verstehen."

  "Ages 14 and up":
    "Ab 14 Jahren"

  "About 45 minutes":
    "Etwa 45 Minuten"

  "Use card if you have it, 160 gsm or more, so that clause cards do not show through. A grey print works too.":
    "Nimm möglichst Karton ab 160 g/m², damit Klauselkarten nicht durchscheinen. Graustufen gehen auch."

  "For tonight, “inkref pdf --first-game” writes just the sheets that you need. The board stays on its sheet.":
    "„inkref pdf --first-game“ schreibt nur die Bögen für heute Abend. Der Plan bleibt auf seinem Bogen."

  "“inkref table” opens a referee in your browser. It judges each play by every tree, says why, and moves the tokens. Age and playing time are estimates.":
    "„inkref table“ öffnet im Browser einen Schiedsrichter auf Englisch. Er prüft und begründet jeden Zug und zählt die Münzen. Alter und Spieldauer sind geschätzt."

  "An unofficial fan kit, with its own words and art. VogonZendo is by Clive.":
    "Eine inoffizielle Fan-Ausgabe mit eigenen Texten und Bildern. VogonZendo stammt von Clive. Übersetzt hat ein Sprachmodell."

  "Legal: it makes no new breach, and adds to no old one.":
    "Legal: kein neuer Verstoß, und kein alter wird größer."

  "Not permitted: pay the bank 1, take it back, try again.":
    "Unzulässig: 1 an die Bank, zurücknehmen, neu versuchen."

  "After a claim, each rival may propose a play. If yours is permitted, the claimant pays the bank 1 and plays it. If not, you pay 1.":
    "Nach einer Meldung darfst du einen Zug vorschlagen. Ist er zulässig, zahlt die Person am Zug 1 und spielt ihn. Sonst zahlst du 1."

  "Adjacent: sharing a side. North of, West of: in line, at any distance.":
    "Neben: Seite an Seite. Nördlich, Westlich: gerade, egal wie weit."

  "No tree sees anti-pieces. A piece placed on them removes them.":
    "Kein Baum sieht Antisteine. Ein Stein auf ihrem Feld entfernt sie."

  "Your first game":
    "Eure erste Partie"

  "One official rule says where pieces may go. Each of you lays out cards as a tree: your summary of that rule. More cards earn more tokens. But when a rival makes a play that your tree forbids, you pay that rival. The most tokens wins.":
    "Eine amtliche Regel sagt, wohin Steine dürfen. Alle fassen sie mit Karten zusammen, die als Baum liegen. Mehr Karten bringen mehr Münzen. Macht aber jemand einen Zug, den dein Baum verbietet, zahlst du. Wer die meisten Münzen hat, gewinnt."

  "1. Set up and draft":
    "1. Aufbauen und Karten wählen"

  "Put the board in the middle, with the pieces, anti-pieces, tokens and glue (and, or, not) nearby. If any run out, use anything to hand.":
    "Legt den Plan in die Mitte, daneben Steine, Antisteine, Münzen und Bindewörter (und, oder, nicht). Geht etwas aus, nehmt Ersatz."

  "Stand up one official rule marked FIRST GAME where all can read it. Yellows Apart is a good start.":
    "Stellt eine Regel mit dem Vermerk ERSTE PARTIE für alle lesbar auf, etwa „Gelb hält Abstand“."

  "Leave out the counts, numbers and vice-versas (purple and orange). Shuffle the other clause cards, and deal 5 each.":
    "Lasst Zähler, Zahlen und Umkehrkarten (lila und orange) weg. Mischt die übrigen Klauselkarten und teilt je 5 aus."

  "Pick one card from your hand. Keep it face down, or discard it. Pass the rest to the left, and repeat until none are left. Keep more colour or Piece cards than relations.":
    "Wähle eine Handkarte. Behalte sie verdeckt oder wirf sie ab. Gib den Rest nach links, bis keine mehr übrig ist. Behalte mehr Farb- und Stein-Karten als Lagekarten."

  "2. Build your tree":
    "2. Deinen Baum bauen"

  "Lay out all the cards that you kept, face up, with as much glue as you like. Every socket needs a card below it, whose top bar touches it. Where cards cannot touch, join them with a branch strip.":
    "Lege alle behaltenen Karten offen aus, mit beliebig vielen Bindewörtern. Unter jeden Anschluss gehört eine Karte, deren oberer Balken ihn berührt. Lücken überbrückt ein Aststreifen."

  "not":
    "nicht"

  "Read from the top, with each relation between its A and its Z: “not (Red Adjacent to Blue)”. So no red may touch a blue. Take 1 token for each card but glue: here, 3.":
    "Lies von oben, jede Lage zwischen ihrem A und ihrem Z: „nicht (Rot Neben Blau)“. Rot darf also Blau nicht berühren. Nimm 1 Münze je Karte, Bindewörter ausgenommen: hier 3."

  "A good tree uses many cards, puzzles your rivals, and forbids little that the official rule allows.":
    "Ein guter Baum hat viele Karten, verwirrt die anderen und verbietet wenig, was die Regel erlaubt."

  "3. Take turns":
    "3. Reihum ziehen"

  "Draw lots for who starts, and go clockwise. On your turn, do the first of these that you can.":
    "Lost aus, wer beginnt. Es geht im Uhrzeigersinn. Bist du dran, tu das Erste, was geht."

  "Your move":
    "Dein Zug"

  "It is permitted if…":
    "Er ist zulässig, wenn …"

  "Place a piece (a positive play)":
    "Stein legen (Pluszug)"

  "it is legal by the official rule and by your tree. Take 1 from each rival whose tree forbids it.":
    "er nach der Regel und deinem Baum legal ist. Nimm 1 von allen, deren Baum ihn verbietet."

  "Place an anti-piece (a negative play)":
    "Antistein legen (Minuszug)"

  "a piece of that colour there is illegal by the official rule and by your tree. Take 1 from each rival whose tree allows that piece.":
    "dort ein Stein dieser Farbe nach der Regel und deinem Baum illegal ist. Nimm 1 von allen, deren Baum ihn erlaubt."

  "Pass":
    "Passen"

  "you have neither kind of play.":
    "du keinen der beiden Züge hast."

  "Choose any colour, and any space with no piece. A space can hold one anti-piece of each colour. No tree sees them, and a piece that is placed there removes them.":
    "Wähle eine Farbe und ein Feld ohne Stein. Ein Feld fasst einen Antistein je Farbe. Kein Baum sieht sie, und ein Stein, der dorthin kommt, entfernt sie."

  "If your attempt is not permitted, pay the bank 1, take it back and try again. Whoever has no token pays nothing.":
    "Ist dein Versuch unzulässig, zahle 1 an die Bank, nimm ihn zurück und versuche es neu. Wer keine Münze hat, zahlt nichts."

  "To move down the list, claim “no positive play”, and later “no negative play”. Each rival may then propose one play for you. A proposal that is not permitted costs its proposer 1. If any is permitted, you pay the bank 1 and must make one of those.":
    "Um in der Liste weiterzugehen, melde „kein Pluszug“, später „kein Minuszug“. Alle anderen dürfen dir dann je einen Zug vorschlagen. Wer einen unzulässigen vorschlägt, zahlt 1. Gibt es zulässige, zahlst du 1 an die Bank und musst einen davon ausführen."

  "Is it legal?":
    "Ist das legal?"

  "Look at the board with the new piece on it, here in a frame. A play is illegal if it makes any piece break the tree. That piece’s space is shaded.":
    "Sieh dir den Plan mit dem neuen Stein an, hier eingerahmt. Ein Zug ist illegal, wenn durch ihn ein Stein gegen den Baum verstößt. Dessen Feld ist getönt."

  "4. The end":
    "4. Das Ende"

  "The game ends when everyone has passed, one after another. The most tokens wins.":
    "Das Spiel endet, wenn alle nacheinander gepasst haben. Wer die meisten Münzen hat, gewinnt."

  "What a tree forbids":
    "Was ein Baum verbietet"

  "Colours alone mean “only these”":
    "Farben allein heißen „nur diese“"

  "Every piece must be one of them. Between colours, “and” makes a list, just as “or” does. “not Green” allows all but green, and “Piece” allows everything.":
    "Jeder Stein muss eine davon haben. Zwischen Farben zählt „und“ auf, genau wie „oder“. „nicht Grün“ erlaubt alles außer Grün, und „Stein“ erlaubt alles."

  "A relation makes a demand of A":
    "Eine Lage fordert etwas von A"

  "Each red needs a blue beside it as soon as it is played. A corner does not count. Nothing is asked of blues. To bind more colours, list them under A.":
    "Jeder rote Stein braucht sofort einen blauen neben sich. Über Eck zählt nicht. Von Blau wird nichts verlangt. Soll es für mehr Farben gelten, zähle sie unter A auf."

  "North and West run in a line":
    "Nördlich und Westlich gelten in einer Linie"

  "Each yellow needs a green south of it in its own column, at any distance, even past other pieces. “West of” works in the same way along a row.":
    "Jeder gelbe Stein braucht südlich in seiner Spalte einen grünen, beliebig weit weg, auch hinter anderen Steinen. „Westlich von“ gilt ebenso in einer Reihe."

  "Old breaches are forgiven":
    "Alte Verstöße sind verziehen"

  "Rivals play by their own trees, so yours is often broken already. A play is illegal only if it makes a new breach, or adds to an old one, as a second blue does here.":
    "Die anderen spielen nach ihren Bäumen, deiner ist also oft schon verletzt. Illegal ist nur, was neu verstößt oder einen Verstoß vergrößert, wie hier ein zweiter blauer Stein."

  "It matters where “not” goes":
    "Es kommt darauf an, wo „nicht“ liegt"

  "Above a relation, it makes a ban. Below one, it only picks the other colours. This red needs a neighbour that is not blue, and may touch blues as well.":
    "Über einer Lage ist es ein Verbot. Darunter wählt es nur die anderen Farben. Dieser rote Stein braucht einen Nachbarn, der nicht blau ist, und darf blaue berühren."

  "Glue under Z is shared out":
    "Bindewörter unter Z werden verteilt"

  "Each red needs a blue beside it, and also a green. With “or”, one would do. So to ban both, put “not” on top and “or” under Z.":
    "Jeder rote Stein braucht einen blauen und auch einen grünen Nachbarn. Mit „oder“ genügt einer. Um beide zu verbieten, lege „nicht“ nach oben und „oder“ unter Z."

  "A relation below another picks pieces":
    "Eine Lage unter einer anderen wählt aus"

  "It demands nothing down there. It stands for those of its A that do have a Z. So here no red may touch a blue that is north of a green.":
    "Dort unten fordert sie nichts. Sie steht für diejenigen ihrer A, die ein Z haben. Hier darf also kein roter Stein einen blauen berühren, der nördlich eines grünen liegt."

  "“and” is strict, and “or” is lax":
    "„und“ ist streng, „oder“ ist lax"

  "“and” forbids all that either side forbids. “or” needs one piece to break both sides. No piece is both red and green, so this tree forbids nothing.":
    "„und“ verbietet alles, was eine Seite verbietet. Bei „oder“ muss ein Stein gegen beide verstoßen. Keiner ist rot und grün zugleich, also verbietet dieser Baum nichts."

  "A round, move by move":
    "Eine Runde, Zug um Zug"

  "Ticks and crosses show whether the official rule and each tree allow a piece in the frame. You need the rule’s tick and your own. Each rival’s cross earns you a token. For an anti-piece it is the other way round.":
    "Haken und Kreuze zeigen, ob die amtliche Regel und jeder Baum einen Stein im Rahmen erlauben. Du brauchst den Haken der Regel und deinen eigenen. Jedes fremde Kreuz bringt dir eine Münze. Bei einem Antistein ist es umgekehrt."

  "Yellows Apart":
    "Gelb hält Abstand"

  "The official rule: no two yellows may be adjacent.":
    "Die amtliche Regel: Gelb darf nicht neben Gelb liegen."

  "No yellow may touch any piece. That is stricter than the rule.":
    "Gelb darf keinen Stein berühren. Das ist strenger als die Regel."

  "Only red, yellow and blue. It lets yellows touch, which the rule forbids.":
    "Nur Rot, Gelb und Blau. Gelb darf Gelb berühren, was die Regel verbietet."

  "Only yellows, each beside a blue. More tokens, but far too strict.":
    "Nur Gelb, immer neben Blau. Mehr Münzen, aber viel zu streng."

  "Ann plays, and collects":
    "Anna zieht und kassiert"

  "The rule and her own tree allow this yellow. Cy’s tree forbids it, as it has no blue beside it.":
    "Die Regel und ihr Baum erlauben diesen gelben Stein. Cems Baum verbietet ihn, denn kein blauer liegt daneben."

  "Ben makes a mistake":
    "Ben macht einen Fehler"

  "His own tree allows a second yellow here, but the rule does not. He takes it back, and tries again.":
    "Sein Baum erlaubt hier einen zweiten gelben Stein, die Regel aber nicht. Er nimmt ihn zurück und versucht es neu."

  "Ben catches two rivals":
    "Ben erwischt beide"

  "This red is permitted. It touches a yellow, which Ann’s tree forbids, and Cy’s allows no reds at all.":
    "Dieser rote Stein ist zulässig. Er berührt einen gelben, was Annas Baum verbietet, und Cems erlaubt gar kein Rot."

  "Cy claims “no positive play”":
    "Cem meldet „kein Pluszug“"

  "Ann proposes this yellow. It is judged by Cy’s tree and not by hers, so it is not permitted. The claim stands.":
    "Anna schlägt diesen gelben Stein vor. Es zählt Cems Baum, nicht ihrer, also ist er unzulässig. Die Meldung gilt."

  "Cy makes a negative play":
    "Cem macht einen Minuszug"

  "The rule and Cy’s tree both forbid a yellow here, so its anti-piece is permitted. Ben’s tree would allow that yellow.":
    "Die Regel und Cems Baum verbieten hier Gelb, also ist der gelbe Antistein zulässig. Bens Baum würde Gelb erlauben."

  "The next round begins":
    "Die nächste Runde beginnt"

  "The red broke Ann’s tree, but that is forgiven, and this green adds nothing to it. Both rivals’ trees forbid greens.":
    "Rot hat gegen Annas Baum verstoßen, doch das ist verziehen, und Grün ändert daran nichts. Die anderen Bäume verbieten Grün."

  "The full game":
    "Das volle Spiel"

  "Shuffle in the counts, numbers and vice-versas, deal 7 cards each, and draw any official rule. More stars are harder to match. Practice rules often end in a tie, or reward a tree that forbids nothing, so leave them out of a real contest.":
    "Mischt Zähler, Zahlen und Umkehrkarten dazu, teilt je 7 Karten aus und zieht irgendeine amtliche Regel. Je mehr Sterne, desto schwerer ist sie zu treffen. Übungsregeln enden oft unentschieden oder belohnen einen Baum, der nichts verbietet. Lasst sie im echten Wettstreit weg."

  "A count has a number under its #, and what it counts under its A. As you draft, keep a number for each count, a count if you keep a number, and a relation if you keep a vice-versa.":
    "Ein Zähler hat unter seinem # eine Zahl und unter seinem A das, was er zählt. Behalte beim Wählen zu jedem Zähler eine Zahl, zu einer Zahl einen Zähler und zu einer Umkehrkarte eine Lage."

  "Seven cards, step by step":
    "Sieben Karten, Schritt für Schritt"

  "You kept Red, Blue, Green, North of, At least, 3 and a vice-versa. Build small trees first, and then glue them together.":
    "Du hast Rot, Blau, Grün, Nördlich von, Mindestens, 3 und eine Umkehrkarte behalten. Baue erst kleine Bäume und verbinde sie dann."

  "1. Relate":
    "1. Verknüpfen"

  "Give the relation an A and a Z. Each red needs a blue to its south.":
    "Gib der Lage ein A und ein Z. Jeder rote Stein braucht südlich einen blauen."

  "2. Make it a ban":
    "2. Zum Verbot machen"

  "That forbids too much. With “not” on top, no red may be north of a blue.":
    "Das verbietet zu viel. Mit „nicht“ darüber darf Rot nie nördlich von Blau liegen."

  "3. Turn it round":
    "3. Umkehren"

  "Now no blue may be north of a red either, so they never share a column.":
    "Nun darf auch Blau nicht nördlich von Rot liegen. Sie teilen also nie eine Spalte."

  "4. Start a second tree":
    "4. Einen zweiten Baum beginnen"

  "The other three cards make a count. With “not” on top, it bans a third green.":
    "Die übrigen drei Karten ergeben eine Zählung. Mit „nicht“ darüber verbietet sie einen dritten grünen Stein."

  "5. Glue the two together":
    "5. Beide verbinden"

  "“and” keeps both bans. All seven cards are in one tree, so you take 7 tokens.":
    "„und“ behält beide Verbote. Alle sieben Karten liegen in einem Baum, also nimmst du 7 Münzen."

  "6. Try it before you show it":
    "6. Erst testen, dann zeigen"

  "A blue is legal while it stays out of the red’s column. A third green would be illegal anywhere.":
    "Ein blauer Stein ist legal, solange er die Spalte des roten meidet. Ein dritter grüner wäre überall illegal."

  "Vice-versa asks for both ways round":
    "„und umgekehrt“ fordert beide Richtungen"

  "Each red needs a blue beside it, and each blue a red. Without the vice-versa, a blue could go anywhere.":
    "Jeder rote Stein braucht einen blauen neben sich und jeder blaue einen roten. Ohne die Umkehrkarte dürfte Blau überallhin."

  "Counts":
    "Zähler"

  "On top, a count is of the whole board":
    "Ganz oben zählt er den ganzen Plan"

  "Too few is an old breach, there from the start, so the first two reds are legal. A third spoils a number that was right.":
    "Zu wenige sind ein alter Verstoß, von Anfang an. Die ersten zwei roten Steine sind also legal. Ein dritter verdirbt eine Zahl, die stimmte."

  "Too many forbids only more of them":
    "Zu viele verbieten nur noch mehr davon"

  "Rivals have put down three reds. A fourth adds to the breach. A green leaves the number as it is, so it is legal.":
    "Die anderen haben drei rote Steine gelegt. Ein vierter vergrößert den Verstoß. Ein grüner ändert die Zahl nicht und ist legal."

  "A shortfall there forbids nothing":
    "Ein Mangel verbietet dort nichts"

  "The board starts with too few greens, and no play makes them fewer. Put “not” above the count to set a limit.":
    "Der Plan beginnt mit zu wenigen grünen Steinen, und kein Zug macht sie weniger. Für eine Obergrenze lege „nicht“ über den Zähler."

  "Glue can join numbers":
    "Bindewörter verbinden auch Zahlen"

  "One red is right, and so are three. A second red makes a right number wrong. Once a rival has played it, a third is legal.":
    "Ein roter Stein stimmt, drei auch. Ein zweiter macht eine richtige Zahl falsch. Hat ihn jemand anders gelegt, ist ein dritter legal."

  "Under Z, a count is of each A’s partners":
    "Unter Z zählt er die Partner jedes A"

  "Each red needs two neighbours as soon as it is played. Here too few is a new breach, so on an empty board no red is legal.":
    "Jeder rote Stein braucht sofort zwei Nachbarn. Hier sind zu wenige ein neuer Verstoß, also ist auf leerem Plan kein roter legal."

  "A later piece can spoil that number":
    "Ein späterer Stein kann die Zahl verderben"

  "A red with too few neighbours may gain one. A red with just enough may not, whatever the new piece’s colour.":
    "Ein roter Stein mit zu wenigen Nachbarn darf einen dazubekommen. Einer mit gerade genug darf das nicht, egal in welcher Farbe."

  "Under A, it counts the whole relation":
    "Unter A zählt er die ganze Lage"

  "Exactly one red on the board is to be north of a blue. Other reds are free. It is as if the count lay above the relation.":
    "Genau ein roter Stein auf dem Plan soll nördlich eines blauen liegen. Andere rote sind frei. Es ist, als läge der Zähler über der Lage."

  "“or” works between counts":
    "„oder“ wirkt zwischen Zählern"

  "A count on top speaks for every piece, so one piece can break both sides. The board may hold reds or blues, but not both.":
    "Ein Zähler ganz oben spricht für jeden Stein, also kann einer gegen beide Seiten verstoßen. Der Plan darf Rot oder Blau enthalten, aber nicht beides."

  "House rules":
    "Hausregeln"

  "The short game":
    "Das kurze Spiel"

  "The full game can end in a long run of plays that move no token. The short game stops sooner, and keeps the anti-pieces, which punish a tree that forbids too little.":
    "Das volle Spiel kann mit vielen Zügen enden, die keine Münze bewegen. Das kurze hört früher auf und behält die Antisteine, die einen zu laxen Baum bestrafen."

  "Draft and build as usual. A round is one turn for each player.":
    "Wählt und baut wie gewohnt. In einer Runde sind alle einmal dran."

  "Put a spare anti-piece on round 1 of your track, below. The first player moves it on as each new round begins.":
    "Legt einen übrigen Antistein auf Runde 1 eurer Leiste unten. Wer beginnt, rückt ihn zu jeder neuen Runde vor."

  "In the solid rounds, play as usual.":
    "In den gefüllten Runden spielt ihr wie gewohnt."

  "In the hollow rounds, nobody may place a piece. On your turn, place an anti-piece, or claim “no negative play” and pass.":
    "In den hohlen Runden darf niemand einen Stein legen. Lege einen Antistein, oder melde „kein Minuszug“ und passe."

  "The game ends after the last round, or sooner if everyone passes in a row. The most tokens wins.":
    "Das Spiel endet nach der letzten Runde, oder wenn alle nacheinander passen. Wer die meisten Münzen hat, gewinnt."

  "Other boards and hands":
    "Andere Pläne und Hände"

  "4 by 4: play on a1 to d4. Bots then take 21 plays, and tie one game in five.":
    "4 mal 4: Spielt auf a1 bis d4. Bots brauchen dann 21 Züge, und jede fünfte Partie endet unentschieden."

  "6 by 6 makes a longer game. The program that printed this kit can print that board.":
    "6 mal 6 dauert länger. Das Programm, das dieses Spiel gedruckt hat, druckt auch diesen Plan."

  "Deal fewer cards for simpler trees, or more if the deck has enough for everyone.":
    "Teilt weniger Karten aus für einfachere Bäume, oder mehr, wenn sie für alle reichen."

  "What bots found":
    "Was Bots herausfanden"

  "Four bots played the same 2,800 deals both ways. The careful bot tries to match the official rule, and the lenient one to forbid nothing. Bots are never confused, so this says nothing of fun.":
    "Vier Bots spielten dieselben 2800 Verteilungen auf beide Arten. Der sorgfältige will die amtliche Regel treffen, der laxe nichts verbieten. Bots sind nie verwirrt, also sagt das nichts über den Spaß."

  "On average":
    "Im Mittel"

  "Full game":
    "Volles Spiel"

  "Short game":
    "Kurzes Spiel"

  "Plays":
    "Züge"

  "Claims":
    "Meldungen"

  "Plays after the last payment":
    "Züge nach der letzten Zahlung"

  "Tied games":
    "Unentschieden"

  "A careful bot wins":
    "Sorgfältiger Bot gewinnt"

  "A lenient bot wins":
    "Laxer Bot gewinnt"

  "A random bot wins":
    "Zufallsbot gewinnt"

  "Round tracks for the short game":
    "Rundenleisten für das kurze Spiel"

  "Reference":
    "Auf einen Blick"

  "What each kind of tree forbids":
    "Was welcher Baum verbietet"

  "Every other colour.":
    "Jede andere Farbe."

  "A green.":
    "Grün."

  "A red with no blue beside it.":
    "Rot ohne Blau daneben."

  "A red beside a blue, or a blue beside a red.":
    "Rot neben Blau, oder Blau neben Rot."

  "A red with no blue south of it in its column.":
    "Rot ohne Blau südlich in seiner Spalte."

  "A red with neither of them beside it.":
    "Rot mit keinem von beiden daneben."

  "A red that lacks either of them beside it.":
    "Rot, dem einer der beiden Nachbarn fehlt."

  "What either side forbids: a red or a green.":
    "Was eine der Seiten verbietet: Rot und Grün."

  "Only what both sides forbid: here, nothing.":
    "Nur was beide Seiten verbieten: hier nichts."

  "A red with no blue beside it, or a blue with no red.":
    "Rot ohne Blau daneben, oder Blau ohne Rot."

  "A third red, and any after it.":
    "Den dritten roten Stein und alle weiteren."

  "Nothing. Too few is an old breach.":
    "Nichts. Zu wenige sind ein alter Verstoß."

  "A second red, and any after it.":
    "Den zweiten roten Stein und alle weiteren."

  "A red with fewer than two neighbours.":
    "Rot mit weniger als zwei Nachbarn."

  "Settling a dispute":
    "Einen Streit klären"

  "Fit and break":
    "Erfüllen und verletzen"

  "A tree sorts the pieces into those that fit it, those that break it, and those that it does not concern. In a relation or a count, A and Z are the pieces that fit them. On older cards, Z is called B.":
    "Ein Baum teilt die Steine in solche, die ihn erfüllen, die ihn verletzen und die er nicht betrifft. In einer Lage oder einem Zähler sind A und Z die Steine, die sie erfüllen. Auf älteren Karten heißt Z noch B."

  "Tree":
    "Baum"

  "Fit":
    "Ihn erfüllen"

  "Break":
    "Ihn verletzen"

  "red pieces":
    "rote Steine"

  "all others":
    "alle anderen"

  "all pieces":
    "alle Steine"

  "none":
    "keine"

  "not A":
    "nicht A"

  "break A":
    "die A verletzen"

  "fit A":
    "die A erfüllen"

  "A and Z":
    "A und Z"

  "fit both":
    "die beide erfüllen"

  "break either":
    "die eins verletzen"

  "A or Z":
    "A oder Z"

  "fit either":
    "die eins erfüllen"

  "break both":
    "die beide verletzen"

  "A Adjacent to Z":
    "A Neben Z"

  "each A with a partner":
    "alle A mit Partner"

  "each A with none":
    "alle A ohne"

  "Exactly 2 of A":
    "Genau 2 mal A"

  "all A, if the number is right":
    "alle A, wenn die Zahl stimmt"

  "all A, if it is wrong":
    "alle A, wenn sie nicht stimmt"

  "A count with only glue and vice-versas above it concerns every piece on the board, which matters under an “or”. A green is still no new breach of a count of reds. “not” above a count is the same as “not” above its number.":
    "Ein Zähler, über dem nur Bindewörter und Umkehrkarten liegen, betrifft jeden Stein auf dem Plan. Das zählt unter einem „oder“. Ein grüner Stein ist trotzdem kein neuer Verstoß gegen einen Zähler für rote. „nicht“ über einem Zähler ist dasselbe wie „nicht“ über seiner Zahl."

  "Five shorthands":
    "Fünf Kurzformen"

  "From the top card down, use the first that applies.":
    "Nimm von der obersten Karte abwärts die erste, die zutrifft."

  "Under a vice-versa, a piece fits if it fits the tree either way round, and breaks if it breaks either. Only the topmost relations turn round. A count stays on its side, and only what it counts moves.":
    "Unter einer Umkehrkarte erfüllt ein Stein den Baum, wenn er eine der zwei Richtungen erfüllt, und verletzt ihn, wenn er eine verletzt. Nur die obersten Lagen kehren sich um. Ein Zähler bleibt auf seiner Seite, nur das Gezählte wechselt."

  "A count under a relation’s A counts the whole relation.":
    "Ein Zähler unter dem A einer Lage zählt die ganze Lage."

  "An “and” or an “or” under its Z is shared out.":
    "Ein „und“ oder „oder“ unter ihrem Z wird verteilt."

  "A count under its Z counts each piece’s partners.":
    "Ein Zähler unter ihrem Z zählt die Partner jedes Steins."

  "Between plain colours, “and” means “or”. With a Piece or a “not” on either side, it is an ordinary “and”.":
    "Zwischen bloßen Farben heißt „und“ so viel wie „oder“. Mit „Stein“ oder „nicht“ auf einer Seite ist es ein gewöhnliches „und“."

  "Illegal plays":
    "Illegale Züge"

  "A play is illegal when the top card has a new breach.":
    "Ein Zug ist illegal, wenn die oberste Karte einen neuen Verstoß hat."

  "A colour: the piece just placed is another colour.":
    "Farbe: Der eben gelegte Stein hat eine andere."

  "A relation: a piece breaks it that did not before; or one that still breaks it gains a partner, and no more partners could mend it.":
    "Lage: Ein Stein verletzt sie, der es vorher nicht tat. Oder einer, der sie weiter verletzt, bekommt einen Partner, und keine weiteren könnten das heilen."

  "A count: its number was right, and is now wrong; or it is still wrong, the play adds a piece to it, and no higher number is right.":
    "Zähler: Seine Zahl stimmte und stimmt nicht mehr. Oder sie stimmt weiter nicht, der Zug erhöht sie, und keine höhere Zahl stimmt."

  "“and”, vice-versa: either side has a new breach.":
    "„und“, Umkehr: Eine Seite hat einen neuen Verstoß."

  "“or”: one piece breaks both sides, and one of them newly.":
    "„oder“: Ein Stein verletzt beide Seiten, eine davon neu."

  "“not”: the same tests, with fitting in place of breaking. So below it, one piece must fit both sides of an “and”, or either side of an “or”.":
    "„nicht“: dieselben Proben, mit Erfüllen statt Verletzen. Darunter muss also ein Stein beide Seiten eines „und“ erfüllen oder eine Seite eines „oder“."

  # From zendo-scores.yaml
  "Score sheet":
    "Wertungsblatt"

  "Official rule":
    "Amtliche Regel"

  "Player":
    "Name"

  "Summary":
    "Baum"

  "At the start":
    "Am Anfang"

  "At the end":
    "Am Ende"

  # From zendo-turn.yaml
  "Your turn":
    "Dein Zug"

  "positive":
    "Plus"

  "a piece of any colour on a space with no piece":
    "einen Stein beliebiger Farbe auf ein Feld ohne Stein"

  "It must be legal by the official rule and by your summary.":
    "Er muss nach der amtlichen Regel und nach deinem Baum legal sein."

  "forbids that piece":
    "diesen Stein verbietet"

  "negative":
    "Minus"

  "an anti-piece on a space with no piece, and with no anti-piece of that colour":
    "einen Antistein auf ein Feld ohne Stein und ohne Antistein dieser Farbe"

  "A piece there must be illegal by the official rule and by your summary.":
    "Ein Stein muss dort nach der amtlichen Regel und nach deinem Baum illegal sein."

  "allows a piece there":
    "dort einen Stein erlaubt"

  "Pass. When everyone has passed in a row, the most tokens wins.":
    "Passe. Passen alle nacheinander, siegen die meisten Münzen."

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
