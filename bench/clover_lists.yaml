# Model-written keyword lists, to try the bots' verdict on. Those under `tuned` are some of about a
# hundred that were played while its limits were being set. Those under `fresh` were written afterwards.
tuned:
  narrow:
    dog breeds: Beagle, Poodle, Labrador, Bulldog, Terrier, Collie, Spaniel, Dachshund, Greyhound, Husky, Pug, Boxer, Mastiff, Retriever, Chihuahua, Dalmatian, Rottweiler, Doberman, Corgi, Whippet, Setter, Pointer, Schnauzer, Akita
    cheeses: Cheddar, Brie, Gouda, Edam, Stilton, Parmesan, Mozzarella, Feta, Camembert, Gruyère, Emmental, Ricotta, Gorgonzola, Roquefort, Manchego, Halloumi, Provolone, Mascarpone, Pecorino, Havarti, Paneer, Wensleydale, Comté, Burrata
    shades of blue: Navy, Azure, Cobalt, Cerulean, Teal, Indigo, Cyan, Turquoise, Sapphire, Periwinkle, Ultramarine, Aquamarine, Denim, Sky blue, Royal blue, Powder blue, Cornflower, Midnight blue, Steel blue, Baby blue, Prussian blue, Slate, Aqua, Lapis
    shoes: Loafer, Brogue, Sandal, Stiletto, Clog, Moccasin, Slipper, Sneaker, Boot, Pump, Wedge, Espadrille, Oxford, Mule, Flip-flop, Wellington, Trainer, Plimsoll, Galosh, Platform, Slingback, Cleat
    coats: Parka, Anorak, Blazer, Trench coat, Duffel, Mackintosh, Cagoule, Overcoat, Peacoat, Bomber, Windbreaker, Gilet, Poncho, Cloak, Tuxedo, Cardigan, Ulster, Greatcoat, Puffer, Duster, Bolero, Tailcoat
    apples: Gala, Fuji, Braeburn, Granny Smith, Cox, Bramley, Pink Lady, Jazz, Honeycrisp, McIntosh, Empire, Russet, Jonagold, Golden Delicious, Cortland, Pippin, Envy, Discovery, Winesap, Ambrosia, Cameo, Spartan
  broad:
    pirates: Parrot, Treasure, Plank, Cutlass, Rum, Island, Map, Cannon, Anchor, Mutiny, Storm, Kraken, Eyepatch, Barrel, Compass, Flag, Mermaid, Gallows, Tavern, Scurvy, Doubloon, Hammock, Shark, Lantern, Governor, Coconut, Skull, Rope, Tattoo, Gunpowder, Shanty, Fog
    farm: Tractor, Cow, Scarecrow, Mud, Harvest, Fence, Egg, Barn, Fox, Wool, Dawn, Market, Boots, Cider, Drought, Bee, Pitchfork, Pond, Subsidy, Rooster, Seed, Butter, Vet, Hay
    films: Jaws, Titanic, Rocky, Alien, Frozen, Psycho, Gladiator, Shrek, Casablanca, Avatar, Grease, Up, Vertigo, Bambi, Braveheart, Ghostbusters, Jurassic Park, Toy Story, The Godfather, Star Wars, Top Gun, Home Alone, The Matrix, King Kong
    music: Guitar, Opera, Vinyl, Roadie, Lullaby, Festival, Whistle, Radio, Conductor, Punk, Anthem, Karaoke, Echo, Tuxedo, Busker, Mozart, Stadium, Headphones, Church, Tattoo, Chart, Drum, Nashville, Silence
  # These could be argued either way, so they have no target.
  borderline:
    famous people: Napoleon, Madonna, Mozart, Obama, Marie Curie, Pele, Van Gogh, Oprah, Churchill, Beyonce, Newton, Chaplin, Joan of Arc, Houdini, Columbus, Freud, Mandela, Bill Gates, Usain Bolt, Confucius, Marilyn Monroe, Tolkien, Neil Armstrong, Bruce Lee
    brands: Nike, Apple, Coca-Cola, Lego, Ikea, Rolex, Disney, Ferrari, Netflix, Starbucks, Gucci, Boeing, Colgate, Nintendo, Visa, Shell, Heinz, Kodak, Uber, Pampers, Gillette, Spotify, Nutella, FedEx
    animals: Lion, Penguin, Bee, Shark, Camel, Owl, Snake, Rabbit, Elephant, Frog, Spider, Horse, Dolphin, Kangaroo, Bat, Pig, Crab, Wolf, Parrot, Snail, Panda, Cow, Giraffe, Mouse
    blues in plain words: Navy, Sky, Royal, Azure, Cobalt, Teal, Indigo, Cyan, Sapphire, Turquoise, Denim, Powder, Baby, Steel, Midnight, Ice, Electric, Cornflower, Periwinkle, Cerulean, Aqua, Prussian, Slate, Ocean
