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

  "{count} boards":
    one: "{count} plateau"  # for 1
    other: "{count} plateaux"  # for 2, 3, 4, 5…

  "In all":
    "En tout"

  "one side of the paper {# follows “Print at 100%, on”}":
    "en recto seul"

  "Start here":
    "Pour commencer"

  "sheet {number} of {total}":
    "feuille {number} sur {total}"

  "page {number}":
    "page {number}"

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

  "Box":
    "Boîte"

  "none {# no pages}":
    "aucune"

  "{part}: too few for {players} or more players.":
    "{part} : pas assez pour {players} joueurs ou plus."

  "{fewest} to {most} players":
    "{fewest} à {most} joueurs"

  "{count} player aids":
    one: "{count} aide de jeu"  # for 1
    other: "{count} aides de jeu"  # for 2, 3, 4, 5…

  # From box.yaml
  "glue here":
    "coller ici"

  # From clover-assembly.yaml
  "Cut straight across, from mark to mark. One cut serves both neighbours.":
    "Coupez tout droit, de repère en repère. Une coupe sert aux deux voisines."

  "“inkref pdf --only box” makes a box to fit. Cut it out, fold it on the dashes, and glue it twice.":
    "« inkref pdf --only box » fait la boîte. Découpez, pliez aux tirets, collez deux fois."

  # From clover-cover.yaml
  "PRINT AND PLAY":
    "À IMPRIMER ET À JOUER"

  # From clover-legends.yaml
  "Date":
    "Date"

  # From clover-rulebook.yaml
  "3 to 6 players":
    "3 à 6 joueurs"

  "Cut and assemble":
    "Découper et assembler"

  "Print":
    "Imprimer"

  "The referee":
    "L’arbitre"

  "The idea":
    "Le principe"

  "Rulings":
    "Points de règle"

  # From ruler.yaml
  "Print at 100%, on {sides}.":
    "Imprimez à 100 %, {sides}."

  "This ruler must measure 50 mm. If not, choose “Actual size”, not “Fit to page”.":
    "Cette règle doit mesurer 50 mm. Sinon, choisissez « Taille réelle » et non « Ajuster »."

  # ===== So Clover! =====

  # Titles, labels and footers
  "{count} keyword cards":
    one: "{count} carte de mots"  # for 1
    other: "{count} cartes de mots"  # for 2, 3, 4, 5…

  "{count} screens":
    one: "{count} paravent"  # for 1
    other: "{count} paravents"  # for 2, 3, 4, 5…

  "Clover boards":
    "Plateaux trèfle"

  "Keyword cards":
    "Cartes de mots"

  # From clover-aid.yaml
  "A game at a glance":
    "La partie en bref"

  # From clover-assembly.yaml
  "Cut the four Vs on each board, or bend it there and snip once. Tuck the cards’ corners under them.":
    "Incisez les quatre V, ou courbez le plateau et coupez une fois. Glissez dessous les coins des cartes."

  "Cut the two slits in each leaf, and push a clue slip’s ends through. The board then stays clean.":
    "Fendez deux fois chaque feuille et passez-y une bande à indice. Le plateau reste propre."

  "Cut each screen in two, slot the halves together, and fold the wings towards you.":
    "Coupez chaque paravent en deux, emboîtez les moitiés et pliez les ailes vers vous."

  # From clover-board.yaml
  "SCORE":
    "SCORE"

  "Cut the four Vs, and tuck your cards’ corners under them.":
    "Incisez les quatre V et glissez dessous les coins des cartes."

  # From clover-legends.yaml
  "Record of Legends":
    "Livre des légendes"

  "Each board is worth up to 6. Write down every game, and try to top it.":
    "Chaque plateau vaut jusqu’à 6 points. Notez chaque partie, et tentez de faire mieux."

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

  "Link two words with one clue, then see whether your friends can find the way back. You all win or lose together.":
    "Reliez deux mots par un indice. Les autres retrouveront-ils le chemin ? Vous gagnez ou perdez ensemble."

  "Ages 10 and up":
    "Dès 10 ans"

  "About 30 minutes":
    "Environ 30 minutes"

  "Use card if you have it, 160 gsm or more, so that words do not show through.":
    "Prenez si possible du papier de 160 g/m² ou plus, pour que les mots ne se voient pas à travers."

  "“inkref pdf --first-game” writes just a first game’s sheets. Add pencils, and books as screens.":
    "« inkref pdf --first-game » ne sort que les feuilles d’une première partie. Prévoyez crayons et livres."

  "“inkref table” opens a referee in your browser. It checks clues, keeps the score and the Record of Legends, and has a bot to play with. Age and playing time are estimates.":
    "« inkref table » ouvre un arbitre, en anglais, dans votre navigateur. Il vérifie les indices, compte les points et garde vos records. L’âge et la durée sont estimés."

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

  "Credit":
    "Crédits"

  "An unofficial fan kit, with its own words and art. So Clover! is by François Romain, published by Repos Production.":
    "Un kit de fan non officiel, avec ses propres mots et dessins. So Clover! est un jeu de François Romain, édité par Repos Production."

  # From clover-screen.yaml
  "Keep it under your leaf":
    "Motus et bouche cousue"

  "fold":
    "plier"

  # From clover-slips.yaml
  "Clue slip: write on both sides, or tape it and wipe it":
    "Bande à indice : écrivez des deux côtés, ou scotchez-la pour l’effacer"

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

  # ===== VogonZendo =====

  # Titles, labels and footers
  "Legal":
    "Légal"

  "Illegal":
    "Illégal"

  "and":
    "et"

  "North of":
    "Au nord de"

  "Yellow":
    "Jaune"

  "Green":
    "Vert"

  "or":
    "ou"

  "West of":
    "À l’ouest de"

  "Piece":
    "Pion"

  "Rule":
    "Règle"

  "Ann":
    "Anne"

  "Ben":
    "Ben"

  "Cy":
    "Cyril"

  "{payer} pays {payee} 1.":
    "{payer} paie 1 à {payee}."

  "{payer} pays the bank 1.":
    "{payer} paie 1 à la banque."

  "and vice-versa":
    "et vice versa"

  "At least":
    "Au moins"

  "Exactly":
    "Exactement"

  "colour":
    "couleur"

  "relation":
    "relation"

  "vice-versa":
    "vice versa"

  "count":
    "compte"

  "number":
    "nombre"

  "{count} pieces":
    one: "{count} pion"  # for 1
    other: "{count} pions"  # for 2, 3, 4, 5…

  "{count} anti-pieces":
    one: "{count} antipion"  # for 1
    other: "{count} antipions"  # for 2, 3, 4, 5…

  "{count} tokens":
    one: "{count} jeton"  # for 1
    other: "{count} jetons"  # for 2, 3, 4, 5…

  "{count} clause cards":
    one: "{count} carte clause"  # for 1
    other: "{count} cartes clauses"  # for 2, 3, 4, 5…

  "{count} glue cards":
    one: "{count} liaison"  # for 1
    other: "{count} liaisons"  # for 2, 3, 4, 5…

  "{count} branch strips":
    one: "{count} branche"  # for 1
    other: "{count} branches"  # for 2, 3, 4, 5…

  "{count} standing rules":
    one: "{count} chevalet"  # for 1
    other: "{count} chevalets"  # for 2, 3, 4, 5…

  "Board":
    "Plateau"

  "Pieces and tokens":
    "Pions et jetons"

  "Clause cards":
    "Cartes clauses"

  "Glue":
    "Liaisons"

  "Official rules":
    "Règles officielles"

  "{count} official rule cards":
    one: "{count} carte règle"  # for 1
    other: "{count} cartes règles"  # for 2, 3, 4, 5…

  "Standing rules":
    "Règles en chevalet"

  "Pieces":
    "Pions"

  "Tokens":
    "Jetons"

  "Your house rules":
    "Vos règles maison"

  "Play the short game: some rounds as usual, then as many of anti-pieces only, and the game ends. Each half has 6 rounds for 2 players, 4 for 3, 3 for 4, and 2 for 5 or 6.":
    "Jouez la partie courte : quelques manches normales, puis autant avec les seuls antipions, et c’est fini. Chaque moitié compte 6 manches à 2 joueurs, 4 à 3, 3 à 4, et 2 à 5 ou 6."

  "Your board has {choice} by {choice} spaces. The examples show one of 5 by 5.":
    "Votre plateau a {choice} cases sur {choice}. Celui des exemples en a 5 sur 5."

  "Deal {choice} clause cards each, in place of the number on these pages.":
    "Distribuez {choice} cartes clauses à chacun, au lieu du nombre indiqué dans ces pages."

  # From art.yaml
  "R {# the letter on red pieces}":
    "R"

  "Y {# the letter on yellow pieces}":
    "J"

  "G {# the letter on green pieces}":
    "V"

  "B {# the letter on blue pieces}":
    "B"

  "Can you see a permitted {sort} play?":
    "Voyez-vous un coup {sort} permis ?"

  "It places {thing}.":
    "Il pose {thing}."

  "yes":
    "oui"

  "Attempt it":
    "Tentez-le"

  "Choose the colour and the space, and let the table check.":
    "Choisissez la couleur et la case, et laissez la table vérifier."

  "Is it permitted?":
    "Est-il permis ?"

  "Collect, and end your turn":
    "Encaissez, fin du tour"

  "Take 1 from each rival whose summary {victims}.":
    "Prenez 1 à chaque rival dont l’arbre {victims}."

  "no: pay 1, take it back, and try again":
    "non : payez 1, reprenez-le et réessayez"

  "no":
    "non"

  "Claim “no {sort} play”":
    "Annoncez « aucun coup {sort} »"

  "Each rival may propose one play. A proposal that is not permitted costs its proposer 1.":
    "Chaque rival peut proposer un coup. S’il n’est pas permis, il coûte 1 à son auteur."

  "Was any proposal permitted?":
    "Un coup proposé est-il permis ?"

  "Judge it by the official rule and by your summary, not by the proposer’s.":
    "Jugez-le selon la règle officielle et votre arbre, non celui de son auteur."

  "Pay 1":
    "Payez 1"

  "Then make one of the permitted proposals.":
    "Puis jouez l’un des coups proposés qui sont permis."

  "no: the claim stands":
    "non : l’annonce tient"

  # From clauses.yaml
  "Red":
    "Rouge"

  "The red pieces.":
    "Les pions rouges."

  "The yellow pieces.":
    "Les pions jaunes."

  "The green pieces.":
    "Les pions verts."

  "Blue":
    "Bleu"

  "The blue pieces.":
    "Les pions bleus."

  "Every piece, of any colour.":
    "Tout pion, de toute couleur."

  "Each A has a Z to its south in the same column.":
    "Chaque A a un Z au sud, dans sa colonne."

  "Each A has a Z to its east in the same row.":
    "Chaque A a un Z à l’est, dans sa rangée."

  "Adjacent to":
    "Voisin de"

  "Each A shares a side with a Z.":
    "Chaque A touche un Z par un côté."

  "A holds, and holds again with its sides swapped.":
    "A vaut, et vaut aussi avec ses côtés échangés."

  "There are this many, no more and no fewer.":
    "Il y en a autant, ni plus ni moins."

  "There are this many or more.":
    "Il y en a autant ou davantage."

  "Goes under the # of a count.":
    "Va sous le # d’un compte."

  # From official-rules.yaml
  "Anything Goes":
    "Tout est permis"

  "All plays are legal.":
    "Tous les coups sont légaux."

  "Rival Colours":
    "Couleurs rivales"

  "Red and blue cannot be adjacent; yellow and green cannot be adjacent.":
    "Rouge et bleu ne peuvent pas être voisins ; jaune et vert non plus."

  "Blue Keeps to Blue":
    "Les bleus entre eux"

  "Only blue pieces can be adjacent to blue pieces.":
    "Seuls des pions bleus peuvent être voisins de pions bleus."

  "Red Needs Three":
    "Trois pour le rouge"

  "Red pieces must be adjacent to exactly three other pieces.":
    "Tout pion rouge doit être voisin d’exactement trois autres pions."

  "Yellow Owns Its Column":
    "Colonne réservée au jaune"

  "No piece can be North or South of a yellow piece.":
    "Aucun pion ne peut être au nord ou au sud d’un pion jaune."

  "Keep Off the Grass":
    "Pelouse interdite"

  "No green piece may be played.":
    "Aucun pion vert ne peut être joué."

  "No two yellow pieces may be adjacent.":
    "Deux pions jaunes ne peuvent pas être voisins."

  "Green Needs Company":
    "Le vert aime la compagnie"

  "Every green piece must be adjacent to another piece.":
    "Tout pion vert doit être voisin d’un autre pion."

  "Fire Exit":
    "Issue de secours"

  "No row may be full.":
    "Aucune rangée ne peut être pleine."

  "No Private Meetings":
    "Pas de tête-à-tête"

  "No blue piece may be adjacent to exactly one piece.":
    "Aucun pion bleu ne peut être voisin d’exactement un pion."

  "Conflict of Interest":
    "Conflit d’intérêts"

  "No piece may be adjacent to two or more red pieces.":
    "Aucun pion ne peut être voisin de deux pions rouges ou plus."

  "Right of Way":
    "Droit de passage"

  "No piece may have pieces on all four sides.":
    "Aucun pion ne peut avoir des pions sur ses quatre côtés."

  "Red Ceiling":
    "Plafond rouge"

  "No piece may be North of a red piece.":
    "Aucun pion ne peut être au nord d’un pion rouge."

  "Three’s a Crowd":
    "Trois, c’est trop"

  "No yellow piece may be adjacent to three or more pieces.":
    "Aucun pion jaune ne peut être voisin de trois pions ou plus."

  "Green Hermits":
    "Ermites verts"

  "No piece may be adjacent to a green piece.":
    "Aucun pion ne peut être voisin d’un pion vert."

  "Planning Permission":
    "Permis de construire"

  "No green piece may be North of two or more pieces.":
    "Aucun pion vert ne peut être au nord de deux pions ou plus."

  "Visiting Hours":
    "Heures de visite"

  "At most three pieces on the whole board may be adjacent to a green piece.":
    "Sur tout le plateau, trois pions au plus peuvent être voisins d’un pion vert."

  "In Duplicate":
    "En double exemplaire"

  "Every blue piece must be adjacent to exactly 0, 2 or 4 pieces.":
    "Tout pion bleu doit être voisin d’exactement 0, 2 ou 4 pions."

  "Guilt by Association":
    "Mauvaises fréquentations"

  "No red piece may be adjacent to a piece that is adjacent to a blue piece.":
    "Aucun pion rouge ne peut être voisin d’un pion qui est voisin d’un pion bleu."

  "Two Signatures":
    "Deux signatures"

  "Every yellow piece must be adjacent to exactly two pieces, and at least one of them must be red.":
    "Tout pion jaune doit être voisin d’exactement deux pions, dont au moins un rouge."

  "Under Escort":
    "Sous escorte"

  "Every red piece must be adjacent to a blue, and no blue may be adjacent to three or more pieces.":
    "Tout pion rouge doit être voisin d’un bleu, et aucun bleu ne peut l’être de trois pions ou plus."

  "Elbow Room":
    "Les coudées franches"

  "No piece may be adjacent to three or more others.":
    "Aucun pion ne peut être voisin de trois autres ou plus."

  "Maximum Occupancy":
    "Capacité maximale"

  "No row or column may hold more than three pieces.":
    "Aucune rangée ni colonne ne peut contenir plus de trois pions."

  "Plus One":
    "Un seul invité"

  "Every red piece must be adjacent to exactly one piece.":
    "Tout pion rouge doit être voisin d’exactement un pion."

  "Exclusive Contracts":
    "Contrats d’exclusivité"

  "Every green must be adjacent to exactly one yellow, and no yellow to three or more pieces.":
    "Tout vert doit être voisin d’exactement un jaune, et aucun jaune de trois pions ou plus."

  "The Small Print":
    "Les petites lignes"

  "No piece may be North of a blue that is West of a piece, and every red must be adjacent to either a yellow or a green.":
    "Aucun pion ne peut être au nord d’un bleu situé à l’ouest d’un pion, et tout rouge doit être voisin d’un jaune ou d’un vert."

  "Traffic Lights":
    "Feux tricolores"

  "No piece may be North of a red piece, or South of a green piece.":
    "Aucun pion ne peut être au nord d’un pion rouge, ni au sud d’un pion vert."

  "One of Each":
    "Un de chaque"

  "No row may hold two pieces of the same colour.":
    "Aucune rangée ne peut contenir deux pions de même couleur."

  # From rulings.yaml
  "The game is for 3 to 6 players, and works with 2. Draw lots for who goes first.":
    "Le jeu est prévu pour 3 à 6 joueurs, et fonctionne à 2. Tirez au sort qui commence."

  "Pieces and tokens never run out. If the box does, use anything to hand.":
    "Pions et jetons ne s’épuisent jamais. Au besoin, prenez ce que vous avez sous la main."

  "The draft is one pick for each card dealt, made by everyone at once. A discard is not dealt again.":
    "Tous choisissent en même temps, une fois par carte distribuée. Une carte défaussée n’est pas redistribuée."

  "If your cards make no tree, set aside the fewest that mend it. Those earn nothing. An empty summary allows every play.":
    "Si vos cartes ne font pas un arbre, écartez-en le moins possible. Elles ne rapportent rien. Un arbre vide autorise tous les coups."

  "Every attempt that is not permitted costs 1, paid to the bank.":
    "Toute tentative non permise coûte 1, payé à la banque."

  "A slip is no attempt and costs nothing: a taken space, a second anti-piece of one colour, the wrong kind of play, or playing out of turn.":
    "Une étourderie n’est pas une tentative et ne coûte rien : case occupée, second antipion d’une couleur, mauvais type de coup, ou coup hors de son tour."

  "When the payer has no token, nothing moves and nobody receives one.":
    "Si le payeur n’a pas de jeton, rien ne bouge et personne n’en reçoit."

  "After a claim, each rival may propose one play. One that is not permitted costs its proposer 1.":
    "Après une annonce, chaque rival peut proposer un coup. S’il n’est pas permis, il coûte 1 à son auteur."

  "If any proposal is permitted, the claimant then pays 1, once, and must make one of the permitted ones. It collects as usual.":
    "Si un coup proposé est permis, l’annonceur paie 1, une seule fois, et doit jouer l’un des coups permis. Il encaisse normalement."

  "A claim that nobody beats stands, even when it is false.":
    "Une annonce que personne ne réfute tient, même fausse."

  "A piece may go on a space with anti-pieces of any colour, and removes them all.":
    "Un pion peut aller sur une case qui porte des antipions de toute couleur, et les retire tous."

  "Any piece or anti-piece that is placed restarts the count of passes.":
    "Tout pion ou antipion posé remet à zéro le compte des passes."

  "Players with equal scores share the win.":
    "Les ex æquo se partagent la victoire."

  # From zendo-aid.yaml
  "On your turn":
    "À votre tour"

  "do the first that you can":
    "la première action possible"

  "Place a piece":
    "Posez un pion"

  "legal by the official rule and by your tree. Take 1 from each rival whose tree forbids it.":
    "légal selon la règle officielle et votre arbre. Prenez 1 à chaque rival dont l’arbre l’interdit."

  "Claim “no positive play”, then place an anti-piece":
    "Annoncez « aucun coup positif », posez un antipion"

  "where that piece is illegal by both. Take 1 from each rival whose tree allows that piece.":
    "là où ce pion est illégal selon les deux. Prenez 1 à chaque rival dont l’arbre autorise ce pion."

  "Claim “no negative play”, then pass":
    "Annoncez « aucun coup négatif », et passez"

  "When all have passed in a row, most tokens wins.":
    "Quand tous ont passé de suite, le plus riche gagne."

  # From zendo-assembly.yaml
  "Cut anti-pieces into columns. Fold a whole column’s tabs up, and then snip it apart.":
    "Coupez les antipions en colonnes. Relevez les languettes d’une colonne, puis séparez-les."

  "Fold up the end of each branch strip, to lift it by. Leave pieces and tokens square.":
    "Relevez le bout de chaque branche, pour la saisir. Laissez pions et jetons carrés."

  "Fold a standing rule along its dashes. You need only the one that you play.":
    "Pliez un chevalet sur ses tirets. Il ne faut que celui de la règle jouée."

  # From zendo-board.yaml
  "NORTH":
    "NORD"

  "WEST":
    "OUEST"

  "SOUTH":
    "SUD"

  "EAST":
    "EST"

  # From zendo-clause.yaml
  "A":
    "A"

  "Z":
    "Z"

  "of":
    "fois"

  "CLAUSE":
    "CLAUSE"

  # From zendo-official.yaml
  "OFFICIAL RULE":
    "RÈGLE OFFICIELLE"

  "PRACTICE RULE":
    "RÈGLE D’ESSAI"

  "FIRST GAME":
    "POUR DÉBUTER"

  # From zendo-payments.yaml
  "Your tree":
    "Votre arbre"

  "A rival pays you 1 if their tree says":
    "Un rival vous paie 1 si son arbre dit"

  "A piece needs":
    "Un pion exige"

  "An anti-piece needs":
    "Un antipion exige"

  "Judge an anti-piece as if it were a piece. If your play fails, pay the bank 1 and try again.":
    "Jugez un antipion comme si c’était un pion. Si votre coup échoue, payez 1 à la banque et réessayez."

  # From zendo-rulebook.yaml
  "VogonZendo":
    "VogonZendo"

  "Draft clauses, restate the rules as bafflingly as you dare, and fine your rivals for getting them wrong.":
    "Choisissez des clauses, reformulez les règles de façon aussi obscure que vous l’osez, et taxez les rivaux qui s’y trompent."

  "Ages 14 and up":
    "Dès 14 ans"

  "About 45 minutes":
    "Environ 45 minutes"

  "Use card if you have it, 160 gsm or more, so that clause cards do not show through. A grey print works too.":
    "Prenez si possible du papier de 160 g/m² ou plus, pour que les clauses ne se voient pas à travers. Le gris convient aussi."

  "For tonight, “inkref pdf --first-game” writes just the sheets that you need. The board stays on its sheet.":
    "« inkref pdf --first-game » ne produit que les feuilles pour ce soir. Le plateau reste sur sa feuille."

  "“inkref table” opens a referee in your browser. It judges each play by every tree, says why, and moves the tokens. Age and playing time are estimates.":
    "« inkref table » ouvre un arbitre, en anglais, dans votre navigateur. Il juge chaque coup, dit pourquoi et compte les jetons. L’âge et la durée sont estimés."

  "An unofficial fan kit, with its own words and art. VogonZendo is by Clive.":
    "Un kit de fan non officiel, avec ses propres textes et dessins. VogonZendo est un jeu de Clive. La traduction est due à un modèle de langage."

  "Legal: it makes no new breach, and adds to no old one.":
    "Légal : aucune infraction nouvelle, aucune ancienne aggravée."

  "Not permitted: pay the bank 1, take it back, try again.":
    "Non permis : payez 1 à la banque, reprenez, réessayez."

  "After a claim, each rival may propose a play. If yours is permitted, the claimant pays the bank 1 and plays it. If not, you pay 1.":
    "Après une annonce, chaque rival peut proposer un coup. Si le vôtre est permis, l’annonceur paie 1 et le joue. Sinon, vous payez 1."

  "Adjacent: sharing a side. North of, West of: in line, at any distance.":
    "Voisin : par un côté. Au nord, À l’ouest : en ligne, à toute distance."

  "No tree sees anti-pieces. A piece placed on them removes them.":
    "Aucun arbre ne voit les antipions. Un pion posé dessus les retire."

  "Your first game":
    "Votre première partie"

  "One official rule says where pieces may go. Each of you lays out cards as a tree: your summary of that rule. More cards earn more tokens. But when a rival makes a play that your tree forbids, you pay that rival. The most tokens wins.":
    "Une règle officielle dit où peuvent aller les pions. Chacun la résume par des cartes disposées en arbre. Plus de cartes rapportent plus de jetons. Mais quand un rival joue un coup que votre arbre interdit, vous le payez. Le plus riche gagne."

  "1. Set up and draft":
    "1. Installer et choisir ses cartes"

  "Put the board in the middle, with the pieces, anti-pieces, tokens and glue (and, or, not) nearby. If any run out, use anything to hand.":
    "Placez le plateau au centre, près des pions, antipions, jetons et liaisons (et, ou, non). S’il en manque, prenez ce que vous avez."

  "Stand up one official rule marked FIRST GAME where all can read it. Yellows Apart is a good start.":
    "Dressez à la vue de tous une règle marquée POUR DÉBUTER, par exemple Jaunes à distance."

  "Leave out the counts, numbers and vice-versas (purple and orange). Shuffle the other clause cards, and deal 5 each.":
    "Écartez les comptes, nombres et vice versa (violets et orange). Mélangez les autres clauses, et distribuez-en 5 à chacun."

  "Pick one card from your hand. Keep it face down, or discard it. Pass the rest to the left, and repeat until none are left. Keep more colour or Piece cards than relations.":
    "Choisissez une carte de votre main. Gardez-la face cachée, ou défaussez-la. Passez le reste à gauche, jusqu’à épuisement. Gardez plus de couleurs ou de Pions que de relations."

  "2. Build your tree":
    "2. Construire son arbre"

  "Lay out all the cards that you kept, face up, with as much glue as you like. Every socket needs a card below it, whose top bar touches it. Where cards cannot touch, join them with a branch strip.":
    "Étalez toutes vos cartes gardées, avec autant de liaisons que vous voulez. Sous chaque prise, il faut une carte dont la barre du haut la touche. Si elles ne peuvent se toucher, reliez-les par une branche."

  "not":
    "non"

  "Read from the top, with each relation between its A and its Z: “not (Red Adjacent to Blue)”. So no red may touch a blue. Take 1 token for each card but glue: here, 3.":
    "Lisez depuis le haut, chaque relation entre son A et son Z : « non (Rouge Voisin de Bleu) ». Aucun rouge ne peut donc toucher un bleu. Prenez 1 jeton par carte, hors liaisons : ici, 3."

  "A good tree uses many cards, puzzles your rivals, and forbids little that the official rule allows.":
    "Un bon arbre a beaucoup de cartes, déroute vos rivaux, et interdit peu de ce que la règle autorise."

  "3. Take turns":
    "3. Jouer à tour de rôle"

  "Draw lots for who starts, and go clockwise. On your turn, do the first of these that you can.":
    "Tirez au sort qui commence, puis tournez en sens horaire. Faites la première action possible."

  "Your move":
    "Votre action"

  "It is permitted if…":
    "Elle est permise si…"

  "Place a piece (a positive play)":
    "Poser un pion (coup positif)"

  "it is legal by the official rule and by your tree. Take 1 from each rival whose tree forbids it.":
    "il est légal selon la règle et votre arbre. Prenez 1 à chaque rival dont l’arbre l’interdit."

  "Place an anti-piece (a negative play)":
    "Poser un antipion (coup négatif)"

  "a piece of that colour there is illegal by the official rule and by your tree. Take 1 from each rival whose tree allows that piece.":
    "un pion de cette couleur y est illégal selon la règle et votre arbre. Prenez 1 à chaque rival dont l’arbre l’autorise."

  "Pass":
    "Passer"

  "you have neither kind of play.":
    "vous n’avez aucun de ces coups."

  "Choose any colour, and any space with no piece. A space can hold one anti-piece of each colour. No tree sees them, and a piece that is placed there removes them.":
    "Choisissez une couleur et une case sans pion. Une case peut porter un antipion de chaque couleur. Aucun arbre ne les voit, et un pion posé là les retire."

  "If your attempt is not permitted, pay the bank 1, take it back and try again. Whoever has no token pays nothing.":
    "Si votre tentative n’est pas permise, payez 1 à la banque, reprenez-la et réessayez. Qui n’a pas de jeton ne paie rien."

  "To move down the list, claim “no positive play”, and later “no negative play”. Each rival may then propose one play for you. A proposal that is not permitted costs its proposer 1. If any is permitted, you pay the bank 1 and must make one of those.":
    "Pour descendre dans la liste, annoncez « aucun coup positif », puis « aucun coup négatif ». Chaque rival peut alors vous proposer un coup. S’il n’est pas permis, il coûte 1 à son auteur. S’il y en a de permis, vous payez 1 à la banque et devez en jouer un."

  "Is it legal?":
    "Est-ce légal ?"

  "Look at the board with the new piece on it, here in a frame. A play is illegal if it makes any piece break the tree. That piece’s space is shaded.":
    "Regardez le plateau avec le nouveau pion, ici encadré. Un coup est illégal s’il amène un pion à enfreindre l’arbre. La case de ce pion est teintée."

  "4. The end":
    "4. La fin"

  "The game ends when everyone has passed, one after another. The most tokens wins.":
    "La partie s’arrête quand tous ont passé l’un après l’autre. Le plus riche en jetons gagne."

  "What a tree forbids":
    "Ce qu’un arbre interdit"

  "Colours alone mean “only these”":
    "Des couleurs seules : « rien que celles-ci »"

  "Every piece must be one of them. Between colours, “and” makes a list, just as “or” does. “not Green” allows all but green, and “Piece” allows everything.":
    "Tout pion doit être de l’une d’elles. Entre couleurs, « et » fait une liste, tout comme « ou ». « non Vert » autorise tout sauf le vert, et « Pion » autorise tout."

  "A relation makes a demand of A":
    "Une relation exige quelque chose de A"

  "Each red needs a blue beside it as soon as it is played. A corner does not count. Nothing is asked of blues. To bind more colours, list them under A.":
    "Chaque rouge doit avoir un voisin bleu dès qu’il est joué. Un coin ne compte pas. Rien n’est exigé des bleus. Pour lier d’autres couleurs, listez-les sous A."

  "North and West run in a line":
    "Nord et ouest vont en ligne droite"

  "Each yellow needs a green south of it in its own column, at any distance, even past other pieces. “West of” works in the same way along a row.":
    "Chaque jaune doit avoir un vert au sud dans sa colonne, à toute distance, même derrière d’autres pions. « À l’ouest de » fait de même dans une rangée."

  "Old breaches are forgiven":
    "Les anciennes infractions sont pardonnées"

  "Rivals play by their own trees, so yours is often broken already. A play is illegal only if it makes a new breach, or adds to an old one, as a second blue does here.":
    "Vos rivaux suivent leurs arbres, donc le vôtre est souvent déjà enfreint. Un coup n’est illégal que s’il crée une infraction ou en aggrave une, comme ici un second bleu."

  "It matters where “not” goes":
    "La place de « non » compte"

  "Above a relation, it makes a ban. Below one, it only picks the other colours. This red needs a neighbour that is not blue, and may touch blues as well.":
    "Au-dessus d’une relation, il interdit. En dessous, il désigne seulement les autres couleurs. Ce rouge doit avoir un voisin non bleu, et peut aussi toucher des bleus."

  "Glue under Z is shared out":
    "Une liaison sous Z se distribue"

  "Each red needs a blue beside it, and also a green. With “or”, one would do. So to ban both, put “not” on top and “or” under Z.":
    "Chaque rouge doit avoir un voisin bleu, et aussi un vert. Avec « ou », un seul suffirait. Pour interdire les deux, mettez « non » en haut et « ou » sous Z."

  "A relation below another picks pieces":
    "Une relation sous une autre désigne des pions"

  "It demands nothing down there. It stands for those of its A that do have a Z. So here no red may touch a blue that is north of a green.":
    "Là, elle n’exige rien. Elle désigne ceux de ses A qui ont bien un Z. Ici, aucun rouge ne peut donc toucher un bleu qui est au nord d’un vert."

  "“and” is strict, and “or” is lax":
    "« et » est strict, « ou » est laxiste"

  "“and” forbids all that either side forbids. “or” needs one piece to break both sides. No piece is both red and green, so this tree forbids nothing.":
    "« et » interdit tout ce qu’un côté interdit. Avec « ou », un même pion doit enfreindre les deux. Aucun n’est à la fois rouge et vert, donc cet arbre n’interdit rien."

  "A round, move by move":
    "Une manche, coup par coup"

  "Ticks and crosses show whether the official rule and each tree allow a piece in the frame. You need the rule’s tick and your own. Each rival’s cross earns you a token. For an anti-piece it is the other way round.":
    "Coches et croix montrent si la règle officielle et chaque arbre autorisent un pion dans le cadre. Il vous faut la coche de la règle et la vôtre. Chaque croix d’un rival vous rapporte un jeton. Pour un antipion, c’est l’inverse."

  "Yellows Apart":
    "Jaunes à distance"

  "The official rule: no two yellows may be adjacent.":
    "La règle officielle : deux jaunes ne peuvent pas être voisins."

  "No yellow may touch any piece. That is stricter than the rule.":
    "Aucun jaune ne peut toucher de pion. C’est plus strict que la règle."

  "Only red, yellow and blue. It lets yellows touch, which the rule forbids.":
    "Rouge, jaune et bleu seuls. Les jaunes peuvent se toucher, malgré la règle."

  "Only yellows, each beside a blue. More tokens, but far too strict.":
    "Que des jaunes, voisins d’un bleu. Plus de jetons, mais bien trop strict."

  "Ann plays, and collects":
    "Anne joue et encaisse"

  "The rule and her own tree allow this yellow. Cy’s tree forbids it, as it has no blue beside it.":
    "La règle et son arbre autorisent ce jaune. L’arbre de Cyril l’interdit, car il n’a pas de voisin bleu."

  "Ben makes a mistake":
    "Ben se trompe"

  "His own tree allows a second yellow here, but the rule does not. He takes it back, and tries again.":
    "Son arbre autorise ici un second jaune, mais pas la règle. Il le reprend et réessaie."

  "Ben catches two rivals":
    "Ben piège deux rivaux"

  "This red is permitted. It touches a yellow, which Ann’s tree forbids, and Cy’s allows no reds at all.":
    "Ce rouge est permis. Il touche un jaune, ce que l’arbre d’Anne interdit, et celui de Cyril n’autorise aucun rouge."

  "Cy claims “no positive play”":
    "Cyril annonce « aucun coup positif »"

  "Ann proposes this yellow. It is judged by Cy’s tree and not by hers, so it is not permitted. The claim stands.":
    "Anne propose ce jaune. On le juge selon l’arbre de Cyril et non le sien, donc il n’est pas permis. L’annonce tient."

  "Cy makes a negative play":
    "Cyril joue un coup négatif"

  "The rule and Cy’s tree both forbid a yellow here, so its anti-piece is permitted. Ben’s tree would allow that yellow.":
    "La règle et l’arbre de Cyril interdisent ici un jaune, donc l’antipion est permis. L’arbre de Ben autoriserait ce jaune."

  "The next round begins":
    "La manche suivante commence"

  "The red broke Ann’s tree, but that is forgiven, and this green adds nothing to it. Both rivals’ trees forbid greens.":
    "Le rouge a enfreint l’arbre d’Anne, mais c’est pardonné, et ce vert n’aggrave rien. Les arbres rivaux interdisent le vert."

  "The full game":
    "Le jeu complet"

  "Shuffle in the counts, numbers and vice-versas, deal 7 cards each, and draw any official rule. More stars are harder to match. Practice rules often end in a tie, or reward a tree that forbids nothing, so leave them out of a real contest.":
    "Ajoutez les comptes, nombres et vice versa, distribuez 7 cartes à chacun, et tirez une règle officielle au hasard. Plus elle a d’étoiles, plus elle est dure à imiter. Les règles d’essai finissent souvent à égalité, ou récompensent un arbre qui n’interdit rien : écartez-les d’une vraie partie."

  "A count has a number under its #, and what it counts under its A. As you draft, keep a number for each count, a count if you keep a number, and a relation if you keep a vice-versa.":
    "Un compte a un nombre sous son #, et ce qu’il compte sous son A. En choisissant, gardez un nombre par compte, un compte si vous gardez un nombre, et une relation si vous gardez un vice versa."

  "Seven cards, step by step":
    "Sept cartes, pas à pas"

  "You kept Red, Blue, Green, North of, At least, 3 and a vice-versa. Build small trees first, and then glue them together.":
    "Vous avez gardé Rouge, Bleu, Vert, Au nord de, Au moins, 3 et un vice versa. Faites de petits arbres, puis reliez-les."

  "1. Relate":
    "1. Mettre en relation"

  "Give the relation an A and a Z. Each red needs a blue to its south.":
    "Donnez à la relation un A et un Z. Chaque rouge doit avoir un bleu au sud."

  "2. Make it a ban":
    "2. En faire un interdit"

  "That forbids too much. With “not” on top, no red may be north of a blue.":
    "C’est trop strict. Avec « non » au-dessus, aucun rouge ne peut être au nord d’un bleu."

  "3. Turn it round":
    "3. Retourner"

  "Now no blue may be north of a red either, so they never share a column.":
    "Aucun bleu non plus au nord d’un rouge : ils ne partagent jamais une colonne."

  "4. Start a second tree":
    "4. Commencer un second arbre"

  "The other three cards make a count. With “not” on top, it bans a third green.":
    "Les trois autres cartes font un compte. Avec « non » au-dessus, il interdit un troisième vert."

  "5. Glue the two together":
    "5. Relier les deux"

  "“and” keeps both bans. All seven cards are in one tree, so you take 7 tokens.":
    "« et » garde les deux interdits. Les sept cartes sont dans un seul arbre, donc vous prenez 7 jetons."

  "6. Try it before you show it":
    "6. L’essayer avant de le montrer"

  "A blue is legal while it stays out of the red’s column. A third green would be illegal anywhere.":
    "Un bleu est légal tant qu’il évite la colonne du rouge. Un troisième vert serait illégal partout."

  "Vice-versa asks for both ways round":
    "Vice versa exige les deux sens"

  "Each red needs a blue beside it, and each blue a red. Without the vice-versa, a blue could go anywhere.":
    "Chaque rouge doit avoir un voisin bleu, et chaque bleu un rouge. Sans le vice versa, un bleu pourrait aller partout."

  "Counts":
    "Les comptes"

  "On top, a count is of the whole board":
    "En haut, il compte sur tout le plateau"

  "Too few is an old breach, there from the start, so the first two reds are legal. A third spoils a number that was right.":
    "En avoir trop peu est une ancienne infraction, présente dès le début : les deux premiers rouges sont légaux. Un troisième gâche un nombre juste."

  "Too many forbids only more of them":
    "Un excès interdit seulement d’en ajouter"

  "Rivals have put down three reds. A fourth adds to the breach. A green leaves the number as it is, so it is legal.":
    "Vos rivaux ont posé trois rouges. Un quatrième aggrave l’infraction. Un vert ne change pas le nombre, donc il est légal."

  "A shortfall there forbids nothing":
    "Là, un manque n’interdit rien"

  "The board starts with too few greens, and no play makes them fewer. Put “not” above the count to set a limit.":
    "Le plateau commence avec trop peu de verts, et aucun coup n’en retire. Mettez « non » au-dessus du compte pour fixer une limite."

  "Glue can join numbers":
    "Une liaison peut unir des nombres"

  "One red is right, and so are three. A second red makes a right number wrong. Once a rival has played it, a third is legal.":
    "Un rouge convient, trois aussi. Un deuxième rend faux un nombre juste. Une fois qu’un rival l’a joué, un troisième est légal."

  "Under Z, a count is of each A’s partners":
    "Sous Z, il compte les partenaires de chaque A"

  "Each red needs two neighbours as soon as it is played. Here too few is a new breach, so on an empty board no red is legal.":
    "Chaque rouge doit avoir deux voisins dès qu’il est joué. Ici, un manque est une infraction nouvelle : sur un plateau vide, aucun rouge n’est légal."

  "A later piece can spoil that number":
    "Un pion joué ensuite peut gâcher ce nombre"

  "A red with too few neighbours may gain one. A red with just enough may not, whatever the new piece’s colour.":
    "Un rouge qui a trop peu de voisins peut en gagner un. Celui qui en a juste assez ne le peut pas, quelle que soit la couleur du nouveau pion."

  "Under A, it counts the whole relation":
    "Sous A, il compte toute la relation"

  "Exactly one red on the board is to be north of a blue. Other reds are free. It is as if the count lay above the relation.":
    "Exactement un rouge du plateau doit être au nord d’un bleu. Les autres sont libres. C’est comme si le compte était au-dessus de la relation."

  "“or” works between counts":
    "« ou » agit entre des comptes"

  "A count on top speaks for every piece, so one piece can break both sides. The board may hold reds or blues, but not both.":
    "Un compte en haut concerne tous les pions, donc un seul peut enfreindre les deux côtés. Le plateau peut porter des rouges ou des bleus, pas les deux."

  "House rules":
    "Règles maison"

  "The short game":
    "La partie courte"

  "The full game can end in a long run of plays that move no token. The short game stops sooner, and keeps the anti-pieces, which punish a tree that forbids too little.":
    "Le jeu complet peut finir par une longue suite de coups sans paiement. La partie courte s’arrête plus tôt, et garde les antipions, qui punissent un arbre trop laxiste."

  "Draft and build as usual. A round is one turn for each player.":
    "Choisissez et construisez comme d’habitude. Dans une manche, chacun joue un tour."

  "Put a spare anti-piece on round 1 of your track, below. The first player moves it on as each new round begins.":
    "Posez un antipion sur la manche 1 de votre piste, ci-dessous. Le premier joueur l’avance à chaque nouvelle manche."

  "In the solid rounds, play as usual.":
    "Dans les manches pleines, jouez normalement."

  "In the hollow rounds, nobody may place a piece. On your turn, place an anti-piece, or claim “no negative play” and pass.":
    "Dans les manches creuses, personne ne pose de pion. Posez un antipion, ou annoncez « aucun coup négatif » et passez."

  "The game ends after the last round, or sooner if everyone passes in a row. The most tokens wins.":
    "La partie s’arrête après la dernière manche, ou dès que tous passent de suite. Le plus riche gagne."

  "Other boards and hands":
    "Autres plateaux, autres mains"

  "4 by 4: play on a1 to d4. Bots then take 21 plays, and tie one game in five.":
    "4 sur 4 : jouez de a1 à d4. Les bots font alors 21 coups, et une partie sur cinq est nulle."

  "6 by 6 makes a longer game. The program that printed this kit can print that board.":
    "6 sur 6 allonge la partie. Le programme qui a imprimé ce kit sait imprimer ce plateau."

  "Deal fewer cards for simpler trees, or more if the deck has enough for everyone.":
    "Distribuez moins de cartes pour des arbres plus simples, ou plus s’il y en a pour tous."

  "What bots found":
    "Ce que les bots ont trouvé"

  "Four bots played the same 2,800 deals both ways. The careful bot tries to match the official rule, and the lenient one to forbid nothing. Bots are never confused, so this says nothing of fun.":
    "Quatre bots ont joué les mêmes 2800 donnes des deux façons. Le bot soigneux imite la règle officielle, et le laxiste cherche à ne rien interdire. Un bot n’est jamais dérouté : cela ne dit rien du plaisir de jeu."

  "On average":
    "En moyenne"

  "Full game":
    "Jeu complet"

  "Short game":
    "Partie courte"

  "Plays":
    "Coups"

  "Claims":
    "Annonces"

  "Plays after the last payment":
    "Coups après le dernier paiement"

  "Tied games":
    "Parties nulles"

  "A careful bot wins":
    "Le soigneux gagne"

  "A lenient bot wins":
    "Le laxiste gagne"

  "A random bot wins":
    "L’aléatoire gagne"

  "Round tracks for the short game":
    "Pistes de manches pour la partie courte"

  "Reference":
    "Aide-mémoire"

  "What each kind of tree forbids":
    "Ce qu’interdit chaque sorte d’arbre"

  "Every other colour.":
    "Toute autre couleur."

  "A green.":
    "Un vert."

  "A red with no blue beside it.":
    "Un rouge sans voisin bleu."

  "A red beside a blue, or a blue beside a red.":
    "Un rouge voisin d’un bleu, ou l’inverse."

  "A red with no blue south of it in its column.":
    "Un rouge sans bleu au sud dans sa colonne."

  "A red with neither of them beside it.":
    "Un rouge qui n’a aucun des deux pour voisin."

  "A red that lacks either of them beside it.":
    "Un rouge à qui manque l’un des deux voisins."

  "What either side forbids: a red or a green.":
    "Ce qu’un côté interdit : un rouge ou un vert."

  "Only what both sides forbid: here, nothing.":
    "Seulement ce que les deux interdisent : ici, rien."

  "A red with no blue beside it, or a blue with no red.":
    "Un rouge sans voisin bleu, ou un bleu sans rouge."

  "A third red, and any after it.":
    "Un troisième rouge, et les suivants."

  "Nothing. Too few is an old breach.":
    "Rien. Un manque est une ancienne infraction."

  "A second red, and any after it.":
    "Un deuxième rouge, et les suivants."

  "A red with fewer than two neighbours.":
    "Un rouge qui a moins de deux voisins."

  "Settling a dispute":
    "Trancher un litige"

  "Fit and break":
    "Satisfaire et enfreindre"

  "A tree sorts the pieces into those that fit it, those that break it, and those that it does not concern. In a relation or a count, A and Z are the pieces that fit them. On older cards, Z is called B.":
    "Un arbre trie les pions : ceux qui le satisfont, ceux qui l’enfreignent, et ceux qu’il ne concerne pas. Dans une relation ou un compte, A et Z sont les pions qui les satisfont. Sur les anciennes cartes, Z s’appelle B."

  "Tree":
    "Arbre"

  "Fit":
    "Le satisfait"

  "Break":
    "L’enfreint"

  "red pieces":
    "tout pion rouge"

  "all others":
    "tout autre"

  "all pieces":
    "tout pion"

  "none":
    "aucun"

  "not A":
    "non A"

  "break A":
    "qui enfreint A"

  "fit A":
    "qui satisfait A"

  "A and Z":
    "A et Z"

  "fit both":
    "qui satisfait les deux"

  "break either":
    "qui enfreint l’un"

  "A or Z":
    "A ou Z"

  "fit either":
    "qui satisfait l’un"

  "break both":
    "qui enfreint les deux"

  "A Adjacent to Z":
    "A Voisin de Z"

  "each A with a partner":
    "tout A avec partenaire"

  "each A with none":
    "tout A sans partenaire"

  "Exactly 2 of A":
    "Exactement 2 fois A"

  "all A, if the number is right":
    "tout A, si le nombre est juste"

  "all A, if it is wrong":
    "tout A, s’il est faux"

  "A count with only glue and vice-versas above it concerns every piece on the board, which matters under an “or”. A green is still no new breach of a count of reds. “not” above a count is the same as “not” above its number.":
    "Un compte qui n’a au-dessus de lui que des liaisons et des vice versa concerne tous les pions du plateau, ce qui importe sous un « ou ». Un vert n’est pas pour autant une infraction nouvelle à un compte de rouges. « non » au-dessus d’un compte vaut « non » au-dessus de son nombre."

  "Five shorthands":
    "Cinq raccourcis"

  "From the top card down, use the first that applies.":
    "Depuis la carte du haut, prenez le premier qui s’applique."

  "Under a vice-versa, a piece fits if it fits the tree either way round, and breaks if it breaks either. Only the topmost relations turn round. A count stays on its side, and only what it counts moves.":
    "Sous un vice versa, un pion satisfait l’arbre s’il le satisfait dans un sens, et l’enfreint s’il l’enfreint dans un sens. Seules les relations les plus hautes se retournent. Un compte reste de son côté, et seul ce qu’il compte se déplace."

  "A count under a relation’s A counts the whole relation.":
    "Un compte sous le A d’une relation compte toute la relation."

  "An “and” or an “or” under its Z is shared out.":
    "Un « et » ou un « ou » sous son Z se distribue."

  "A count under its Z counts each piece’s partners.":
    "Un compte sous son Z compte les partenaires de chaque pion."

  "Between plain colours, “and” means “or”. With a Piece or a “not” on either side, it is an ordinary “and”.":
    "Entre couleurs simples, « et » signifie « ou ». Avec un Pion ou un « non » d’un côté, c’est un « et » ordinaire."

  "Illegal plays":
    "Coups illégaux"

  "A play is illegal when the top card has a new breach.":
    "Un coup est illégal quand la carte du haut subit une infraction nouvelle."

  "A colour: the piece just placed is another colour.":
    "Couleur : le pion posé est d’une autre couleur."

  "A relation: a piece breaks it that did not before; or one that still breaks it gains a partner, and no more partners could mend it.":
    "Relation : un pion l’enfreint qui ne l’enfreignait pas ; ou un pion qui l’enfreint toujours gagne un partenaire, et aucun ajout ne pourrait y remédier."

  "A count: its number was right, and is now wrong; or it is still wrong, the play adds a piece to it, and no higher number is right.":
    "Compte : son nombre était juste et devient faux ; ou il reste faux, le coup y ajoute un pion, et aucun nombre supérieur n’est juste."

  "“and”, vice-versa: either side has a new breach.":
    "« et », vice versa : un côté subit une infraction nouvelle."

  "“or”: one piece breaks both sides, and one of them newly.":
    "« ou » : un même pion enfreint les deux côtés, dont un depuis ce coup."

  "“not”: the same tests, with fitting in place of breaking. So below it, one piece must fit both sides of an “and”, or either side of an “or”.":
    "« non » : mêmes tests, avec satisfaire au lieu d’enfreindre. En dessous, un même pion doit donc satisfaire les deux côtés d’un « et », ou un côté d’un « ou »."

  # From zendo-scores.yaml
  "Score sheet":
    "Feuille de score"

  "Official rule":
    "Règle officielle"

  "Player":
    "Joueur"

  "Summary":
    "Arbre"

  "At the start":
    "Au début"

  "At the end":
    "À la fin"

  # From zendo-turn.yaml
  "Your turn":
    "Votre tour"

  "positive":
    "positif"

  "a piece of any colour on a space with no piece":
    "un pion de n’importe quelle couleur sur une case sans pion"

  "It must be legal by the official rule and by your summary.":
    "Il doit être légal selon la règle officielle et selon votre arbre."

  "forbids that piece":
    "interdit ce pion"

  "negative":
    "négatif"

  "an anti-piece on a space with no piece, and with no anti-piece of that colour":
    "un antipion sur une case sans pion, et sans antipion de cette couleur"

  "A piece there must be illegal by the official rule and by your summary.":
    "Un pion doit y être illégal selon la règle officielle et selon votre arbre."

  "allows a piece there":
    "y autorise un pion"

  "Pass. When everyone has passed in a row, the most tokens wins.":
    "Passez. Quand tous ont passé de suite, le plus riche en jetons gagne."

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
