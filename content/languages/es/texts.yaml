# The printed texts in Spanish. Under each English text, write yours between the quotes:
#
#   "page {number}":
#     "Seite {number}"
#
# - Leave the English as it is. A text that you leave empty prints in English.
# - Keep each {placeholder}, wherever your sentence needs it. inkref fills it in.
# - {# This} is a note to you. Leave it out.
# - Inside a text, use curly quotes or « », and not the straight " that ends it.
#
# Check it with “inkref lint”, and print it with “inkref pdf --language es”.
#
# inkref’s own translations are model-written. No native speaker has checked them.

format: 1
language: "es"
direction: left-to-right
texts:

  # ===== Every kit =====

  # Titles, labels and footers
  "A first game":
    "Primera partida"

  "Print pages":
    "Páginas que imprimir"

  "Cut out":
    "Qué recortar"

  "Sheets":
    "Hojas"

  "Cuts":
    "Cortes"

  "{count} players":
    one: "{count} persona"  # for 1
    other: "{count} personas"  # for 2, 3, 4, 5…

  "The whole kit":
    "El juego completo"

  "Holds":
    "Contenido"

  "Pages":
    "Páginas"

  "Rules":
    "Reglas"

  "{count} pages":
    one: "{count} página"  # for 1
    other: "{count} páginas"  # for 2, 3, 4, 5…

  "{count} boards":
    one: "{count} tablero"  # for 1
    other: "{count} tableros"  # for 2, 3, 4, 5…

  "In all":
    "En total"

  "one side of the paper {# follows “Print at 100%, on”}":
    "a una cara"

  "Start here":
    "Para empezar"

  "sheet {number} of {total}":
    "hoja {number} de {total}"

  "page {number}":
    "página {number}"

  "both sides of the paper, turning on the long edge {# follows “Print at 100%, on”}":
    "a doble cara, girando por el borde largo"

  "this side has nothing on it":
    "esta cara queda en blanco"

  "backs {# of cards}":
    "reversos"

  "both sides of the paper, turning on the short edge {# follows “Print at 100%, on”}":
    "a doble cara, girando por el borde corto"

  "one side, then the backs on the same sheets, turned on the long edge {# follows “Print at 100%, on”}":
    "a una cara, y luego los dorsos en las mismas hojas, girando por el borde largo"

  "one side, then the backs on the same sheets, turned on the short edge {# follows “Print at 100%, on”}":
    "a una cara, y luego los dorsos en las mismas hojas, girando por el borde corto"

  "one side. Fold sheets with a dashed line and glue them before you cut {# follows “Print at 100%, on”}":
    "a una cara. Dobla por la línea discontinua y pega antes de cortar"

  "fold on the dashed line, glue, then cut":
    "dobla por la línea discontinua, pega y luego corta"

  "Box":
    "Caja"

  "none {# no pages}":
    "ninguna"

  "{part}: too few for {players} or more players.":
    "{part}: no bastan para {players} personas o más."

  "{fewest} to {most} players":
    "De {fewest} a {most} personas"

  "{count} player aids":
    one: "{count} resumen"  # for 1
    other: "{count} resúmenes"  # for 2, 3, 4, 5…

  # From box.yaml
  "glue here":
    "pegar aquí"

  # From clover-assembly.yaml
  "Cut straight across, from mark to mark. One cut serves both neighbours.":
    "Corta recto, de marca a marca. Un corte sirve para las dos vecinas."

  "“inkref pdf --only box” makes a box to fit. Cut it out, fold it on the dashes, and glue it twice.":
    "«inkref pdf --only box» hace la caja. Recorta, dobla por las rayas y pega dos veces."

  # From clover-cover.yaml
  "PRINT AND PLAY":
    "IMPRIME Y JUEGA"

  # From clover-legends.yaml
  "Date":
    "Fecha"

  # From clover-rulebook.yaml
  "3 to 6 players":
    "De 3 a 6 personas"

  "Cut and assemble":
    "Recortar y montar"

  "Print":
    "Imprimir"

  "The referee":
    "El árbitro"

  "The idea":
    "La idea"

  "Rulings":
    "Aclaraciones"

  # From ruler.yaml
  "Print at 100%, on {sides}.":
    "Imprime al 100 %, {sides}."

  "This ruler must measure 50 mm. If not, choose “Actual size”, not “Fit to page”.":
    "Esta regla debe medir 50 mm. Si no, elige «Tamaño real» en vez de «Ajustar»."

  # ===== So Clover! =====

  # Titles, labels and footers
  "{count} keyword cards":
    one: "{count} carta de palabras"  # for 1
    other: "{count} cartas de palabras"  # for 2, 3, 4, 5…

  "{count} screens":
    one: "{count} pantalla"  # for 1
    other: "{count} pantallas"  # for 2, 3, 4, 5…

  "Clover boards":
    "Tableros de trébol"

  "Keyword cards":
    "Cartas de palabras"

  # From clover-aid.yaml
  "A game at a glance":
    "La partida de un vistazo"

  # From clover-assembly.yaml
  "Cut the four Vs on each board, or bend it there and snip once. Tuck the cards’ corners under them.":
    "Corta las cuatro uves, o curva el tablero y da un solo corte. Mete debajo las esquinas de las cartas."

  "Cut the two slits in each leaf, and push a clue slip’s ends through. The board then stays clean.":
    "Corta las dos ranuras de cada hoja y pasa por ellas una tira. Así el tablero queda limpio."

  "Cut each screen in two, slot the halves together, and fold the wings towards you.":
    "Corta cada pantalla en dos, encaja las mitades y dobla las alas hacia ti."

  # From clover-board.yaml
  "SCORE":
    "PUNTOS"

  "Cut the four Vs, and tuck your cards’ corners under them.":
    "Corta las cuatro uves y mete debajo las esquinas de las cartas."

  # From clover-legends.yaml
  "Record of Legends":
    "Libro de leyendas"

  "Each board is worth up to 6. Write down every game, and try to top it.":
    "Cada tablero vale hasta 6 puntos. Anoten cada partida e intenten superarla."

  "Who played":
    "Quién jugó"

  "Players":
    "Personas"

  "Decoys":
    "Señuelos"

  "Score":
    "Puntos"

  "Maximum":
    "Máximo"

  # From clover-rulebook.yaml
  "So Clover!":
    "So Clover!"

  "Link two words with one clue, then see whether your friends can find the way back. You all win or lose together.":
    "Une dos palabras con una pista. ¿Encontrarán los demás el camino de vuelta? Se gana o se pierde en equipo."

  "Ages 10 and up":
    "Desde 10 años"

  "About 30 minutes":
    "Unos 30 minutos"

  "Use card if you have it, 160 gsm or more, so that words do not show through.":
    "Si puedes, usa cartulina de 160 g/m² o más, para que las palabras no se transparenten."

  "“inkref pdf --first-game” writes just a first game’s sheets. Add pencils, and books as screens.":
    "«inkref pdf --first-game» saca solo las hojas de la primera partida. Añade lápices, y libros de pantalla."

  "“inkref table” opens a referee in your browser. It checks clues, keeps the score and the Record of Legends, and has a bot to play with. Age and playing time are estimates.":
    "«inkref table» abre un árbitro, en inglés, en tu navegador. Comprueba las pistas, lleva los puntos y guarda vuestros récords. La edad y la duración son estimaciones."

  "Draw 4 cards in secret, and put them on your board just as they come.":
    "Roba 4 cartas en secreto y ponlas en tu tablero tal como salgan."

  "Write one word on each leaf, to link the two keywords under it.":
    "Escribe en cada hoja una palabra que una las dos que tiene debajo."

  "Take your cards off. Shuffle in 1 decoy, unseen.":
    "Retira tus cartas. Barájalas con 1 señuelo, sin mirarlo."

  "One board at a time, the others rebuild it. Its owner stays silent.":
    "Los demás reconstruyen cada tablero. Quien lo escribió guarda silencio."

  "All four right at once scores 6. If not, a second try scores 1 a card.":
    "Las cuatro a la primera: 6 puntos. Si no, 1 punto por carta en el segundo intento."

  "You are all one team. Each of you writes four clues, and each clue links two keywords. Then your cards are mixed up, and the others use your clues to put them back.":
    "Todos forman un solo equipo. Cada cual escribe cuatro pistas, y cada pista une dos palabras. Después se barajan tus cartas, y los demás usan tus pistas para devolverlas a su sitio."

  "Set up":
    "Preparación"

  "Take a board, a screen and something to write with.":
    "Toma un tablero, una pantalla y algo para escribir."

  "Shuffle the keyword cards into a face-down pile.":
    "Baraja las cartas de palabras y forma un mazo boca abajo."

  "Draw 4 cards. Behind your screen, put them face up on your board’s four spaces, at random. Do not turn or swap them.":
    "Roba 4 cartas. Detrás de tu pantalla, ponlas boca arriba y al azar en las cuatro casillas de tu tablero. No las gires ni las cambies de sitio."

  "Write your clues":
    "Escribe tus pistas"

  "Everyone does this at once. Each leaf points at a pair of keywords on the outer edge of your cards. On each leaf, write a single word that suggests both.":
    "Todos escriben a la vez. Cada hoja señala una pareja de palabras en el borde exterior de tus cartas. Escribe en cada hoja una sola palabra que sugiera las dos."

  "Beach, Honey, Castle, Storm {# the example’s clues, clockwise from the top. Make up your own}":
    "Dinero, Fruta, Cumpleaños, Clic"

  "Sun, Pencil, Robot, Rain {# the example’s top left card, clockwise from the top}":
    "Banco, Siesta, Pulpo, Ratón"

  "Sand, Bee, Ladder, Sock {# the example’s top right card, clockwise from the top}":
    "Hucha, Mango, Bigote, Tren"

  "Piano, Toast, King, Mouse {# the example’s bottom right card, clockwise from the top}":
    "Faro, Lima, Vela, Burro"

  "Tiger, Candle, Stone, Wind {# the example’s bottom left card, clockwise from the top}":
    "Abanico, Nube, Piñata, Tecla"

  "Here “Beach” links Sun and Sand, and “Honey” links Bee and Toast. The eight inner words play no part, except to mislead.":
    "Aquí, «Dinero» une Banco y Hucha, y «Fruta» une Mango y Lima. Las ocho palabras interiores solo sirven para despistar."

  "A clue":
    "Una pista"

  "may be":
    "puede ser"

  "a compound, a name, an acronym, a number, or a sound such as “splash”":
    "una palabra compuesta, un nombre propio, una sigla, un número o un sonido como «zas»"

  "may not be":
    "no puede ser"

  "either keyword, a word of its family, a translation of it, or a made-up word":
    "una de las dos palabras, otra de su familia, su traducción ni una palabra inventada"

  "When your clues are written, take your 4 cards off. Draw a fifth card, the decoy, and shuffle it in without looking. Leave all 5 face down on your board.":
    "Cuando tengas tus pistas, retira tus 4 cartas. Roba una quinta, el señuelo, y barájala con las demás sin mirarla. Deja las 5 boca abajo sobre tu tablero."

  "Solve the boards":
    "Resuelvan los tableros"

  "Take turns, clockwise, as the spectator. The spectator puts their board in the middle with its 5 cards face up, and from then on gives nothing away: no words, no nods, no groans.":
    "Por turnos, en el sentido del reloj, cada cual hace de espectador. Pone su tablero en el centro, con sus 5 cartas boca arriba, y desde ese momento no revela nada: ni palabras, ni gestos, ni suspiros."

  "The others agree which 4 cards go where, and which way round. If they cannot, the player on the spectator’s left decides.":
    "Los demás acuerdan qué 4 cartas van, dónde y en qué sentido. Si no hay acuerdo, decide quien esté a la izquierda del espectador."

  "If all 4 are right, the board scores 6.":
    "Si las 4 están bien, el tablero vale 6 puntos."

  "If not, the spectator silently takes off the wrong cards, and the team has one more attempt.":
    "Si no, el espectador retira en silencio las cartas equivocadas, y el equipo tiene un intento más."

  "After that second attempt, the board scores 1 for each right card.":
    "Tras ese segundo intento, cada carta correcta vale 1 punto."

  "Write the score in the circle on the stem, and discard the board’s cards.":
    "Anoten los puntos en el círculo del tallo y descarten las cartas del tablero."

  "The end":
    "Fin de la partida"

  "When everyone has been the spectator, add up the boards. The most you can score is 6 for each player. Enter the total in the Record of Legends.":
    "Cuando todos hayan sido espectadores, sumen los tableros. El máximo es de 6 puntos por persona. Anoten el total en el Libro de leyendas."

  "For a harder game, agree beforehand that everyone adds two or more decoys.":
    "Para una partida más difícil, acuerden antes que cada cual añada dos señuelos o más."

  "Credit":
    "Créditos"

  "An unofficial fan kit, with its own words and art. So Clover! is by François Romain, published by Repos Production.":
    "Un kit no oficial hecho por aficionados, con palabras y dibujos propios. So Clover! es un juego de François Romain, editado por Repos Production."

  # From clover-screen.yaml
  "Keep it under your leaf":
    "¡No vale mirar!"

  "fold":
    "doblar"

  # From clover-slips.yaml
  "Clue slip: write on both sides, or tape it and wipe it":
    "Tira de pista: escribe por las dos caras, o ponle cinta para borrarla"

  # From rulings.yaml
  "The game is for 3 to 6 players, and works with 2.":
    "El juego es para 3 a 6 personas, y funciona con 2."

  "A card is right only if it is in the right space and turned the right way.":
    "Una carta solo es correcta si está en su casilla y en el sentido correcto."

  "A clue is checked against the two keywords of its own pair, not against the other six.":
    "Una pista se compara con las dos palabras de su pareja, no con las otras seis."

  "A word that only looks related is allowed, like “carpet” for Car. A compound of the keyword (“sunflower” for Sun) or a name in two words (“New York”) is doubtful.":
    "Se permite una palabra que solo parece de la familia, como «soldado» para Sol. Un compuesto de la palabra («girasol» para Sol) o un nombre de dos palabras («Nueva York») es dudoso."

  "The table decides a doubtful clue, and may overrule the referee on any clue.":
    "La mesa decide sobre las pistas dudosas, y puede contradecir al árbitro en cualquier pista."

  # ===== VogonZendo =====

  # Titles, labels and footers
  "Legal":
    "Legal"

  "Illegal":
    "Ilegal"

  "and":
    "y"

  "North of":
    "Al norte de"

  "Yellow":
    "Amarilla"

  "Green":
    "Verde"

  "or":
    "o"

  "West of":
    "Al oeste de"

  "Piece":
    "Pieza"

  "Rule":
    "Regla"

  "Ann":
    "Ana"

  "Ben":
    "Beto"

  "Cy":
    "Ciro"

  "{payer} pays {payee} 1.":
    "{payer} paga 1 a {payee}."

  "{payer} pays the bank 1.":
    "{payer} paga 1 a la banca."

  "and vice-versa":
    "y viceversa"

  "At least":
    "Al menos"

  "Exactly":
    "Exactamente"

  "colour":
    "color"

  "relation":
    "relación"

  "vice-versa":
    "viceversa"

  "count":
    "recuento"

  "number":
    "número"

  "{count} pieces":
    one: "{count} pieza"  # for 1
    other: "{count} piezas"  # for 2, 3, 4, 5…

  "{count} anti-pieces":
    one: "{count} antipieza"  # for 1
    other: "{count} antipiezas"  # for 2, 3, 4, 5…

  "{count} tokens":
    one: "{count} moneda"  # for 1
    other: "{count} monedas"  # for 2, 3, 4, 5…

  "{count} clause cards":
    one: "{count} cláusula"  # for 1
    other: "{count} cláusulas"  # for 2, 3, 4, 5…

  "{count} glue cards":
    one: "{count} nexo"  # for 1
    other: "{count} nexos"  # for 2, 3, 4, 5…

  "{count} branch strips":
    one: "{count} rama"  # for 1
    other: "{count} ramas"  # for 2, 3, 4, 5…

  "{count} standing rules":
    one: "{count} cartel"  # for 1
    other: "{count} carteles"  # for 2, 3, 4, 5…

  "Board":
    "Tablero"

  "Pieces and tokens":
    "Piezas y monedas"

  "Clause cards":
    "Cláusulas"

  "Glue":
    "Nexos"

  "Official rules":
    "Reglas oficiales"

  "{count} official rule cards":
    one: "{count} carta de regla"  # for 1
    other: "{count} cartas de regla"  # for 2, 3, 4, 5…

  "Standing rules":
    "Carteles de regla"

  "Pieces":
    "Piezas"

  "Tokens":
    "Monedas"

  "Your house rules":
    "Tus reglas caseras"

  "Play the short game: some rounds as usual, then as many of anti-pieces only, and the game ends. Each half has 6 rounds for 2 players, 4 for 3, 3 for 4, and 2 for 5 or 6.":
    "Juega la partida corta: unas rondas normales, otras tantas solo con antipiezas, y se acaba. Cada mitad tiene 6 rondas con 2 personas, 4 con 3, 3 con 4, y 2 con 5 o 6."

  "Your board has {choice} by {choice} spaces. The examples show one of 5 by 5.":
    "Tu tablero tiene {choice} por {choice} casillas. El de los ejemplos tiene 5 por 5."

  "Deal {choice} clause cards each, in place of the number on these pages.":
    "Reparte {choice} cláusulas a cada persona, en vez de las que dicen estas páginas."

  # From art.yaml
  "R {# the letter on red pieces}":
    "R"

  "Y {# the letter on yellow pieces}":
    "Am"

  "G {# the letter on green pieces}":
    "V"

  "B {# the letter on blue pieces}":
    "Az"

  "Can you see a permitted {sort} play?":
    "¿Ves una jugada {sort} permitida?"

  "It places {thing}.":
    "Consiste en poner {thing}."

  "yes":
    "sí"

  "Attempt it":
    "Inténtala"

  "Choose the colour and the space, and let the table check.":
    "Elige el color y la casilla, y deja que la mesa lo compruebe."

  "Is it permitted?":
    "¿Está permitida?"

  "Collect, and end your turn":
    "Cobra y acaba tu turno"

  "Take 1 from each rival whose summary {victims}.":
    "Cobra 1 a cada rival cuyo árbol {victims}."

  "no: pay 1, take it back, and try again":
    "no: paga 1, retírala y prueba otra vez"

  "no":
    "no"

  "Claim “no {sort} play”":
    "Declara «sin jugada {sort}»"

  "Each rival may propose one play. A proposal that is not permitted costs its proposer 1.":
    "Cada rival puede proponer una jugada. Si no está permitida, le cuesta 1."

  "Was any proposal permitted?":
    "¿Hay alguna propuesta permitida?"

  "Judge it by the official rule and by your summary, not by the proposer’s.":
    "Se juzga por la regla oficial y por tu árbol, no por el de quien la propone."

  "Pay 1":
    "Paga 1"

  "Then make one of the permitted proposals.":
    "Luego juega una de las propuestas permitidas."

  "no: the claim stands":
    "no: la declaración vale"

  # From clauses.yaml
  "Red":
    "Roja"

  "The red pieces.":
    "Las piezas rojas."

  "The yellow pieces.":
    "Las piezas amarillas."

  "The green pieces.":
    "Las piezas verdes."

  "Blue":
    "Azul"

  "The blue pieces.":
    "Las piezas azules."

  "Every piece, of any colour.":
    "Toda pieza, de cualquier color."

  "Each A has a Z to its south in the same column.":
    "Cada X tiene una Z al sur, en su columna."

  "Each A has a Z to its east in the same row.":
    "Cada X tiene una Z al este, en su fila."

  "Adjacent to":
    "Junto a"

  "Each A shares a side with a Z.":
    "Cada X comparte un lado con una Z."

  "A holds, and holds again with its sides swapped.":
    "X se cumple, y también con los lados cambiados."

  "There are this many, no more and no fewer.":
    "Hay esta cantidad, ni más ni menos."

  "There are this many or more.":
    "Hay esta cantidad o más."

  "Goes under the # of a count.":
    "Va bajo el # de un recuento."

  # From official-rules.yaml
  "Anything Goes":
    "Todo vale"

  "All plays are legal.":
    "Todas las jugadas son legales."

  "Rival Colours":
    "Colores rivales"

  "Red and blue cannot be adjacent; yellow and green cannot be adjacent.":
    "Una roja no puede estar junto a una azul, ni una amarilla junto a una verde."

  "Blue Keeps to Blue":
    "Azul con azul"

  "Only blue pieces can be adjacent to blue pieces.":
    "Junto a una pieza azul solo puede haber piezas azules."

  "Red Needs Three":
    "La roja pide tres"

  "Red pieces must be adjacent to exactly three other pieces.":
    "Toda pieza roja debe estar junto a exactamente otras tres piezas."

  "Yellow Owns Its Column":
    "Columna reservada"

  "No piece can be North or South of a yellow piece.":
    "Ninguna pieza puede estar al norte ni al sur de una amarilla."

  "Keep Off the Grass":
    "No pisar el césped"

  "No green piece may be played.":
    "No se puede jugar ninguna pieza verde."

  "No two yellow pieces may be adjacent.":
    "Dos piezas amarillas no pueden estar juntas."

  "Green Needs Company":
    "La verde quiere compañía"

  "Every green piece must be adjacent to another piece.":
    "Toda pieza verde debe estar junto a otra pieza."

  "Fire Exit":
    "Salida de emergencia"

  "No row may be full.":
    "Ninguna fila puede estar llena."

  "No Private Meetings":
    "Nada de citas a solas"

  "No blue piece may be adjacent to exactly one piece.":
    "Ninguna pieza azul puede estar junto a exactamente una pieza."

  "Conflict of Interest":
    "Conflicto de intereses"

  "No piece may be adjacent to two or more red pieces.":
    "Ninguna pieza puede estar junto a dos o más rojas."

  "Right of Way":
    "Derecho de paso"

  "No piece may have pieces on all four sides.":
    "Ninguna pieza puede tener piezas en sus cuatro lados."

  "Red Ceiling":
    "Techo rojo"

  "No piece may be North of a red piece.":
    "Ninguna pieza puede estar al norte de una roja."

  "Three’s a Crowd":
    "Tres son multitud"

  "No yellow piece may be adjacent to three or more pieces.":
    "Ninguna pieza amarilla puede estar junto a tres o más piezas."

  "Green Hermits":
    "Ermitañas verdes"

  "No piece may be adjacent to a green piece.":
    "Ninguna pieza puede estar junto a una verde."

  "Planning Permission":
    "Licencia de obras"

  "No green piece may be North of two or more pieces.":
    "Ninguna pieza verde puede estar al norte de dos o más piezas."

  "Visiting Hours":
    "Horario de visitas"

  "At most three pieces on the whole board may be adjacent to a green piece.":
    "En todo el tablero, como mucho tres piezas pueden estar junto a una verde."

  "In Duplicate":
    "Por duplicado"

  "Every blue piece must be adjacent to exactly 0, 2 or 4 pieces.":
    "Toda pieza azul debe estar junto a exactamente 0, 2 o 4 piezas."

  "Guilt by Association":
    "Dime con quién andas"

  "No red piece may be adjacent to a piece that is adjacent to a blue piece.":
    "Ninguna pieza roja puede estar junto a una pieza que esté junto a una azul."

  "Two Signatures":
    "Dos firmas"

  "Every yellow piece must be adjacent to exactly two pieces, and at least one of them must be red.":
    "Toda pieza amarilla debe estar junto a exactamente dos piezas, y al menos una debe ser roja."

  "Under Escort":
    "Con escolta"

  "Every red piece must be adjacent to a blue, and no blue may be adjacent to three or more pieces.":
    "Toda roja debe estar junto a una azul, y ninguna azul junto a tres o más piezas."

  "Elbow Room":
    "Sin apreturas"

  "No piece may be adjacent to three or more others.":
    "Ninguna pieza puede estar junto a otras tres o más."

  "Maximum Occupancy":
    "Aforo máximo"

  "No row or column may hold more than three pieces.":
    "Ninguna fila ni columna puede tener más de tres piezas."

  "Plus One":
    "Con acompañante"

  "Every red piece must be adjacent to exactly one piece.":
    "Toda pieza roja debe estar junto a exactamente una pieza."

  "Exclusive Contracts":
    "Contratos en exclusiva"

  "Every green must be adjacent to exactly one yellow, and no yellow to three or more pieces.":
    "Toda verde debe estar junto a exactamente una amarilla, y ninguna amarilla junto a tres o más piezas."

  "The Small Print":
    "La letra pequeña"

  "No piece may be North of a blue that is West of a piece, and every red must be adjacent to either a yellow or a green.":
    "Ninguna pieza puede estar al norte de una azul que esté al oeste de otra pieza, y toda roja debe estar junto a una amarilla o una verde."

  "Traffic Lights":
    "Semáforo"

  "No piece may be North of a red piece, or South of a green piece.":
    "Ninguna pieza puede estar al norte de una roja ni al sur de una verde."

  "One of Each":
    "Una de cada"

  "No row may hold two pieces of the same colour.":
    "Ninguna fila puede tener dos piezas del mismo color."

  # From rulings.yaml
  "The game is for 3 to 6 players, and works with 2. Draw lots for who goes first.":
    "El juego es para 3 a 6 personas, y funciona con 2. Se sortea quién empieza."

  "Pieces and tokens never run out. If the box does, use anything to hand.":
    "Las piezas y las monedas nunca se agotan. Si faltan, usa lo que tengas a mano."

  "The draft is one pick for each card dealt, made by everyone at once. A discard is not dealt again.":
    "Todos eligen a la vez, una vez por cada carta repartida. Los descartes no se reparten de nuevo."

  "If your cards make no tree, set aside the fewest that mend it. Those earn nothing. An empty summary allows every play.":
    "Si tus cartas no forman un árbol, aparta las menos posibles. Esas no dan nada. Un árbol vacío admite cualquier jugada."

  "Every attempt that is not permitted costs 1, paid to the bank.":
    "Cada intento no permitido cuesta 1, que va a la banca."

  "A slip is no attempt and costs nothing: a taken space, a second anti-piece of one colour, the wrong kind of play, or playing out of turn.":
    "Un despiste no es un intento y no cuesta nada: una casilla ocupada, una segunda antipieza de un color, otro tipo de jugada o jugar fuera de turno."

  "When the payer has no token, nothing moves and nobody receives one.":
    "Si quien paga no tiene monedas, nada se mueve y nadie cobra."

  "After a claim, each rival may propose one play. One that is not permitted costs its proposer 1.":
    "Tras una declaración, cada rival puede proponer una jugada. Si no está permitida, le cuesta 1."

  "If any proposal is permitted, the claimant then pays 1, once, and must make one of the permitted ones. It collects as usual.":
    "Si hay propuestas permitidas, quien declaró paga 1, una sola vez, y debe jugar una de ellas. Cobra como siempre."

  "A claim that nobody beats stands, even when it is false.":
    "Una declaración que nadie refuta vale, aunque sea falsa."

  "A piece may go on a space with anti-pieces of any colour, and removes them all.":
    "Una pieza puede ir a una casilla con antipiezas de cualquier color, y las retira todas."

  "Any piece or anti-piece that is placed restarts the count of passes.":
    "Poner una pieza o una antipieza reinicia la cuenta de pases."

  "Players with equal scores share the win.":
    "En caso de empate, se comparte la victoria."

  # From zendo-aid.yaml
  "On your turn":
    "En tu turno"

  "do the first that you can":
    "haz lo primero que puedas"

  "Place a piece":
    "Pon una pieza"

  "legal by the official rule and by your tree. Take 1 from each rival whose tree forbids it.":
    "legal según la regla oficial y tu árbol. Cobra 1 a cada rival cuyo árbol la prohíba."

  "Claim “no positive play”, then place an anti-piece":
    "Declara «sin jugada positiva» y pon una antipieza"

  "where that piece is illegal by both. Take 1 from each rival whose tree allows that piece.":
    "donde esa pieza sea ilegal según ambos. Cobra 1 a cada rival cuyo árbol admita esa pieza."

  "Claim “no negative play”, then pass":
    "Declara «sin jugada negativa» y pasa"

  "When all have passed in a row, most tokens wins.":
    "Si todos pasan seguidos, gana quien tenga más monedas."

  # From zendo-assembly.yaml
  "Cut anti-pieces into columns. Fold a whole column’s tabs up, and then snip it apart.":
    "Corta las antipiezas en columnas. Levanta las pestañas de toda la columna y luego sepáralas."

  "Fold up the end of each branch strip, to lift it by. Leave pieces and tokens square.":
    "Levanta el extremo de cada rama, para agarrarla. Deja cuadradas las piezas y las monedas."

  "Fold a standing rule along its dashes. You need only the one that you play.":
    "Dobla un cartel por la línea de rayas. Solo hace falta el de la regla en juego."

  # From zendo-board.yaml
  "NORTH":
    "NORTE"

  "WEST":
    "OESTE"

  "SOUTH":
    "SUR"

  "EAST":
    "ESTE"

  # From zendo-clause.yaml
  "A":
    "X"

  "Z":
    "Z"

  "of":
    "de"

  "CLAUSE":
    "CLÁUSULA"

  # From zendo-official.yaml
  "OFFICIAL RULE":
    "REGLA OFICIAL"

  "PRACTICE RULE":
    "DE PRÁCTICA"

  "FIRST GAME":
    "PARA EMPEZAR"

  # From zendo-payments.yaml
  "Your tree":
    "Tu árbol"

  "A rival pays you 1 if their tree says":
    "Un rival te paga 1 si su árbol dice"

  "A piece needs":
    "Una pieza exige"

  "An anti-piece needs":
    "Una antipieza exige"

  "Judge an anti-piece as if it were a piece. If your play fails, pay the bank 1 and try again.":
    "Juzga una antipieza como si fuera una pieza. Si tu jugada falla, paga 1 a la banca y prueba otra vez."

  # From zendo-rulebook.yaml
  "VogonZendo":
    "VogonZendo"

  "Draft clauses, restate the rules as bafflingly as you dare, and fine your rivals for getting them wrong.":
    "Elige cláusulas, reformula las reglas del modo más enrevesado que te atrevas y multa a los rivales que se equivoquen."

  "Ages 14 and up":
    "Desde 14 años"

  "About 45 minutes":
    "Unos 45 minutos"

  "Use card if you have it, 160 gsm or more, so that clause cards do not show through. A grey print works too.":
    "Si puedes, usa cartulina de 160 g/m² o más, para que las cláusulas no se transparenten. También sirve en gris."

  "For tonight, “inkref pdf --first-game” writes just the sheets that you need. The board stays on its sheet.":
    "«inkref pdf --first-game» genera solo las hojas para esta noche. El tablero se queda en su hoja."

  "“inkref table” opens a referee in your browser. It judges each play by every tree, says why, and moves the tokens. Age and playing time are estimates.":
    "«inkref table» abre un árbitro, en inglés, en tu navegador. Juzga cada jugada, explica por qué y lleva las monedas. La edad y la duración son estimaciones."

  "An unofficial fan kit, with its own words and art. VogonZendo is by Clive.":
    "Un kit no oficial hecho por aficionados, con textos y dibujos propios. VogonZendo es un juego de Clive. La traducción es de un modelo de lenguaje."

  "Legal: it makes no new breach, and adds to no old one.":
    "Legal: no crea una infracción nueva ni agrava una antigua."

  "Not permitted: pay the bank 1, take it back, try again.":
    "No permitida: paga 1 a la banca, retírala y prueba otra vez."

  "After a claim, each rival may propose a play. If yours is permitted, the claimant pays the bank 1 and plays it. If not, you pay 1.":
    "Tras una declaración, cada rival puede proponer una jugada. Si la tuya está permitida, quien declaró paga 1 y la juega. Si no, pagas 1."

  "Adjacent: sharing a side. North of, West of: in line, at any distance.":
    "Junto a: lado con lado. Al norte, Al oeste: en línea, cerca o lejos."

  "No tree sees anti-pieces. A piece placed on them removes them.":
    "Ningún árbol ve las antipiezas. Una pieza puesta encima las retira."

  "Your first game":
    "Tu primera partida"

  "One official rule says where pieces may go. Each of you lays out cards as a tree: your summary of that rule. More cards earn more tokens. But when a rival makes a play that your tree forbids, you pay that rival. The most tokens wins.":
    "Una regla oficial dice dónde pueden ir las piezas. Cada cual la resume con cartas dispuestas en árbol. Más cartas dan más monedas. Pero si un rival hace una jugada que tu árbol prohíbe, le pagas. Gana quien tenga más monedas."

  "1. Set up and draft":
    "1. Preparar y elegir cartas"

  "Put the board in the middle, with the pieces, anti-pieces, tokens and glue (and, or, not) nearby. If any run out, use anything to hand.":
    "Pon el tablero en el centro, con las piezas, antipiezas, monedas y nexos (y, o, no) cerca. Si algo se agota, usa lo que tengas a mano."

  "Stand up one official rule marked FIRST GAME where all can read it. Yellows Apart is a good start.":
    "Pon a la vista de todos un cartel marcado PARA EMPEZAR, por ejemplo Amarillas separadas."

  "Leave out the counts, numbers and vice-versas (purple and orange). Shuffle the other clause cards, and deal 5 each.":
    "Aparta los recuentos, números y viceversas (morados y naranjas). Baraja las demás cláusulas y reparte 5 por persona."

  "Pick one card from your hand. Keep it face down, or discard it. Pass the rest to the left, and repeat until none are left. Keep more colour or Piece cards than relations.":
    "Elige una carta de tu mano. Guárdala boca abajo o descártala. Pasa el resto a la izquierda, hasta que no queden. Guarda más cartas de color o Pieza que relaciones."

  "2. Build your tree":
    "2. Montar tu árbol"

  "Lay out all the cards that you kept, face up, with as much glue as you like. Every socket needs a card below it, whose top bar touches it. Where cards cannot touch, join them with a branch strip.":
    "Pon boca arriba todas las cartas que guardaste, con los nexos que quieras. Bajo cada enchufe va una carta, cuya barra superior lo toca. Si no llegan a tocarse, únelas con una rama."

  "not":
    "no"

  "Read from the top, with each relation between its A and its Z: “not (Red Adjacent to Blue)”. So no red may touch a blue. Take 1 token for each card but glue: here, 3.":
    "Lee desde arriba, con cada relación entre su X y su Z: «no (Roja Junto a Azul)». Ninguna roja puede tocar una azul. Toma 1 moneda por carta, sin contar nexos: aquí, 3."

  "A good tree uses many cards, puzzles your rivals, and forbids little that the official rule allows.":
    "Un buen árbol usa muchas cartas, confunde a tus rivales y prohíbe poco de lo que la regla admite."

  "3. Take turns":
    "3. Jugar por turnos"

  "Draw lots for who starts, and go clockwise. On your turn, do the first of these that you can.":
    "Se sortea quién empieza y se sigue en sentido horario. En tu turno, haz lo primero que puedas."

  "Your move":
    "Tu acción"

  "It is permitted if…":
    "Está permitida si…"

  "Place a piece (a positive play)":
    "Poner una pieza (jugada positiva)"

  "it is legal by the official rule and by your tree. Take 1 from each rival whose tree forbids it.":
    "es legal según la regla oficial y tu árbol. Cobra 1 a cada rival cuyo árbol la prohíba."

  "Place an anti-piece (a negative play)":
    "Poner una antipieza (jugada negativa)"

  "a piece of that colour there is illegal by the official rule and by your tree. Take 1 from each rival whose tree allows that piece.":
    "ahí una pieza de ese color es ilegal según la regla y tu árbol. Cobra 1 a cada rival cuyo árbol la admita."

  "Pass":
    "Pasar"

  "you have neither kind of play.":
    "no tienes ninguna de las dos."

  "Choose any colour, and any space with no piece. A space can hold one anti-piece of each colour. No tree sees them, and a piece that is placed there removes them.":
    "Elige un color y una casilla sin pieza. En una casilla cabe una antipieza de cada color. Ningún árbol las ve, y una pieza puesta ahí las retira."

  "If your attempt is not permitted, pay the bank 1, take it back and try again. Whoever has no token pays nothing.":
    "Si tu intento no está permitido, paga 1 a la banca, retíralo y prueba otra vez. Quien no tiene monedas no paga."

  "To move down the list, claim “no positive play”, and later “no negative play”. Each rival may then propose one play for you. A proposal that is not permitted costs its proposer 1. If any is permitted, you pay the bank 1 and must make one of those.":
    "Para bajar en la lista, declara «sin jugada positiva» y luego «sin jugada negativa». Cada rival puede proponerte entonces una jugada. Si no está permitida, le cuesta 1. Si hay alguna permitida, pagas 1 a la banca y debes jugar una de ellas."

  "Is it legal?":
    "¿Es legal?"

  "Look at the board with the new piece on it, here in a frame. A play is illegal if it makes any piece break the tree. That piece’s space is shaded.":
    "Mira el tablero con la pieza nueva, aquí enmarcada. Una jugada es ilegal si hace que alguna pieza infrinja el árbol. La casilla de esa pieza está sombreada."

  "4. The end":
    "4. El final"

  "The game ends when everyone has passed, one after another. The most tokens wins.":
    "La partida acaba cuando todos han pasado seguidos. Gana quien tenga más monedas."

  "What a tree forbids":
    "Qué prohíbe un árbol"

  "Colours alone mean “only these”":
    "Los colores sueltos dicen «solo estos»"

  "Every piece must be one of them. Between colours, “and” makes a list, just as “or” does. “not Green” allows all but green, and “Piece” allows everything.":
    "Toda pieza debe ser de uno de ellos. Entre colores, «y» forma una lista, igual que «o». «no Verde» admite todo menos el verde, y «Pieza» lo admite todo."

  "A relation makes a demand of A":
    "Una relación exige algo a X"

  "Each red needs a blue beside it as soon as it is played. A corner does not count. Nothing is asked of blues. To bind more colours, list them under A.":
    "Cada roja necesita una azul al lado en cuanto se juega. Las esquinas no cuentan. A las azules no se les pide nada. Para obligar a más colores, ponlos bajo X."

  "North and West run in a line":
    "Norte y oeste van en línea recta"

  "Each yellow needs a green south of it in its own column, at any distance, even past other pieces. “West of” works in the same way along a row.":
    "Cada amarilla necesita una verde al sur en su columna, a cualquier distancia, aun tras otras piezas. «Al oeste de» funciona igual en una fila."

  "Old breaches are forgiven":
    "Las infracciones antiguas se perdonan"

  "Rivals play by their own trees, so yours is often broken already. A play is illegal only if it makes a new breach, or adds to an old one, as a second blue does here.":
    "Tus rivales siguen sus árboles, así que el tuyo suele estar ya infringido. Una jugada solo es ilegal si crea una infracción o agrava otra, como aquí una segunda azul."

  "It matters where “not” goes":
    "Importa dónde va el «no»"

  "Above a relation, it makes a ban. Below one, it only picks the other colours. This red needs a neighbour that is not blue, and may touch blues as well.":
    "Sobre una relación, prohíbe. Debajo, solo elige los demás colores. Esta roja necesita una vecina que no sea azul, y además puede tocar azules."

  "Glue under Z is shared out":
    "Un nexo bajo Z se reparte"

  "Each red needs a blue beside it, and also a green. With “or”, one would do. So to ban both, put “not” on top and “or” under Z.":
    "Cada roja necesita al lado una azul y también una verde. Con «o» bastaría una. Para prohibir las dos, pon «no» arriba y «o» bajo Z."

  "A relation below another picks pieces":
    "Una relación bajo otra elige piezas"

  "It demands nothing down there. It stands for those of its A that do have a Z. So here no red may touch a blue that is north of a green.":
    "Ahí abajo no exige nada. Representa a aquellas de sus X que sí tienen una Z. Aquí, ninguna roja puede tocar una azul que esté al norte de una verde."

  "“and” is strict, and “or” is lax":
    "«y» es estricto, «o» es laxo"

  "“and” forbids all that either side forbids. “or” needs one piece to break both sides. No piece is both red and green, so this tree forbids nothing.":
    "«y» prohíbe todo lo que prohíba un lado. Con «o», una misma pieza debe infringir los dos. Ninguna es roja y verde a la vez, así que este árbol no prohíbe nada."

  "A round, move by move":
    "Una ronda, paso a paso"

  "Ticks and crosses show whether the official rule and each tree allow a piece in the frame. You need the rule’s tick and your own. Each rival’s cross earns you a token. For an anti-piece it is the other way round.":
    "Las marcas y las cruces indican si la regla oficial y cada árbol admiten una pieza en el marco. Necesitas la marca de la regla y la tuya. Cada cruz de un rival te da una moneda. Con una antipieza es al revés."

  "Yellows Apart":
    "Amarillas separadas"

  "The official rule: no two yellows may be adjacent.":
    "La regla oficial: dos amarillas no pueden estar juntas."

  "No yellow may touch any piece. That is stricter than the rule.":
    "Ninguna amarilla puede tocar otra pieza. Es más estricto que la regla."

  "Only red, yellow and blue. It lets yellows touch, which the rule forbids.":
    "Solo rojas, amarillas y azules. Deja tocarse a las amarillas, y la regla no."

  "Only yellows, each beside a blue. More tokens, but far too strict.":
    "Solo amarillas, junto a una azul. Más monedas, pero demasiado estricto."

  "Ann plays, and collects":
    "Ana juega y cobra"

  "The rule and her own tree allow this yellow. Cy’s tree forbids it, as it has no blue beside it.":
    "La regla y su árbol admiten esta amarilla. El de Ciro la prohíbe, porque no tiene una azul al lado."

  "Ben makes a mistake":
    "Beto se equivoca"

  "His own tree allows a second yellow here, but the rule does not. He takes it back, and tries again.":
    "Su árbol admite aquí una segunda amarilla, pero la regla no. La retira y prueba otra vez."

  "Ben catches two rivals":
    "Beto pilla a dos rivales"

  "This red is permitted. It touches a yellow, which Ann’s tree forbids, and Cy’s allows no reds at all.":
    "Esta roja está permitida. Toca una amarilla, lo que prohíbe el árbol de Ana, y el de Ciro no admite rojas."

  "Cy claims “no positive play”":
    "Ciro declara «sin jugada positiva»"

  "Ann proposes this yellow. It is judged by Cy’s tree and not by hers, so it is not permitted. The claim stands.":
    "Ana propone esta amarilla. Se juzga por el árbol de Ciro y no por el suyo, así que no está permitida. La declaración vale."

  "Cy makes a negative play":
    "Ciro hace una jugada negativa"

  "The rule and Cy’s tree both forbid a yellow here, so its anti-piece is permitted. Ben’s tree would allow that yellow.":
    "La regla y el árbol de Ciro prohíben aquí una amarilla, así que su antipieza está permitida. El de Beto admitiría esa amarilla."

  "The next round begins":
    "Empieza la siguiente ronda"

  "The red broke Ann’s tree, but that is forgiven, and this green adds nothing to it. Both rivals’ trees forbid greens.":
    "La roja infringió el árbol de Ana, pero eso se perdona, y esta verde no lo agrava. Los dos árboles rivales prohíben las verdes."

  "The full game":
    "El juego completo"

  "Shuffle in the counts, numbers and vice-versas, deal 7 cards each, and draw any official rule. More stars are harder to match. Practice rules often end in a tie, or reward a tree that forbids nothing, so leave them out of a real contest.":
    "Añade los recuentos, números y viceversas, reparte 7 cartas por persona y saca cualquier regla oficial. Cuantas más estrellas, más difícil es imitarla. Las reglas de práctica suelen acabar en empate o premiar un árbol que no prohíbe nada: apártalas en una partida seria."

  "A count has a number under its #, and what it counts under its A. As you draft, keep a number for each count, a count if you keep a number, and a relation if you keep a vice-versa.":
    "Un recuento lleva un número bajo su #, y lo que cuenta bajo su X. Al elegir, guarda un número por cada recuento, un recuento si guardas un número y una relación si guardas un viceversa."

  "Seven cards, step by step":
    "Siete cartas, paso a paso"

  "You kept Red, Blue, Green, North of, At least, 3 and a vice-versa. Build small trees first, and then glue them together.":
    "Guardaste Roja, Azul, Verde, Al norte de, Al menos, 3 y un viceversa. Monta primero árboles pequeños y luego únelos."

  "1. Relate":
    "1. Relaciona"

  "Give the relation an A and a Z. Each red needs a blue to its south.":
    "Dale a la relación una X y una Z. Cada roja necesita una azul al sur."

  "2. Make it a ban":
    "2. Hazla prohibición"

  "That forbids too much. With “not” on top, no red may be north of a blue.":
    "Eso prohíbe demasiado. Con «no» arriba, ninguna roja puede estar al norte de una azul."

  "3. Turn it round":
    "3. Dale la vuelta"

  "Now no blue may be north of a red either, so they never share a column.":
    "Ahora tampoco una azul al norte de una roja, así que nunca comparten columna."

  "4. Start a second tree":
    "4. Empieza otro árbol"

  "The other three cards make a count. With “not” on top, it bans a third green.":
    "Las otras tres cartas forman un recuento. Con «no» arriba, prohíbe una tercera verde."

  "5. Glue the two together":
    "5. Une los dos"

  "“and” keeps both bans. All seven cards are in one tree, so you take 7 tokens.":
    "«y» mantiene las dos prohibiciones. Las siete cartas están en un árbol, así que tomas 7 monedas."

  "6. Try it before you show it":
    "6. Pruébalo antes de mostrarlo"

  "A blue is legal while it stays out of the red’s column. A third green would be illegal anywhere.":
    "Una azul es legal mientras evite la columna de la roja. Una tercera verde sería ilegal en cualquier sitio."

  "Vice-versa asks for both ways round":
    "Viceversa exige los dos sentidos"

  "Each red needs a blue beside it, and each blue a red. Without the vice-versa, a blue could go anywhere.":
    "Cada roja necesita una azul al lado, y cada azul una roja. Sin el viceversa, una azul podría ir a cualquier sitio."

  "Counts":
    "Recuentos"

  "On top, a count is of the whole board":
    "Arriba, cuenta en todo el tablero"

  "Too few is an old breach, there from the start, so the first two reds are legal. A third spoils a number that was right.":
    "Que falten es una infracción antigua, presente desde el inicio: las dos primeras rojas son legales. Una tercera estropea un número correcto."

  "Too many forbids only more of them":
    "Si sobran, solo prohíbe añadir más"

  "Rivals have put down three reds. A fourth adds to the breach. A green leaves the number as it is, so it is legal.":
    "Tus rivales han puesto tres rojas. Una cuarta agrava la infracción. Una verde no cambia el número, así que es legal."

  "A shortfall there forbids nothing":
    "Ahí, que falten no prohíbe nada"

  "The board starts with too few greens, and no play makes them fewer. Put “not” above the count to set a limit.":
    "El tablero empieza con pocas verdes, y ninguna jugada las reduce. Pon «no» sobre el recuento para fijar un límite."

  "Glue can join numbers":
    "Un nexo puede unir números"

  "One red is right, and so are three. A second red makes a right number wrong. Once a rival has played it, a third is legal.":
    "Una roja está bien, y tres también. Una segunda estropea un número correcto. Cuando un rival ya la ha jugado, una tercera es legal."

  "Under Z, a count is of each A’s partners":
    "Bajo Z, cuenta las parejas de cada X"

  "Each red needs two neighbours as soon as it is played. Here too few is a new breach, so on an empty board no red is legal.":
    "Cada roja necesita dos vecinas en cuanto se juega. Aquí, que falten es una infracción nueva: en un tablero vacío, ninguna roja es legal."

  "A later piece can spoil that number":
    "Una pieza posterior puede estropearlo"

  "A red with too few neighbours may gain one. A red with just enough may not, whatever the new piece’s colour.":
    "Una roja con pocas vecinas puede ganar una. La que tiene las justas no puede, sea cual sea el color de la pieza nueva."

  "Under A, it counts the whole relation":
    "Bajo X, cuenta toda la relación"

  "Exactly one red on the board is to be north of a blue. Other reds are free. It is as if the count lay above the relation.":
    "Exactamente una roja del tablero debe estar al norte de una azul. Las demás son libres. Es como si el recuento estuviera sobre la relación."

  "“or” works between counts":
    "«o» funciona entre recuentos"

  "A count on top speaks for every piece, so one piece can break both sides. The board may hold reds or blues, but not both.":
    "Un recuento arriba habla por todas las piezas, así que una puede infringir los dos lados. El tablero puede tener rojas o azules, pero no ambas."

  "House rules":
    "Reglas caseras"

  "The short game":
    "La partida corta"

  "The full game can end in a long run of plays that move no token. The short game stops sooner, and keeps the anti-pieces, which punish a tree that forbids too little.":
    "El juego completo puede acabar con muchas jugadas que no mueven monedas. La partida corta termina antes y conserva las antipiezas, que castigan al árbol que prohíbe poco."

  "Draft and build as usual. A round is one turn for each player.":
    "Elige y monta como siempre. En una ronda, cada persona juega un turno."

  "Put a spare anti-piece on round 1 of your track, below. The first player moves it on as each new round begins.":
    "Pon una antipieza en la ronda 1 de tu marcador, abajo. Quien empieza la avanza en cada nueva ronda."

  "In the solid rounds, play as usual.":
    "En las rondas rellenas se juega como siempre."

  "In the hollow rounds, nobody may place a piece. On your turn, place an anti-piece, or claim “no negative play” and pass.":
    "En las rondas huecas nadie puede poner piezas. Pon una antipieza, o declara «sin jugada negativa» y pasa."

  "The game ends after the last round, or sooner if everyone passes in a row. The most tokens wins.":
    "La partida acaba tras la última ronda, o antes si todos pasan seguidos. Gana quien tenga más monedas."

  "Other boards and hands":
    "Otros tableros y manos"

  "4 by 4: play on a1 to d4. Bots then take 21 plays, and tie one game in five.":
    "4 por 4: juega de a1 a d4. Los bots hacen entonces 21 jugadas y empatan una partida de cada cinco."

  "6 by 6 makes a longer game. The program that printed this kit can print that board.":
    "6 por 6 alarga la partida. El programa que imprimió este kit puede imprimir ese tablero."

  "Deal fewer cards for simpler trees, or more if the deck has enough for everyone.":
    "Reparte menos cartas para árboles más simples, o más si hay para todos."

  "What bots found":
    "Lo que vieron los bots"

  "Four bots played the same 2,800 deals both ways. The careful bot tries to match the official rule, and the lenient one to forbid nothing. Bots are never confused, so this says nothing of fun.":
    "Cuatro bots jugaron los mismos 2800 repartos de las dos formas. El cuidadoso intenta imitar la regla oficial, y el laxo, no prohibir nada. Los bots nunca se confunden, así que esto no dice nada de la diversión."

  "On average":
    "De media"

  "Full game":
    "Juego completo"

  "Short game":
    "Partida corta"

  "Plays":
    "Jugadas"

  "Claims":
    "Declaraciones"

  "Plays after the last payment":
    "Jugadas tras el último pago"

  "Tied games":
    "Empates"

  "A careful bot wins":
    "Gana el cuidadoso"

  "A lenient bot wins":
    "Gana el laxo"

  "A random bot wins":
    "Gana el aleatorio"

  "Round tracks for the short game":
    "Marcadores de rondas para la partida corta"

  "Reference":
    "De un vistazo"

  "What each kind of tree forbids":
    "Qué prohíbe cada tipo de árbol"

  "Every other colour.":
    "Cualquier otro color."

  "A green.":
    "Una verde."

  "A red with no blue beside it.":
    "Una roja sin una azul al lado."

  "A red beside a blue, or a blue beside a red.":
    "Una roja junto a una azul, o al revés."

  "A red with no blue south of it in its column.":
    "Una roja sin una azul al sur en su columna."

  "A red with neither of them beside it.":
    "Una roja sin ninguna de las dos al lado."

  "A red that lacks either of them beside it.":
    "Una roja a la que le falte al lado una de las dos."

  "What either side forbids: a red or a green.":
    "Lo que prohíba un lado: una roja o una verde."

  "Only what both sides forbid: here, nothing.":
    "Solo lo que prohíban ambos lados: aquí, nada."

  "A red with no blue beside it, or a blue with no red.":
    "Una roja sin azul al lado, o una azul sin roja."

  "A third red, and any after it.":
    "Una tercera roja, y las siguientes."

  "Nothing. Too few is an old breach.":
    "Nada. Que falten es una infracción antigua."

  "A second red, and any after it.":
    "Una segunda roja, y las siguientes."

  "A red with fewer than two neighbours.":
    "Una roja con menos de dos vecinas."

  "Settling a dispute":
    "Resolver una disputa"

  "Fit and break":
    "Cumplir e infringir"

  "A tree sorts the pieces into those that fit it, those that break it, and those that it does not concern. In a relation or a count, A and Z are the pieces that fit them. On older cards, Z is called B.":
    "Un árbol divide las piezas en las que lo cumplen, las que lo infringen y aquellas a las que no afecta. En una relación o un recuento, X y Z son las piezas que las cumplen. En cartas antiguas se llaman A y B."

  "Tree":
    "Árbol"

  "Fit":
    "Lo cumple"

  "Break":
    "Lo infringe"

  "red pieces":
    "toda pieza roja"

  "all others":
    "cualquier otra"

  "all pieces":
    "toda pieza"

  "none":
    "ninguna"

  "not A":
    "no X"

  "break A":
    "la que infringe X"

  "fit A":
    "la que cumple X"

  "A and Z":
    "X y Z"

  "fit both":
    "la que cumple ambas"

  "break either":
    "la que infringe alguna"

  "A or Z":
    "X o Z"

  "fit either":
    "la que cumple alguna"

  "break both":
    "la que infringe ambas"

  "A Adjacent to Z":
    "X Junto a Z"

  "each A with a partner":
    "toda X con pareja"

  "each A with none":
    "toda X sin pareja"

  "Exactly 2 of A":
    "Exactamente 2 de X"

  "all A, if the number is right":
    "toda X, si el número es correcto"

  "all A, if it is wrong":
    "toda X, si no lo es"

  "A count with only glue and vice-versas above it concerns every piece on the board, which matters under an “or”. A green is still no new breach of a count of reds. “not” above a count is the same as “not” above its number.":
    "Un recuento que solo tiene encima nexos y viceversas afecta a todas las piezas del tablero, lo que importa bajo un «o». Aun así, una verde no es una infracción nueva de un recuento de rojas. «no» sobre un recuento equivale a «no» sobre su número."

  "Five shorthands":
    "Cinco atajos"

  "From the top card down, use the first that applies.":
    "Desde la carta de arriba, usa el primero que se aplique."

  "Under a vice-versa, a piece fits if it fits the tree either way round, and breaks if it breaks either. Only the topmost relations turn round. A count stays on its side, and only what it counts moves.":
    "Bajo un viceversa, una pieza cumple el árbol si lo cumple en algún sentido, y lo infringe si lo infringe en alguno. Solo se invierten las relaciones más altas. Un recuento se queda en su lado, y solo se mueve lo que cuenta."

  "A count under a relation’s A counts the whole relation.":
    "Un recuento bajo la X de una relación cuenta toda la relación."

  "An “and” or an “or” under its Z is shared out.":
    "Un «y» o un «o» bajo su Z se reparte."

  "A count under its Z counts each piece’s partners.":
    "Un recuento bajo su Z cuenta las parejas de cada pieza."

  "Between plain colours, “and” means “or”. With a Piece or a “not” on either side, it is an ordinary “and”.":
    "Entre colores simples, «y» significa «o». Con Pieza o un «no» en algún lado, es un «y» normal."

  "Illegal plays":
    "Jugadas ilegales"

  "A play is illegal when the top card has a new breach.":
    "Una jugada es ilegal si la carta de arriba sufre una infracción nueva."

  "A colour: the piece just placed is another colour.":
    "Color: la pieza recién puesta es de otro color."

  "A relation: a piece breaks it that did not before; or one that still breaks it gains a partner, and no more partners could mend it.":
    "Relación: la infringe una pieza que antes no lo hacía; o una que sigue infringiéndola gana una pareja, y más parejas no podrían arreglarlo."

  "A count: its number was right, and is now wrong; or it is still wrong, the play adds a piece to it, and no higher number is right.":
    "Recuento: su número era correcto y ya no lo es; o sigue mal, la jugada le suma una pieza y ningún número mayor es correcto."

  "“and”, vice-versa: either side has a new breach.":
    "«y», viceversa: algún lado sufre una infracción nueva."

  "“or”: one piece breaks both sides, and one of them newly.":
    "«o»: una misma pieza infringe los dos lados, y uno de ellos desde esta jugada."

  "“not”: the same tests, with fitting in place of breaking. So below it, one piece must fit both sides of an “and”, or either side of an “or”.":
    "«no»: las mismas pruebas, con cumplir en vez de infringir. Debajo, una misma pieza debe cumplir los dos lados de un «y», o algún lado de un «o»."

  # From zendo-scores.yaml
  "Score sheet":
    "Hoja de puntuación"

  "Official rule":
    "Regla oficial"

  "Player":
    "Nombre"

  "Summary":
    "Árbol"

  "At the start":
    "Al empezar"

  "At the end":
    "Al acabar"

  # From zendo-turn.yaml
  "Your turn":
    "Tu turno"

  "positive":
    "positiva"

  "a piece of any colour on a space with no piece":
    "una pieza de cualquier color en una casilla sin pieza"

  "It must be legal by the official rule and by your summary.":
    "Debe ser legal según la regla oficial y según tu árbol."

  "forbids that piece":
    "prohíba esa pieza"

  "negative":
    "negativa"

  "an anti-piece on a space with no piece, and with no anti-piece of that colour":
    "una antipieza en una casilla sin pieza y sin antipieza de ese color"

  "A piece there must be illegal by the official rule and by your summary.":
    "Una pieza ahí debe ser ilegal según la regla oficial y según tu árbol."

  "allows a piece there":
    "admita ahí una pieza"

  "Pass. When everyone has passed in a row, the most tokens wins.":
    "Pasa. Cuando todos han pasado seguidos, gana quien tenga más monedas."

  # ===== The test sheet of “inkref calibrate” =====

  # Titles, labels and footers
  "RIGHT":
    "DERECHA"

  "DOWN":
    "ABAJO"

  "Duplex test: front":
    "Prueba de doble cara: anverso"

  "Print both pages on one sheet, at 100%, turning on the long edge.":
    "Imprime las dos páginas en una hoja, al 100 %, girando por el borde largo."

  "Turn the sheet over, and follow the steps on the back.":
    "Da la vuelta a la hoja y sigue los pasos del reverso."

  "Duplex test: read this side":
    "Prueba de doble cara: lee esta cara"

  "Hold the sheet up to a light, with this text upright. The front’s cross shows through.":
    "Pon la hoja a contraluz, con este texto al derecho. Se transparenta la cruz del anverso."

  "Read where its upright line meets the scale RIGHT, and where its level line meets DOWN.":
    "Mira dónde corta su línea vertical la escala DERECHA, y dónde corta la horizontal la escala ABAJO."

  "Save both numbers, RIGHT first. For example: {command}":
    "Guarda los dos números, primero DERECHA. Por ejemplo: {command}"

  "Duplex test":
    "Prueba de doble cara"

  "front {# of the sheet}":
    "anverso"

  "back {# of the sheet}":
    "reverso"

  "Print both pages on one sheet, at 100%, turning on the short edge.":
    "Imprime las dos páginas en una hoja, al 100 %, girando por el borde corto."
