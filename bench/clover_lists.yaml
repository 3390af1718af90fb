# Model-written keyword lists, to try the bots' verdict on. Its limits were set on those under
# `tuned`, before any under `fresh` was played.
tuned:
  narrow:
    dog breeds: Beagle, Poodle, Labrador, Bulldog, Terrier, Collie, Spaniel, Dachshund, Greyhound, Husky, Pug, Boxer, Mastiff, Retriever, Chihuahua, Dalmatian, Rottweiler, Doberman, Corgi, Whippet, Setter, Pointer, Schnauzer, Akita
    cheeses: Cheddar, Brie, Gouda, Edam, Stilton, Parmesan, Mozzarella, Feta, Camembert, Gruyère, Emmental, Ricotta, Gorgonzola, Roquefort, Manchego, Halloumi, Provolone, Mascarpone, Pecorino, Havarti, Paneer, Wensleydale, Comté, Burrata
    shades of blue: Navy, Azure, Cobalt, Cerulean, Teal, Indigo, Cyan, Turquoise, Sapphire, Periwinkle, Ultramarine, Aquamarine, Denim, Sky blue, Royal blue, Powder blue, Cornflower, Midnight blue, Steel blue, Baby blue, Prussian blue, Slate, Aqua, Lapis
    fruit: Apple, Pear, Plum, Peach, Cherry, Grape, Mango, Melon, Kiwi, Lemon, Lime, Orange, Banana, Apricot, Fig, Papaya, Guava, Lychee, Raspberry, Strawberry, Blueberry, Pineapple, Nectarine, Pomegranate
    fish: Cod, Haddock, Trout, Salmon, Herring, Mackerel, Plaice, Pike, Perch, Carp, Tuna, Sardine, Halibut, Bream, Hake, Anchovy, Bass, Sole, Turbot, Pollock, Snapper, Mullet
    fabrics: Cotton, Silk, Linen, Satin, Velvet, Tweed, Chiffon, Corduroy, Flannel, Taffeta, Organza, Muslin, Nylon, Polyester, Cashmere, Rayon, Gingham, Brocade, Damask, Felt, Suede, Calico
  broad:
    uncommon: Pelican, Trampoline, Gondola, Saxophone, Avocado, Stethoscope, Tarantula, Pyjamas, Catapult, Gargoyle, Harpoon, Lasagna, Monocle, Origami, Porcupine, Sombrero, Thermostat, Toboggan, Ventriloquist, Windmill, Accordion, Bulldozer, Cupcake, Dandruff, Envelope, Fjord, Guillotine, Hiccup
    everyday: Stapler, Mattress, Thermos, Escalator, Passport, Hamster, Lawyer, Yogurt, Trombone, Lagoon, Sneaker, Tractor, Blizzard, Cathedral, Dandelion, Wrench, Bingo, Goblin, Elbow, Invoice, Kayak, Lipstick, Meteor, Nun, Opera, Pelican, Quarry, Sermon, Toddler, Vaccine
    ideas: Freedom, Memory, Jealousy, Speed, Justice, Childhood, Silence, Luck, Danger, Hunger, Fame, Winter, Profit, Chaos, Beauty, Distance, Victory, Sleep, Habit, Energy, Rumour, Patience, Weight, Holiday, Mistake, Tradition, Future, Noise, Marriage, Poverty, Courage, Shadow
    pirates: Parrot, Treasure, Plank, Cutlass, Rum, Island, Map, Cannon, Anchor, Mutiny, Storm, Kraken, Eyepatch, Barrel, Compass, Flag, Mermaid, Gallows, Tavern, Scurvy, Doubloon, Hammock, Shark, Lantern, Governor, Coconut, Skull, Rope, Tattoo, Gunpowder, Shanty, Fog
    names: Einstein, Paris, Batman, Nile, Beethoven, Google, Everest, Cleopatra, Lego, Sahara, Picasso, Titanic, Dracula, Ferrari, Tokyo, Shakespeare, Pikachu, NASA, Wimbledon, Gandhi, Hogwarts, Nike, Jupiter, Elvis, Vatican, Godzilla, Ikea, Darwin
