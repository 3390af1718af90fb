# The words of headings and keys, by what they mean. They are model-written.
# Keyword lists, decks and clause sheets all read this, and each takes the meanings that it can use.
# Case and accents do not count. Of two headings with one meaning, a deck takes the earlier word.
word: >
  word keyword wort stichwort schlüsselwort begriff mot motclé palabra parola palavra woord ord
  sana słowo hasło slovo szó kelime sözcük cuvânt paraula kata riječ beseda žodis vārds sõna
  слово дума λέξη מילה كلمة الكلمة کلمه शब्द คำ คำศัพท์ 単語 言葉 お題 キーワード ワード 词 词语 单词
  词汇 关键词 詞 詞語 單詞 單字 關鍵詞 단어 낱말 키워드 제시어 واژه لغت 詞彙 词条
words: >
  words keywords wörter worte stichwörter begriffe schlüsselwörter mots motsclés palabras parole
  palavras woorden sanat słowa hasła slova szavak kelimeler cuvinte paraules слова думи λέξεις
  מילים كلمات слов слів słów haseł slov sözcükler الكلمات کلمات لغات
word-list: wordlist wordlists wordbank wordpack wordset wortliste woordenlijst ordlista ordliste
also-english: mot parole kata
list: list liste lista elenco listesi seznam список רשימת قائمة لیست فهرست सूची 목록 리스트
# What may stand beside “word” in a heading.
ordinal: first second third fourth a b c d top right bottom left north east south west erstes zweites drittes viertes
qualifier: >
  key main target secret guess mystery code card game clover so the my our all of lists new custom
  default standard s bank pool pack set to der de des du clé clés clave claves chiave chave di
  ключевое ключевые anahtar
# What may stand beside any other.
filler: card cards item of the in per deck s file filename path line de la du di principal karty
a-card: karte carte carta
whole-card: rules body main full long short
# In a family of columns such as “Slot 1 type”, these say nothing that the value does not.
plain-role: value val num number amount n type kind attr attribute
name: >
  name title cardname cardtitle names kartenname titel nom titre nombre título nome titolo
  naam namn navn nimi nazwa tytuł název név isim название имя назва όνομα שם اسم الاسم 名前
  名称 カード名 タイトル 名稱 名字 卡名 이름 card karte carte carta word term keyword
term: >
  terms noun nouns text answer answers prompt prompts cards item items entry entries value values
  label phrase phrases concept solution target vocabulary vocab lemma codename codenames list data
  terme término termine termo термин top right bottom left north east south west up down side
# Each four, clockwise from the top, head the keywords of a card.
sides: >
  top right bottom left  north east south west
  oben rechts unten links  haut droite bas gauche  arriba derecha abajo izquierda
  alto destra basso sinistra  sopra destra sotto sinistra  cima direita baixo esquerda
  boven rechts onder links  góra prawo dół lewo  верх право низ лево  上 右 下 左
section: card round part set group list pack karte runde teil carte manche ronda tarjeta
kind-of-word: >
  easy medium normal hard difficult expert animals food foods drinks places objects things
  people persons actions verbs adjectives movies films sports nature jobs professions
  countries cities colours colors fruits fruit vegetables plants vehicles transport music
  clothes clothing characters brands games holidays tools science technology household misc
  leicht mittel schwer tiere essen orte berufe facile moyen difficile animaux lieux objets
  fácil medio difícil animales comida lugares objetos
  einfach schwierig länder farben filme gegenstände pflanzen nourriture métiers couleurs
  profesiones países colores frutas deportes películas ropa animais profissões esportes filmes
  facili difficili animali cibo mestieri luoghi oggetti
  łatwe średnie trudne zwierzęta jedzenie zawody miejsca przedmioty filmy lehké střední těžké
  zvířata jídlo povolání místa věci kolay orta zor hayvanlar yiyecekler meslekler eşyalar ülkeler
  лёгкие простые средние сложные легко средне сложно животные еда профессии места предметы фильмы
  страны легкі середні складні тварини їжа професії місця предмети
  קל בינוני קשה חיות אוכל מקצועות מקומות חפצים سهل متوسط صعب حيوانات طعام مهن أماكن أشياء آسان سخت
  حیوانات غذا مشاغل اشیاء
  आसान मध्यम कठिन जानवर खाना पेशे ง่าย ปานกลาง ยาก สัตว์ อาหาร อาชีพ สถานที่ สิ่งของ
  简单 中等 困难 动物 食物 职业 水果 植物 地点 物品 成语 簡單 困難 職業 動物 初級 中級 上級 食べ物
  場所 乗り物 쉬움 보통 어려움 동물 음식 직업 장소 사물 과일
