# Model-written keyword lists, to try the bots' verdict on. Those under `tuned` were played while
# the bot and its limits were being set. Those under `fresh` were written afterwards.
tuned:
  narrow:
    dog breeds: Beagle, Poodle, Labrador, Bulldog, Terrier, Collie, Spaniel, Dachshund, Greyhound, Husky, Pug, Boxer, Mastiff, Retriever, Chihuahua, Dalmatian, Rottweiler, Doberman, Corgi, Whippet, Setter, Pointer, Schnauzer, Akita
    cheeses: Cheddar, Brie, Gouda, Edam, Stilton, Parmesan, Mozzarella, Feta, Camembert, Gruyère, Emmental, Ricotta, Gorgonzola, Roquefort, Manchego, Halloumi, Provolone, Mascarpone, Pecorino, Havarti, Paneer, Wensleydale, Comté, Burrata
    shades of blue: Navy, Azure, Cobalt, Cerulean, Teal, Indigo, Cyan, Turquoise, Sapphire, Periwinkle, Ultramarine, Aquamarine, Denim, Sky blue, Royal blue, Powder blue, Cornflower, Midnight blue, Steel blue, Baby blue, Prussian blue, Slate, Aqua, Lapis
    cat breeds: Siamese, Persian, Maine Coon, Bengal, Sphynx, Ragdoll, Burmese, Abyssinian, Manx, Birman, Russian Blue, Scottish Fold, Savannah, Himalayan, Bombay, Tonkinese, Devon Rex, Chartreux, Balinese, Somali, Turkish Angora, British Shorthair
    dances: Tango, Waltz, Salsa, Rumba, Samba, Foxtrot, Polka, Jive, Mambo, Flamenco, Bolero, Quickstep, Charleston, Merengue, Minuet, Jig, Cancan, Mazurka, Bachata, Hula, Conga, Tap
    cocktails: Martini, Mojito, Margarita, Daiquiri, Negroni, Manhattan, Cosmopolitan, Mimosa, Bellini, Gimlet, Sidecar, Mai Tai, Piña Colada, Bloody Mary, Caipirinha, Spritz, Sazerac, Julep, Paloma, Highball, Sangria, Tom Collins
  broad:
    pirates: Parrot, Treasure, Plank, Cutlass, Rum, Island, Map, Cannon, Anchor, Mutiny, Storm, Kraken, Eyepatch, Barrel, Compass, Flag, Mermaid, Gallows, Tavern, Scurvy, Doubloon, Hammock, Shark, Lantern, Governor, Coconut, Skull, Rope, Tattoo, Gunpowder, Shanty, Fog
    names: Einstein, Paris, Batman, Nile, Beethoven, Google, Everest, Cleopatra, Lego, Sahara, Picasso, Titanic, Dracula, Ferrari, Tokyo, Shakespeare, Pikachu, NASA, Wimbledon, Gandhi, Hogwarts, Nike, Jupiter, Elvis, Vatican, Godzilla, Ikea, Darwin
    the news: Inflation, Wildfire, Senator, Vaccine, Strike, Transfer, Verdict, Satellite, Refugee, Oscar, Drought, Hacker, Royal, Pipeline, Marathon, Bankruptcy, Ceasefire, Festival, Recall, Tariff, Eclipse, Obituary, Kidnap, Harvest
fresh:
  narrow:
    breads: Baguette, Ciabatta, Focaccia, Sourdough, Rye, Brioche, Pitta, Naan, Bagel, Challah, Pumpernickel, Chapati, Bloomer, Cornbread, Soda bread, Flatbread, Bap, Roll, Wholemeal, Lavash, Crumpet, Tortilla
    shades of green: Olive, Lime, Emerald, Jade, Mint, Sage, Moss, Chartreuse, Viridian, Forest green, Bottle green, Sea green, Khaki, Pistachio, Celadon, Fern, Hunter green, Avocado, Kelly green, Pea green, Malachite, Teal
    horse breeds: Arabian, Mustang, Shire, Clydesdale, Appaloosa, Thoroughbred, Shetland, Friesian, Andalusian, Morgan, Percheron, Lipizzaner, Haflinger, Palomino, Connemara, Hanoverian, Quarter Horse, Dartmoor, Cob, Pinto, Falabella, Trakehner
    shoes: Loafer, Brogue, Sandal, Stiletto, Clog, Moccasin, Slipper, Sneaker, Boot, Pump, Wedge, Espadrille, Oxford, Mule, Flip-flop, Wellington, Trainer, Plimsoll, Galosh, Platform, Slingback, Cleat
    rivers: Nile, Amazon, Danube, Rhine, Thames, Seine, Volga, Ganges, Mekong, Yangtze, Congo, Niger, Zambezi, Tigris, Euphrates, Loire, Elbe, Hudson, Missouri, Indus, Tiber, Orinoco
    mushrooms: Chanterelle, Porcini, Morel, Shiitake, Portobello, Truffle, Enoki, Oyster mushroom, Puffball, Death cap, Fly agaric, Cremini, Maitake, Inkcap, Bolete, Stinkhorn, Button mushroom, Reishi, Matsutake, Blewit, Russula, Milkcap
  broad:
    a hospital: Scalpel, Waiting room, Grapes, Midwife, X-ray, Insurance, Coma, Elevator, Germ, Plaster, Helicopter, Pyjamas, Jelly, Priest, Night shift, Blood, Wheelchair, Student, Flowers, Twins, Mask, Signature, Beep, Laundry
    a detective story: Alibi, Butler, Arsenic, Footprint, Heiress, Telegram, Fog, Revolver, Diary, Train, Blackmail, Conservatory, Pipe, Necklace, Inspector, Twin, Cellar, Midnight, Lipstick, Testament, Dog, Theatre, Scar, Taxi
    a jumble: Walrus, Invoice, Trellis, Comedian, Mildew, Satchel, Volcano, Ketchup, Referee, Harpsichord, Tantrum, Igloo, Sequin, Carburettor, Monk, Puddle, Ballot, Nectar, Stilts, Decimal, Hammock, Bruise, Lottery, Comet
    the wild west: Sheriff, Cactus, Whiskey, Railroad, Lasso, Gold, Coyote, Poker, Stagecoach, Canyon, Bounty, Preacher, Dynamite, Beans, Spur, Telegraph, Buffalo, Undertaker, Piano, Drought, Bank, Tumbleweed, Blanket, Duel
    an office: Stapler, Deadline, Coffee, Intern, Elevator, Gossip, Spreadsheet, Bonus, Fern, Tie, Birthday, Printer, Commute, Boss, Sandwich, Password, Fire drill, Pension, Carpet, Romance, Client, Friday, Headache, Skyline
