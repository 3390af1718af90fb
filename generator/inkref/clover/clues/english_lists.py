"""What no rule or dictionary here can tell about English words. The lists are model-written."""

# ruff: noqa: SIM905


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in text.split())


UNDIVIDED = _words("""
    acorn agent alien amaze amount antic apply archer archive army available avoid award aware
    ballet ballistic bandy banner barbed bargain bashful basket battery belly bishop bitter blanket
    body bower brother bucket bullet bully bunker bunny canal capable career carpet carry charter
    city coalition cocoon combine comet compassion constable copper copy coral cowardice crater
    curry daisy damage defend defile define delight deliver deserve design detail determine dingy
    dinner display dollar dumpling early earnest easter elder ever factory fairy fanny ferry floor
    forest former forward garbage genie gravy gutter hapless happy hatred heavy helmet holy honey
    hostage import inform inner inning insect intend invent invest irony jacket jeans justice
    kitchen laceration ladder lavish legacy legend liable linen listen liver logic lottery machine
    manage mandate market marry marshall massage matter metal million minor misery mister molest
    morning motor mummy mushroom naughty news notion offend office often onion pagan pageant panic
    pantry parable parachute paradise parish party penchant penny pension petty phony pier pillage
    pillar planet police policy polite politic political politics poppy portable portion portray
    present pretend pretext prevent probable pudding racket rampage ravage razor rebellion
    rebellious recent record relate release remain remote repeat repent report request resent
    reserve resin resort restrain retail retire reveal rocket rosemary rubbish rugged rustic
    ruthless savage scarlet sewer shilling shoddy silly siren socket soldier starling station stingy
    story sublime summer supper tailor temper tension thousand ticket tidy tier tiny tony toy
    trumpet union unless until viable wallet wary wicked
    """)
"""Words that only seem to be built on a shorter one."""

HEADWORDS = _pairs("""
    dang:dang gone:go greed:greed hast:hast kiwis:kiwi maria:maria morals:moral poles:pole
    singing:sing skies:sky slang:slang swore:swear wan:wan worse:bad
    """)
"""Corrections to the dictionary, which takes “skies” for a form of “ski”."""

IRREGULAR_BASES = _pairs("""
    ebike:bike ebook:book email:mail esports:sport ipad:pad iphone:phone ipod:pod itunes:tune
    bathe:bath bleed:blood breathe:breath dental:dentist empress:empire flight:fly freeze:frost
    heroine:hero owlet:owl piglet:pig song:sing theft:thief
    """)
"""Relatives that no affix explains."""

PLURALS_IN_VES = _words("calf half leaf life shelf thief")
"""The dictionary takes their plurals for forms of a verb."""

SHORT_COMPOUND_PARTS = _words("""
    air arm art bag bar bat bed bee bin bow box boy bug bus cap car cat cow cub cup cut day dog dry
    ear egg end eye fan fin fly fog fox gas god gum gun hat hay hen hog hot hut ice ink jam jaw jet
    key kit law leg lid lip log man map men mud net nut oak off oil out owl pad pan pea pen pie pig
    pin pit pod pop pot rat ray red rod run saw sea set shy ski sky spy sun tag tan tap tax tea tie
    tin tip toe top toy tub war wax way web wet zoo
    """)
"""Most three-letter words are inside longer ones by accident. These do build compounds."""

AMERICAN_SPELLINGS = _pairs("""
    aeroplane:airplane aluminium:aluminum axe:ax catalogue:catalog cosy:cozy defence:defense
    dialogue:dialog doughnut:donut fibre:fiber grey:gray jewellery:jewelry licence:license
    mould:mold moustache:mustache odour:odor omelette:omelet plough:plow programme:program
    pyjamas:pajamas sabre:saber sulphur:sulfur whisky:whiskey yoghurt:yogurt
    """)

NUMBER_WORDS = """
    zero one two three four five six seven eight nine ten eleven twelve
    """.split()

PHRASE_OPENERS = _words("""
    a an the my your our their his her its very is are this that
    """)

BORROWED_PHRASES = _words("""
    adhoc alacarte aldente alfresco avantgarde bonafide bonvoyage cremebrulee culdesac dejavu
    fauxpas fengshui horsdoeuvre jujitsu kungfu laissezfaire papiermache pinacolada
    statusquo taichi teteatete viceversa visavis
    """)
"""English has taken them whole, so the dictionaries lack their parts."""

NAMES_AND_SOUNDS = _words("""
    aargh achoo adidas airbnb aladdin aragorn arf argh aslan asterix atm banksy bbc bbq beyonce blub
    bmw bmx boing bowser brr bzz cafe cctv cgi chewbacca choo cia cliche cock-a-doodle-doo cpr cpu
    cthulhu dali diy dj dna dvd eek eminem entree eww fbi fiance fiancee fifa fitbit fortnite frodo
    gandalf garfield gollum gps grr gru gryffindor gucci haha hedwig hehe hermione hmm hobbiton hq
    hufflepuff ikea iq jack-o-lantern jenga jumanji kaching kapow katniss kerplunk kfc kitkat
    lamborghini legoland legolas lol mcdonald mcdonalds messi miaow mmm moana monet mordor mowgli
    mri mufasa mulan mwah nasa nato nba nemo nespresso nessie neverland nfl nom nutella nyc obelix
    olaf omg pacman paddington paypal pdf peppa pfft pikachu pingu pinterest pixar pokemon pompeii
    pringles psst quasimodo quidditch ravenclaw rawr ribbit rihanna ronaldo rpg rsvp sauron shh
    slytherin smaug sms snapchat souffle spiderman sploosh spongebob spotify suv tardis tatooine
    thanos thwack tigger tiktok tinkerbell tintin tnt tock tolkien totoro toyota tsk uber ufo uk usa
    unesco unicef usb uv vip voldemort vr vroom wah wakanda walmart westeros whatsapp wonka woohoo
    wookiee wwe yeehaw yoshi zorro zz
    """)
"""Well-known clues that the dictionaries lack, or take for foreign."""