fresh:
  narrow:
    shades of purple: Violet, Lavender, Lilac, Mauve, Plum, Amethyst, Magenta, Orchid, Indigo, Heather, Mulberry, Aubergine, Grape, Wisteria, Periwinkle, Fuchsia, Thistle, Iris, Puce, Heliotrope, Damson, Wine
    cattle breeds: Angus, Hereford, Holstein, Jersey, Guernsey, Highland, Longhorn, Charolais, Limousin, Brahman, Dexter, Galloway, Ayrshire, Simmental, Wagyu, Shorthorn, Friesian, Devon, Zebu, Chianina, Salers, Belgian Blue
    sauces: Pesto, Ketchup, Mayonnaise, Gravy, Hollandaise, Béchamel, Salsa, Teriyaki, Aioli, Marinara, Tartare, Soy, Hoisin, Sriracha, Vinaigrette, Chutney, Satay, Alfredo, Tabasco, Ranch, Mole, Chimichurri
    snakes: Cobra, Python, Viper, Adder, Mamba, Boa, Anaconda, Rattlesnake, Asp, Krait, Taipan, Copperhead, Cottonmouth, Sidewinder, Boomslang, Garter, Kingsnake, Racer, Bushmaster, Corn snake, Coral snake, Puff adder
    grapes: Merlot, Syrah, Grenache, Tempranillo, Sangiovese, Nebbiolo, Gamay, Viognier, Semillon, Chenin, Barbera, Carignan, Muscat, Concord, Pinotage, Albariño, Verdejo, Cinsault, Riesling, Malbec, Sultana, Furmint
    knots: Bowline, Reef, Granny, Clove hitch, Sheet bend, Sheepshank, Slipknot, Figure eight, Half hitch, Prusik, Windsor, Overhand, Square knot, Timber hitch, Constrictor, Carrick bend, Cow hitch, Noose, Stopper, Splice, Lashing, Rolling hitch
    monkeys and apes: Baboon, Macaque, Gibbon, Mandrill, Marmoset, Tamarin, Capuchin, Lemur, Gorilla, Chimpanzee, Orangutan, Bonobo, Langur, Colobus, Vervet, Howler, Loris, Tarsier, Gelada, Rhesus, Siamang, Bushbaby
    spices: Cumin, Paprika, Turmeric, Saffron, Nutmeg, Clove, Cinnamon, Cardamom, Ginger, Mace, Allspice, Anise, Caraway, Sumac, Fenugreek, Cayenne, Pepper, Vanilla, Coriander, Mustard, Juniper, Asafoetida
    Greek islands: Crete, Rhodes, Corfu, Santorini, Mykonos, Naxos, Paros, Kos, Lesbos, Samos, Ithaca, Hydra, Milos, Patmos, Zante, Skiathos, Chios, Delos, Kefalonia, Thasos, Aegina, Andros
    card games: Poker, Bridge, Rummy, Whist, Hearts, Spades, Canasta, Cribbage, Euchre, Blackjack, Baccarat, Pinochle, Solitaire, Snap, Skat, Bezique, Piquet, Pontoon, Brag, Go Fish, Old Maid, Patience
  broad:
    ancient Egypt: Pharaoh, Papyrus, Crocodile, Flood, Beetle, Curse, Eyeliner, Granary, Cat, Obelisk, Slave, Barge, Gold, Scribe, Desert, Bandage, Sun, Plague, Archaeologist, Beer, Chariot, Riddle, Sandal, Jar
    a road trip: Motel, Playlist, Hitchhiker, Cactus, Diner, Puncture, Sunset, Map, Sheriff, Souvenir, Cooler, Billboard, Argument, Canyon, Toll, Snack, Deer, Detour, Postcard, Nausea, Border, Casino, Thunder, Pillow
    winter: Sledge, Flu, Chimney, Scarf, Penguin, Soup, Avalanche, Candle, Hibernation, Grit, Hockey, Tangerine, Darkness, Radiator, Robin, Sale, Icicle, Sauna, Wolf, Resolution, Cocoa, Shovel, Quilt, Valentine
    superheroes: Cape, Sidekick, Laboratory, Orphan, Skyscraper, Mutant, Newspaper, Butler, Meteor, Mask, Sequel, Spider, Hammer, Prison, Billionaire, Radiation, Spandex, Alien, Mayor, Shield, Clown, Comic, Lightning, Cave
    the Middle Ages: Plague, Jester, Moat, Monk, Tax, Falcon, Turnip, Crusade, Blacksmith, Tapestry, Leech, Pilgrim, Joust, Witch, Windmill, Guild, Lute, Dowry, Siege, Parchment, Outlaw, Ale, Relic, Wool
    a third jumble: Gondola, Acne, Parliament, Meringue, Stapler, Lagoon, Ventriloquist, Compost, Tiara, Armadillo, Subtitle, Welder, Nostalgia, Pylon, Croquet, Incense, Ransom, Tadpole, Elastic, Bunker, Mascara, Equator, Gravy, Tuba
    a courtroom: Wig, Oath, Fingerprint, Journalist, Hammer, Divorce, Bribe, Sketch, Handcuffs, Lunch, Liar, Bible, Twelve, Glove, Tears, Fine, Typist, Appeal, Motive, Staircase, Expert, Alimony, Silence, Van
    things at home: Doormat, Toothbrush, Mortgage, Attic, Goldfish, Remote, Cobweb, Piano, Laundry, Fuse, Neighbour, Calendar, Bathtub, Lawn, Photograph, Kettle, Staircase, Key, Sock, Mirror, Garage, Cradle, Parcel, Ladder
    myths: Labyrinth, Phoenix, Thunderbolt, Apple, Ferryman, Trojan, Oracle, Wax, Cyclops, Fleece, Echo, Pomegranate, Heel, Trident, Mirror, Boulder, Swan, Box, Rainbow, Mistletoe, Flood, Grail, Genie, Sandal
    the internet: Meme, Troll, Password, Kitten, Influencer, Spam, Dating, Auction, Podcast, Conspiracy, Emoji, Recipe, Piracy, Cable, Selfie, Review, Bitcoin, Encyclopedia, Scam, Cookie, Parcel, Insomnia, Map, Grandma
