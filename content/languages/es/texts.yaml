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
  "page {number}":
    "página {number}"

  # ===== So Clover! =====

  # Titles, labels and footers
  "one side of the paper {# follows “Print at 100%, on”}":
    "a una cara"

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

  "{count} keyword cards":
    one: "{count} carta de palabras"  # for 1
    other: "{count} cartas de palabras"  # for 2, 3, 4, 5…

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

  "{count} screens":
    one: "{count} pantalla"  # for 1
    other: "{count} pantallas"  # for 2, 3, 4, 5…

  "Clover boards":
    "Tableros de trébol"

  "{count} boards":
    one: "{count} tablero"  # for 1
    other: "{count} tableros"  # for 2, 3, 4, 5…

  "Keyword cards":
    "Cartas de palabras"

  "In all":
    "En total"

  "Start here":
    "Para empezar"

  "sheet {number} of {total}":
    "hoja {number} de {total}"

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

  "none {# no pages}":
    "ninguna"

  "{part}: too few for {players} or more players.":
    "{part}: no bastan para {players} personas o más."

  "{fewest} to {most} players":
    "De {fewest} a {most} personas"

  "{count} player aids":
    one: "{count} resumen"  # for 1
    other: "{count} resúmenes"  # for 2, 3, 4, 5…

  # The box, the cover and the steps of assembly
  "Box":
    "Caja"

  "glue here":
    "pegar aquí"

  "Link two words with one clue, then see whether your friends can find the way back. You all win or lose together.":
    "Une dos palabras con una pista. ¿Encontrarán los demás el camino de vuelta? Se gana o se pierde en equipo."

  "3 to 6 players":
    "De 3 a 6 personas"

  "Ages 10 and up":
    "Desde 10 años"

  "About 30 minutes":
    "Unos 30 minutos"

  "“inkref pdf --first-game” writes just a first game’s sheets. Add pencils, and books as screens.":
    "«inkref pdf --first-game» saca solo las hojas de la primera partida. Añade lápices, y libros de pantalla."

  "The referee":
    "El árbitro"

  "“inkref table” opens a referee in your browser. It checks clues, keeps the score and the Record of Legends, and has a bot to play with. Age and playing time are estimates.":
    "«inkref table» abre un árbitro, en inglés, en tu navegador. Comprueba las pistas, lleva los puntos y guarda vuestros récords. La edad y la duración son estimaciones."

  "Cut straight across, from mark to mark. One cut serves both neighbours.":
    "Corta recto, de marca a marca. Un corte sirve para las dos vecinas."

  "Cut the four Vs on each board, or bend it there and snip once. Tuck the cards’ corners under them.":
    "Corta las cuatro uves, o curva el tablero y da un solo corte. Mete debajo las esquinas de las cartas."

  "Cut the two slits in each leaf, and push a clue slip’s ends through. The board then stays clean.":
    "Corta las dos ranuras de cada hoja y pasa por ellas una tira. Así el tablero queda limpio."

  "Cut each screen in two, slot the halves together, and fold the wings towards you.":
    "Corta cada pantalla en dos, encaja las mitades y dobla las alas hacia ti."

  "“inkref pdf --only box” makes a box to fit. Cut it out, fold it on the dashes, and glue it twice.":
    "«inkref pdf --only box» hace la caja. Recorta, dobla por las rayas y pega dos veces."

  "Cut the four Vs, and tuck your cards’ corners under them.":
    "Corta las cuatro uves y mete debajo las esquinas de las cartas."

  "Clue slip: write on both sides, or tape it and wipe it":
    "Tira de pista: escribe por las dos caras, o ponle cinta para borrarla"

  # From clover-aid.yaml
  "A game at a glance":
    "La partida de un vistazo"

  # From clover-board.yaml
  "SCORE":
    "PUNTOS"

  # From clover-cover.yaml
  "PRINT AND PLAY":
    "IMPRIME Y JUEGA"

  # From clover-legends.yaml
  "Record of Legends":
    "Libro de leyendas"

  "Each board is worth up to 6. Write down every game, and try to top it.":
    "Cada tablero vale hasta 6 puntos. Anoten cada partida e intenten superarla."

  "Date":
    "Fecha"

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

  "Link two words with one clue, then see whether your friends can find the way back. Co-operative, for 3 to 6 players.":
    "Une dos palabras con una sola pista, a ver si tus amigos encuentran el camino de vuelta. Cooperativo, de 3 a 6 personas."

  "Print":
    "Imprimir"

  "Use card if you have it, 160 gsm or more, so that words do not show through.":
    "Si puedes, usa cartulina de 160 g/m² o más, para que las palabras no se transparenten."

  "A first game needs only 5 cards for each player. Leave the boards on their sheets, and use books as screens.":
    "Para una primera partida bastan 5 cartas por persona. Deja los tableros en sus hojas y usa libros como pantallas."

  "You also need a pencil and an eraser each, or sticky notes for the clues.":
    "Cada persona necesita también lápiz y goma, o notas adhesivas para las pistas."

  "Credit":
    "Créditos"

  "An unofficial fan kit, with its own words and art. So Clover! is by François Romain, published by Repos Production.":
    "Un kit no oficial hecho por aficionados, con palabras y dibujos propios. So Clover! es un juego de François Romain, editado por Repos Production."

  "Cut and assemble":
    "Recortar y montar"

  "Neighbours share a cut, so cut straight across from mark to mark. With a knife, stop short of the sheet’s edge, and the other marks stay in place.":
    "Las cartas vecinas comparten corte, así que corta en línea recta de marca a marca. Si usas cúter, para antes del borde de la hoja y las demás marcas seguirán en su sitio."

  "Cut each board out as a square. To reuse it with a dry-erase pen, laminate it or slip it into a clear sleeve.":
    "Recorta cada tablero como un cuadrado. Para reutilizarlo con un rotulador borrable, plastifícalo o mételo en una funda transparente."

  "Fold each screen’s wings towards its printed side, and stand it in front of a board.":
    "Dobla las alas de cada pantalla hacia la cara impresa y ponla de pie delante de un tablero."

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

  "The idea":
    "La idea"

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

  "Rulings":
    "Aclaraciones"

  # From clover-screen.yaml
  "Keep it under your leaf":
    "¡No vale mirar!"

  "fold":
    "doblar"

  # From cutting.yaml
  "One cut serves both neighbours.":
    "Un corte sirve para las dos."

  # From ruler.yaml
  "Print at 100%, on {sides}.":
    "Imprime al 100 %, {sides}."

  "This ruler must measure 50 mm. If not, choose “Actual size”, not “Fit to page”.":
    "Esta regla debe medir 50 mm. Si no, elige «Tamaño real» en vez de «Ajustar»."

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
