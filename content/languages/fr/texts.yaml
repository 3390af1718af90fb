# The printed texts in French. Under each English text, write yours between the quotes:
#
#   "page {number}":
#     "Seite {number}"
#
# - Leave the English as it is. A text that you leave empty prints in English.
# - Keep each {placeholder}, wherever your sentence needs it. inkref fills it in.
# - {# This} is a note to you. Leave it out.
# - Inside a text, use curly quotes or « », and not the straight " that ends it.
#
# Check it with “inkref lint”, and print it with “inkref pdf --language fr”.
#
# inkref’s own translations are model-written. No native speaker has checked them.

format: 1
language: "fr"
direction: left-to-right
texts:

  # ===== Every kit =====

  # Titles, labels and footers
  "page {number}":
    "page {number}"

  # ===== So Clover! =====

  # Titles, labels and footers
  "one side of the paper {# follows “Print at 100%, on”}":
    "en recto seul"

  "A first game":
    "Première partie"

  "Print pages":
    "Pages à imprimer"

  "Cut out":
    "À découper"

  "Sheets":
    "Feuilles"

  "Cuts":
    "Coupes"

  "{count} players":
    one: "{count} joueur"  # for 1
    other: "{count} joueurs"  # for 2, 3, 4, 5…

  "{count} keyword cards":
    one: "{count} carte de mots"  # for 1
    other: "{count} cartes de mots"  # for 2, 3, 4, 5…

  "The whole kit":
    "Le jeu complet"

  "Holds":
    "Contenu"

  "Pages":
    "Pages"

  "Rules":
    "Règles"

  "{count} pages":
    one: "{count} page"  # for 1
    other: "{count} pages"  # for 2, 3, 4, 5…

  "{count} screens":
    one: "{count} paravent"  # for 1
    other: "{count} paravents"  # for 2, 3, 4, 5…

  "Clover boards":
    "Plateaux trèfle"

  "{count} boards":
    one: "{count} plateau"  # for 1
    other: "{count} plateaux"  # for 2, 3, 4, 5…

  "Keyword cards":
    "Cartes de mots"

  "In all":
    "En tout"

  "Start here":
    "Pour commencer"

  "sheet {number} of {total}":
    "feuille {number} sur {total}"

  "both sides of the paper, turning on the long edge {# follows “Print at 100%, on”}":
    "en recto verso, retourné sur le bord long"

  "this side has nothing on it":
    "cette face reste vide"

  "backs {# of cards}":
    "dos"

  "both sides of the paper, turning on the short edge {# follows “Print at 100%, on”}":
    "en recto verso, retourné sur le bord court"

  "one side, then the backs on the same sheets, turned on the long edge {# follows “Print at 100%, on”}":
    "les rectos, puis les versos sur les mêmes feuilles, retournées sur le bord long"

  "one side, then the backs on the same sheets, turned on the short edge {# follows “Print at 100%, on”}":
    "les rectos, puis les versos sur les mêmes feuilles, retournées sur le bord court"

  "one side. Fold sheets with a dashed line and glue them before you cut {# follows “Print at 100%, on”}":
    "en recto seul. Pliez sur les pointillés et collez avant de découper"

  "fold on the dashed line, glue, then cut":
    "pliez sur les pointillés, collez, puis découpez"

  "none {# no pages}":
    "aucune"

  "{part}: too few for {players} or more players.":
    "{part} : pas assez pour {players} joueurs ou plus."

  "{fewest} to {most} players":
    "{fewest} à {most} joueurs"

  "{count} player aids":
    one: "{count} aide de jeu"  # for 1
    other: "{count} aides de jeu"  # for 2, 3, 4, 5…

  # The box, the cover and the steps of assembly
  "Box":
    "Boîte"

  "glue here":
    "coller ici"

  "Link two words with one clue, then see whether your friends can find the way back. You all win or lose together.":
    "Reliez deux mots par un indice. Les autres retrouveront-ils le chemin ? Vous gagnez ou perdez ensemble."

  "3 to 6 players":
    "3 à 6 joueurs"

  "Ages 10 and up":
    "Dès 10 ans"

  "About 30 minutes":
    "Environ 30 minutes"

  "“inkref pdf --first-game” writes just a first game’s sheets. Add pencils, and books as screens.":
    "« inkref pdf --first-game » ne sort que les feuilles d’une première partie. Prévoyez crayons et livres."

  "The referee":
    "L’arbitre"

  "“inkref table” opens a referee in your browser. It checks clues, keeps the score and the Record of Legends, and has a bot to play with. Age and playing time are estimates.":
    "« inkref table » ouvre un arbitre, en anglais, dans votre navigateur. Il vérifie les indices, compte les points et garde vos records. L’âge et la durée sont estimés."

  "Cut straight across, from mark to mark. One cut serves both neighbours.":
    "Coupez tout droit, de repère en repère. Une coupe sert aux deux voisines."

  "Cut the four Vs on each board, or bend it there and snip once. Tuck the cards’ corners under them.":
    "Incisez les quatre V, ou courbez le plateau et coupez une fois. Glissez dessous les coins des cartes."

  "Cut the two slits in each leaf, and push a clue slip’s ends through. The board then stays clean.":
    "Fendez deux fois chaque feuille et passez-y une bande à indice. Le plateau reste propre."

  "Cut each screen in two, slot the halves together, and fold the wings towards you.":
    "Coupez chaque paravent en deux, emboîtez les moitiés et pliez les ailes vers vous."

  "“inkref pdf --only box” makes a box to fit. Cut it out, fold it on the dashes, and glue it twice.":
    "« inkref pdf --only box » fait la boîte. Découpez, pliez aux tirets, collez deux fois."

  "Cut the four Vs, and tuck your cards’ corners under them.":
    "Incisez les quatre V et glissez dessous les coins des cartes."

  "Clue slip: write on both sides, or tape it and wipe it":
    "Bande à indice : écrivez des deux côtés, ou scotchez-la pour l’effacer"

  # From clover-aid.yaml
  "A game at a glance":
    "La partie en bref"

  # From clover-board.yaml
  "SCORE":
    "SCORE"

  # From clover-cover.yaml
  "PRINT AND PLAY":
    "À IMPRIMER ET À JOUER"

  # From clover-legends.yaml
  "Record of Legends":
    "Livre des légendes"

  "Each board is worth up to 6. Write down every game, and try to top it.":
    "Chaque plateau vaut jusqu’à 6 points. Notez chaque partie, et tentez de faire mieux."

  "Date":
    "Date"

  "Who played":
    "Qui a joué ?"

  "Players":
    "Joueurs"

  "Decoys":
    "Leurres"

  "Score":
    "Score"

  "Maximum":
    "Maximum"

  # From clover-rulebook.yaml
  "So Clover!":
    "So Clover!"

  "Link two words with one clue, then see whether your friends can find the way back. Co-operative, for 3 to 6 players.":
    "Reliez deux mots par un seul indice, puis voyez si vos amis retrouvent le chemin. Coopératif, de 3 à 6 joueurs."

  "Print":
    "Imprimer"

  "Use card if you have it, 160 gsm or more, so that words do not show through.":
    "Prenez si possible du papier de 160 g/m² ou plus, pour que les mots ne se voient pas à travers."

  "A first game needs only 5 cards for each player. Leave the boards on their sheets, and use books as screens.":
    "Pour une première partie, 5 cartes par joueur suffisent. Laissez les plateaux sur leur feuille, et prenez des livres comme paravents."

  "You also need a pencil and an eraser each, or sticky notes for the clues.":
    "Il faut aussi un crayon et une gomme par joueur, ou des notes adhésives pour les indices."

  "Credit":
    "Crédits"

  "An unofficial fan kit, with its own words and art. So Clover! is by François Romain, published by Repos Production.":
    "Un kit de fan non officiel, avec ses propres mots et dessins. So Clover! est un jeu de François Romain, édité par Repos Production."

  "Cut and assemble":
    "Découper et assembler"

  "Neighbours share a cut, so cut straight across from mark to mark. With a knife, stop short of the sheet’s edge, and the other marks stay in place.":
    "Deux cartes voisines partagent la même coupe : coupez tout droit, d’un repère à l’autre. Au cutter, arrêtez-vous avant le bord de la feuille, et les autres repères resteront en place."

  "Cut each board out as a square. To reuse it with a dry-erase pen, laminate it or slip it into a clear sleeve.":
    "Découpez chaque plateau en carré. Pour le réutiliser avec un feutre effaçable, plastifiez-le ou glissez-le dans une pochette transparente."

  "Fold each screen’s wings towards its printed side, and stand it in front of a board.":
    "Pliez les volets de chaque paravent vers sa face imprimée, et dressez-le devant un plateau."

  "Draw 4 cards in secret, and put them on your board just as they come.":
    "Piochez 4 cartes en secret, et posez-les sur votre plateau comme elles viennent."

  "Write one word on each leaf, to link the two keywords under it.":
    "Sur chaque feuille, écrivez un mot qui relie les deux mots du dessous."

  "Take your cards off. Shuffle in 1 decoy, unseen.":
    "Retirez vos cartes. Mélangez-les avec 1 leurre, sans le regarder."

  "One board at a time, the others rebuild it. Its owner stays silent.":
    "Les autres reconstituent chaque plateau. Son auteur garde le silence."

  "All four right at once scores 6. If not, a second try scores 1 a card.":
    "Les quatre du premier coup : 6 points. Sinon, 1 point par carte au second essai."

  "The idea":
    "Le principe"

  "You are all one team. Each of you writes four clues, and each clue links two keywords. Then your cards are mixed up, and the others use your clues to put them back.":
    "Vous formez une seule équipe. Chacun écrit quatre indices, et chaque indice relie deux mots. Vos cartes sont ensuite mélangées, et les autres les remettent en place grâce à vos indices."

  "Set up":
    "Mise en place"

  "Take a board, a screen and something to write with.":
    "Prenez un plateau, un paravent et de quoi écrire."

  "Shuffle the keyword cards into a face-down pile.":
    "Mélangez les cartes de mots en une pioche, face cachée."

  "Draw 4 cards. Behind your screen, put them face up on your board’s four spaces, at random. Do not turn or swap them.":
    "Piochez 4 cartes. Derrière votre paravent, posez-les au hasard, face visible, sur les quatre cases de votre plateau. Ne les tournez pas et ne les échangez pas."

  "Write your clues":
    "Écrire les indices"

  "Everyone does this at once. Each leaf points at a pair of keywords on the outer edge of your cards. On each leaf, write a single word that suggests both.":
    "Tout le monde écrit en même temps. Chaque feuille désigne une paire de mots sur le bord extérieur de vos cartes. Sur chaque feuille, écrivez un seul mot qui évoque les deux."

  "Beach, Honey, Castle, Storm {# the example’s clues, clockwise from the top. Make up your own}":
    "Fée, Tribunal, Dessert, Bateau"

  "Sun, Pencil, Robot, Rain {# the example’s top left card, clockwise from the top}":
    "Baguette, Moustache, Vélo, Voile"

  "Sand, Bee, Ladder, Sock {# the example’s top right card, clockwise from the top}":
    "Cendrillon, Avocat, Taupe, Neige"

  "Piano, Toast, King, Mouse {# the example’s bottom right card, clockwise from the top}":
    "Renard, Robe, Éclair, Métro"

  "Tiger, Candle, Stone, Wind {# the example’s bottom left card, clockwise from the top}":
    "Girafe, Béret, Glace, Rame"

  "Here “Beach” links Sun and Sand, and “Honey” links Bee and Toast. The eight inner words play no part, except to mislead.":
    "Ici, « Fée » relie Baguette et Cendrillon, et « Tribunal » relie Avocat et Robe. Les huit mots du centre ne servent qu’à brouiller les pistes."

  "A clue":
    "Un indice"

  "may be":
    "peut être"

  "a compound, a name, an acronym, a number, or a sound such as “splash”":
    "un mot composé, un nom propre, un sigle, un nombre ou un bruit comme « plouf »"

  "may not be":
    "ne peut pas être"

  "either keyword, a word of its family, a translation of it, or a made-up word":
    "l’un des deux mots, un mot de sa famille, sa traduction ou un mot inventé"

  "When your clues are written, take your 4 cards off. Draw a fifth card, the decoy, and shuffle it in without looking. Leave all 5 face down on your board.":
    "Une fois vos indices écrits, retirez vos 4 cartes. Piochez-en une cinquième, le leurre, et mélangez-la aux autres sans la regarder. Laissez les 5 cartes face cachée sur votre plateau."

  "Solve the boards":
    "Résoudre les plateaux"

  "Take turns, clockwise, as the spectator. The spectator puts their board in the middle with its 5 cards face up, and from then on gives nothing away: no words, no nods, no groans.":
    "Chacun devient spectateur à son tour, dans le sens horaire. Le spectateur pose son plateau au centre, avec ses 5 cartes face visible, puis ne laisse rien paraître : ni mot, ni signe, ni soupir."

  "The others agree which 4 cards go where, and which way round. If they cannot, the player on the spectator’s left decides.":
    "Les autres choisissent ensemble 4 cartes, leur place et leur sens. En cas de désaccord, le joueur à gauche du spectateur tranche."

  "If all 4 are right, the board scores 6.":
    "Si les 4 sont justes, le plateau rapporte 6 points."

  "If not, the spectator silently takes off the wrong cards, and the team has one more attempt.":
    "Sinon, le spectateur retire en silence les cartes fausses, et l’équipe a un second essai."

  "After that second attempt, the board scores 1 for each right card.":
    "Après ce second essai, chaque carte juste rapporte 1 point."

  "Write the score in the circle on the stem, and discard the board’s cards.":
    "Notez le score dans le cercle sur la tige, et défaussez les cartes du plateau."

  "The end":
    "Fin de la partie"

  "When everyone has been the spectator, add up the boards. The most you can score is 6 for each player. Enter the total in the Record of Legends.":
    "Quand chacun a été spectateur, additionnez les plateaux. Le maximum est de 6 points par joueur. Inscrivez le total dans le Livre des légendes."

  "For a harder game, agree beforehand that everyone adds two or more decoys.":
    "Pour corser le jeu, convenez avant la partie que chacun ajoute deux leurres ou plus."

  "Rulings":
    "Points de règle"

  # From clover-screen.yaml
  "Keep it under your leaf":
    "Motus et bouche cousue"

  "fold":
    "plier"

  # From cutting.yaml
  "One cut serves both neighbours.":
    "Une coupe sert aux deux voisines."

  # From ruler.yaml
  "Print at 100%, on {sides}.":
    "Imprimez à 100 %, {sides}."

  "This ruler must measure 50 mm. If not, choose “Actual size”, not “Fit to page”.":
    "Cette règle doit mesurer 50 mm. Sinon, choisissez « Taille réelle » et non « Ajuster »."

  # From rulings.yaml
  "The game is for 3 to 6 players, and works with 2.":
    "Le jeu est prévu pour 3 à 6 joueurs, et fonctionne à 2."

  "A card is right only if it is in the right space and turned the right way.":
    "Une carte n’est juste que si elle est sur la bonne case et dans le bon sens."

  "A clue is checked against the two keywords of its own pair, not against the other six.":
    "Un indice se juge par rapport aux deux mots de sa paire, pas aux six autres."

  "A word that only looks related is allowed, like “carpet” for Car. A compound of the keyword (“sunflower” for Sun) or a name in two words (“New York”) is doubtful.":
    "Un mot qui n’a que l’air d’être parent est permis, comme « chouette » pour Chou. Un composé du mot (« tournevis » pour Vis) ou un nom en deux mots (« New York ») est douteux."

  "The table decides a doubtful clue, and may overrule the referee on any clue.":
    "La table tranche pour un indice douteux, et peut toujours contredire l’arbitre."

  # ===== The test sheet of “inkref calibrate” =====

  # Titles, labels and footers
  "RIGHT":
    "DROITE"

  "DOWN":
    "BAS"

  "Duplex test: front":
    "Test recto verso : recto"

  "Print both pages on one sheet, at 100%, turning on the long edge.":
    "Imprimez les deux pages sur une feuille, à 100 %, retournée sur le bord long."

  "Turn the sheet over, and follow the steps on the back.":
    "Retournez la feuille, et suivez les étapes du verso."

  "Duplex test: read this side":
    "Test recto verso : lisez cette face"

  "Hold the sheet up to a light, with this text upright. The front’s cross shows through.":
    "Tenez la feuille devant une lampe, ce texte à l’endroit. La croix du recto se voit à travers."

  "Read where its upright line meets the scale RIGHT, and where its level line meets DOWN.":
    "Lisez où son trait vertical coupe l’échelle DROITE, et où son trait horizontal coupe l’échelle BAS."

  "Save both numbers, RIGHT first. For example: {command}":
    "Enregistrez les deux nombres, DROITE en premier. Par exemple : {command}"

  "Duplex test":
    "Test recto verso"

  "front {# of the sheet}":
    "recto"

  "back {# of the sheet}":
    "verso"

  "Print both pages on one sheet, at 100%, turning on the short edge.":
    "Imprimez les deux pages sur une feuille, à 100 %, retournée sur le bord court."