fresh:
  narrow:
    pasta shapes: Spaghetti, Penne, Fusilli, Rigatoni, Linguine, Tagliatelle, Farfalle, Macaroni, Orzo, Ravioli, Tortellini, Lasagne, Gnocchi, Fettuccine, Bucatini, Pappardelle, Cannelloni, Vermicelli, Ziti, Rotini, Orecchiette, Conchiglie
    trees: Oak, Elm, Ash, Birch, Beech, Maple, Pine, Fir, Spruce, Cedar, Willow, Poplar, Alder, Larch, Yew, Hazel, Sycamore, Chestnut, Aspen, Cypress, Redwood, Linden, Rowan, Hawthorn, Hickory, Juniper
    cat breeds: Siamese, Persian, Maine Coon, Bengal, Sphynx, Ragdoll, Burmese, Abyssinian, Manx, Birman, Russian Blue, Scottish Fold, Savannah, Himalayan, Bombay, Tonkinese, Devon Rex, Chartreux, Balinese, Somali, Turkish Angora, British Shorthair
    shades of red: Crimson, Scarlet, Maroon, Burgundy, Vermilion, Ruby, Carmine, Cherry, Brick red, Cardinal, Garnet, Rust, Coral, Claret, Cerise, Magenta, Rose, Auburn, Oxblood, Wine red, Russet, Blood red
    gemstones: Diamond, Ruby, Emerald, Sapphire, Opal, Topaz, Amethyst, Garnet, Jade, Onyx, Agate, Quartz, Peridot, Citrine, Tourmaline, Jasper, Zircon, Beryl, Moonstone, Tanzanite, Spinel, Malachite, Obsidian, Amber
    songbirds: Robin, Wren, Finch, Sparrow, Thrush, Blackbird, Starling, Warbler, Lark, Nightingale, Swallow, Bunting, Oriole, Chickadee, Nuthatch, Linnet, Pipit, Wagtail, Waxwing, Tanager, Bluebird, Goldcrest, Siskin, Martin
    wines: Merlot, Chardonnay, Riesling, Malbec, Shiraz, Rioja, Chianti, Prosecco, Champagne, Bordeaux, Burgundy, Zinfandel, Pinot Noir, Cabernet, Sauvignon, Sherry, Port, Chablis, Beaujolais, Muscat, Barolo, Tempranillo
    herbs and spices: Basil, Thyme, Oregano, Sage, Rosemary, Parsley, Dill, Chives, Tarragon, Coriander, Cumin, Paprika, Turmeric, Nutmeg, Clove, Cardamom, Saffron, Fennel, Marjoram, Anise, Caraway, Mint, Cinnamon, Ginger
  broad:
    odds and ends: Abacus, Bagpipe, Cauliflower, Drawbridge, Eyelash, Ferret, Geyser, Handcuffs, Icicle, Jukebox, Kilt, Locksmith, Marzipan, Nappy, Obelisk, Parsnip, Quicksand, Rickshaw, Snorkel, Typewriter, Ukulele, Vineyard, Wheelbarrow, Xylophone, Yacht, Zeppelin, Barcode, Chandelier, Dumbbell, Espresso
    children: Dog, Ball, Sun, Cake, Bus, Tree, Shoe, Fish, Bed, Rain, Book, Milk, King, Drum, Star, Frog, Door, Boat, Hat, Snow, Baby, Apple, Clock, Fire, Nose, Park, Robot, Soap, Train, Witch
    verbs: Swim, Whisper, Bake, Climb, Borrow, Paint, Sneeze, Drive, Knit, Argue, Dig, Sing, Melt, Hunt, Vote, Sleep, Juggle, Pray, Shave, Steal, Teach, Fly, Marry, Wash, Count, Bleed, Plant, Gamble
    modern life: Selfie, Podcast, Mortgage, Smoothie, Drone, Password, Commute, Treadmill, Emoji, Recycling, Barista, Webinar, Scooter, Tattoo, Sushi, Lockdown, Playlist, Babysitter, Airbag, Microwave, Jetlag, Coupon, Divorce, Sunscreen, Karaoke, Election, Laundromat, Puppy
    a fantasy campaign: Dragon, Tavern, Potion, Dungeon, Bard, Goblin, Scroll, Throne, Swamp, Blacksmith, Curse, Caravan, Dice, Crossbow, Temple, Mushroom, Plague, Harbour, Owl, Gold, Bridge, Ghost, Feast, Thief, Volcano, Mirror, Horse, Library, Riddle, Winter
    a school year: Fraction, Volcano, Pharaoh, Recorder, Detention, Skeleton, Poem, Magnet, Lunchbox, Football, Atlas, Tadpole, Easel, Bus, Holiday, Spelling, Planet, Bully, Uniform, Computer, Viking, Rainforest, Nativity, Whistle, Glue, Election, Swimming, Bell
    adjectives: Sticky, Ancient, Loud, Frozen, Royal, Tiny, Spicy, Electric, Lonely, Wooden, Fast, Poisonous, Round, Holy, Expensive, Hairy, Tropical, Broken, Secret, Wet, Sleepy, Musical, Sharp, Purple, Illegal, Romantic