translation: >
  translation translations übersetzung übersetzungen traduction traductions traducción
  traducciones traduzione tradução vertaling tłumaczenie перевод çeviri 翻訳 訳 翻译 번역
  překlad переклад תרגום ترجمة ترجمه अनुवाद คำแปล 翻譯
language: >
  language lang locale sprache langue idioma lengua lingua taal język jazyk språk sprog kieli
  nyelv dil язык мова γλώσσα 言語 语言 語言 언어 שפה اللغة زبان भाषा ภาษา
picture: >
  picture image art artwork illustration img photo pic pictures images portrait graphic bild
  foto imagen arte ilustración immagine imagem afbeelding kuva obraz obrazek resim картинка
  изображение תמונה صورة 画像 イラスト 图片 圖片 그림 이미지 icon icono icone icona
icon: icon icons ico symbol symbols icono icone image img
cost: >
  cost costs price mana kosten preis coût prix coste costo precio custo preço prezzo prijs
  kostnad hinta koszt cena maliyet стоимость цена κόστος מחיר עלות تكلفة التكلفة コスト 费用
  費用 비용
category: >
  type cardtype kind category class tags typ kartentyp kategorie catégorie tipo categoría soort
  rodzaj tür тип категория סוג نوع 種類 タイプ 类型 類型 종류
# Where cards have no type, a column such as these gives them their colours.
grouping: >
  deck pile guild clan house team alliance alignment archetype domain affinity character role
  group groupe gruppe grupo mazo categories clique
ticked: "1 x y yes true ja wahr oui vrai si verdadero ✓ ✔ ☑"
unticked: "0 - n no false nein falsch non faux falso ✗ ☐"
nothing: "none no n/a na null nil false - -- – — #nodraw"
trait: >
  suit palo naipe faction element school subtype tribe race traits keywords rarity klasse fraktion seltenheit
  classe rareté famille clase facción rareza rarità
text: >
  text rules rule effect effects ability abilities cardtext rulestext desc body question prompt
  front kartentext regeltext effekt effekte fähigkeit frage vorderseite texte effet effets capacité recto texto
  efecto efectos habilidad pregunta testo effetto domanda efeito pergunta tekst vraag efekt metin текст
  эффект вопрос טקסט نص النص テキスト 効果 效果 효과
description: >
  description beschreibung descripción descrizione descrição beschrijving opis açıklama описание
  תיאור الوصف 説明 描述 설명
flavour: >
  flavour flavor flavourtext flavortext quote lore fluff snark quip zitat stimmungstext ambiance
  citation cita ambientación citazione цитата フレーバー
id: id no nr number num set expansion edition credits nummer numéro número номер 番号 编号
small-print: index key code ref artist illustrator credit copyright erweiterung extension
colour: colour color farbe couleur colore cor kleur färg kolor renk цвет צבע لون 色 颜色 顏色 색
frame: tint border frame frames background bg
back: >
  back cardback backs backside reverse answer ans rückseite antwort dos verso réponse reverso
  dorso respuesta retro risposta resposta achterkant antwoord rewers рубашка оборот ответ 裏
  裏面 背面 뒷면
question: question frage pregunta domanda pergunta vraag вопрос
answer: >
  answer answers ans correct solution explanation true antwort lösung réponse respuesta solución
  risposta resposta antwoord ответ soluzione разгадка отгадка
solution: solution lösung solución soluzione разгадка отгадка
claim: statement statements claim fact verdict aussage affirmation afirmación
year: year date jahr année año anno ano jaar rok год
wrong: wrong incorrect distractor falsch
options: option options choice choices
front-side: front obverse vorderseite vorne recto anverso frente fronte voorkant 表 表面 正面 앞면
back-side: back reverse rückseite hinten verso dos reverso dorso retro achterkant 裏 裏面 背面 뒷면
side: side face seite côté cara lado lato kant 面
copies: >
  copies qty quantity anzahl kopien exemplare menge exemplaires quantité qté copias cantidad
  copie quantità quantidade qtd aantal antal kpl ilość kopie počet adet количество копии
  עותקים כמות النسخ 枚数 数量 數量 张数 수량 매수 anz qtde qnt stückzahl sztuk darab
  count amount amounts counts quantities copy duplication duplicates
# Whole headings, written without their spaces and signs.
copies-phrase: >
  nombredexemplaires numerodecopias printcount printqty printquantity printcopies qtytoprint
  copiestoprint колво ilośćwtalii
# These may also count the cards that an effect draws.
cards-phrase: noofcards nrofcards numcards nbcartes nbdecartes nombredecartes numerodecartas
text-phrase: statuseffect statuseffects
back-phrase: correctanswer rightanswer richtigeantwort bonnereponse respuestacorrecta respostacorreta
perhaps-copies: >
  number num nr nb n nombre numero frequency freq multiplicity multiples occurrences times cnt amt
  iterations repeat repeats repetitions instances dupes dups deck cards total supply stock prints
# Numbers that are part of the game, however much they look like copies.
stat: >
  attack atk att defence defense def health hp life hit power strength str toughness damage dmg
  speed range move movement armor armour shield level lvl tier rank value points point pts vp victory
  score cost price gold coins energy mana initiative priority size weight age era stage difficulty
  players turns round rounds duration time dice angriff leben punkte wert stufe attaque vie valeur niveau force
  ataque defensa defesa vida fuerza puntos pontos valor nivel
note: >
  notes note comment comments todo remarks status version changelog notiz notizen kommentar
  bemerkung remarque remarques commentaire nota notas comentario uwagi заметки комментарий
  メモ 備考 备注
perhaps-text: notes note comment comments remarks feedback
# What a deck's designer keeps beside the cards: in sheets, and in columns.
aside: >
  change changes log history revision revisions read me readme to do ideas old archive cut scratch
  stats statistics summary balance balancing lookup legend settings config instructions info about
  playtest feedback total totals distribution overview patch glossary keywords
# These say so even beside “cards”.
surely-aside: old copy cut backup archive ideas stats pivot
log: date datum fecha version revision
tool: artfile template layout font css folder uuid guid slug prefab implemented version updated modified timestamp
# Whole headings again. “Art” stands for any word for a picture.
work-phrase: >
  changelog changehistory lastchange lastchanged lastedited lastedit dateadded datecreated
  datechanged designintent designgoal designgoals playtestfeedback balancechanges workingtitle
  internalname sortorder wordcount charcount charactercount textlength textalign textalignment
  offsetx offsety xoffset yoffset unnamed artdirection artidea artideas artbrief artsource
  artlicense artlicence artdone artneeded hasart needsart artfit artcrop artalign artposition
  todo feedback oldtext oldrules oldrulestext previoustext originalcardname notestoself notetoself
  notesforartist notesfortheartist notesideas printstatus printorder
  outputfile exportedname exportedcardname exportedfile
# These head a column of ticks.
progress: done finished tested playtested approved reviewed proofread changed
tool-qualifier: card front back
styling: hue opacity
lettering: text font title name credits
placing: x y size taille length scale width height offset zoom rotation
switch: print printed skip include exclude enabled disabled ignore export
perhaps-switch: active cut removed retired indeck
dropped: cut removed retired deprecated scrapped deleted rejected
size: count size number copies
beside-a-total: grand all
total: total totals subtotal sum summe gesamt totale totaal suma итого 合計
shown: display displayed printed shown pretty
language-code: en de fr es it pt nl pl ru ja zh ko cs sv uk tr hu eng ger fra spa ita english german french spanish
about-a-word: >
  index rank frequency freq score points weight length date created updated added by author
  authors creator source url link license licence format definition meaning example examples
  sentence remark hint hints clue clues taboo tabu forbidden banned buzzwords restricted excluded
  blacklist synonym synonyms antonym antonyms related alternatives opposite categories theme
  themes topic group tag level difficulty difficulties pos speech used enabled nsfw rating pack
  deck emoji pronunciation reading plural gender article languages meta metadata columns headers
  settings config schema role roles prohibited timestamp email votes thema gruppe schwierigkeit
  thème groupe niveau difficulté indice interdits tema grupo nivel dificultad pista prohibidas
  categorie kategoria kategori yasak yasaklı тема сложность カテゴリ カテゴリー 分类 类别 hinweis
  définition definición definizione indizio dica lp podpowiedź poziom nápověda obtížnost ipucu
  sıra zorluk подсказка значение уровень категорія підказка складність קטגוריה רמז מספר الفئة
  التصنيف تلميح الرقم دسته موضوع راهنما ردیف श्रेणी संकेत क्रमांक หมวดหมู่ คำใบ้ ลำดับ ความหมาย
  序号 提示 难度 拼音 分類 ジャンル ヒント 難易度 読み 意味 번호 주제 분류 카테고리 힌트 난이도
# VogonZendo's clause cards and official rules.
alias: alias aliases
clause: clause
wording: english wording
tree: summary
spaces: space
