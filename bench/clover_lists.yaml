# Model-written keyword lists, to try the bots' verdict on. Those under `tuned` were played while
# the bot and its limits were being set. Those under `fresh` were written afterwards.
tuned:
  narrow:
    dog breeds: Beagle, Poodle, Labrador, Bulldog, Terrier, Collie, Spaniel, Dachshund, Greyhound, Husky, Pug, Boxer, Mastiff, Retriever, Chihuahua, Dalmatian, Rottweiler, Doberman, Corgi, Whippet, Setter, Pointer, Schnauzer, Akita
    cheeses: Cheddar, Brie, Gouda, Edam, Stilton, Parmesan, Mozzarella, Feta, Camembert, Gruyère, Emmental, Ricotta, Gorgonzola, Roquefort, Manchego, Halloumi, Provolone, Mascarpone, Pecorino, Havarti, Paneer, Wensleydale, Comté, Burrata
    shades of blue: Navy, Azure, Cobalt, Cerulean, Teal, Indigo, Cyan, Turquoise, Sapphire, Periwinkle, Ultramarine, Aquamarine, Denim, Sky blue, Royal blue, Powder blue, Cornflower, Midnight blue, Steel blue, Baby blue, Prussian blue, Slate, Aqua, Lapis
    cat breeds: Siamese, Persian, Maine Coon, Bengal, Sphynx, Ragdoll, Burmese, Abyssinian, Manx, Birman, Russian Blue, Scottish Fold, Savannah, Himalayan, Bombay, Tonkinese, Devon Rex, Chartreux, Balinese, Somali, Turkish Angora, British Shorthair
  broad:
    pirates: Parrot, Treasure, Plank, Cutlass, Rum, Island, Map, Cannon, Anchor, Mutiny, Storm, Kraken, Eyepatch, Barrel, Compass, Flag, Mermaid, Gallows, Tavern, Scurvy, Doubloon, Hammock, Shark, Lantern, Governor, Coconut, Skull, Rope, Tattoo, Gunpowder, Shanty, Fog
    names: Einstein, Paris, Batman, Nile, Beethoven, Google, Everest, Cleopatra, Lego, Sahara, Picasso, Titanic, Dracula, Ferrari, Tokyo, Shakespeare, Pikachu, NASA, Wimbledon, Gandhi, Hogwarts, Nike, Jupiter, Elvis, Vatican, Godzilla, Ikea, Darwin
    ideas: Freedom, Memory, Jealousy, Speed, Justice, Childhood, Silence, Luck, Danger, Hunger, Fame, Winter, Profit, Chaos, Beauty, Distance, Victory, Sleep, Habit, Energy, Rumour, Patience, Weight, Holiday, Mistake, Tradition, Future, Noise, Marriage, Poverty, Courage, Shadow
fresh:
  narrow:
    flowers: Rose, Tulip, Lily, Peony, Dahlia, Iris, Aster, Pansy, Violet, Carnation, Begonia, Petunia, Marigold, Zinnia, Freesia, Hyacinth, Crocus, Geranium, Lupin, Camellia, Primrose, Azalea
    dances: Tango, Waltz, Salsa, Rumba, Samba, Foxtrot, Polka, Jive, Mambo, Flamenco, Bolero, Quickstep, Charleston, Merengue, Minuet, Jig, Cancan, Mazurka, Bachata, Hula, Conga, Tap
    metals: Iron, Copper, Zinc, Tin, Lead, Nickel, Cobalt, Chromium, Titanium, Tungsten, Platinum, Silver, Gold, Aluminium, Magnesium, Brass, Bronze, Steel, Pewter, Manganese, Palladium, Lithium
    cocktails: Martini, Mojito, Margarita, Daiquiri, Negroni, Manhattan, Cosmopolitan, Mimosa, Bellini, Gimlet, Sidecar, Mai Tai, Piña Colada, Bloody Mary, Caipirinha, Spritz, Sazerac, Julep, Paloma, Highball, Sangria, Tom Collins
    boats: Sloop, Ketch, Yawl, Schooner, Dinghy, Skiff, Catamaran, Trawler, Barge, Tug, Ferry, Frigate, Galleon, Clipper, Cutter, Punt, Canoe, Kayak, Yacht, Brig, Corvette, Dhow
    words for happy: Happy, Glad, Joyful, Cheerful, Merry, Jolly, Content, Elated, Delighted, Pleased, Blissful, Ecstatic, Gleeful, Jubilant, Upbeat, Chirpy, Thrilled, Overjoyed, Euphoric, Sunny, Jovial, Buoyant
    first names: James, John, Robert, Michael, William, David, Richard, Joseph, Thomas, Charles, Daniel, Matthew, Anthony, Mark, Paul, Steven, Andrew, Kevin, Brian, George, Edward, Peter
  broad:
    a junk shop: Gramophone, Fossil, Corset, Saddlebag, Barometer, Teacup, Medal, Birdcage, Atlas, Trombone, Rocking horse, Sextant, Lampshade, Skates, Bayonet, Postcard, Wig, Anvil, Perfume, Crutch, Dartboard, Rosary, Kettle, Antlers
    the news: Inflation, Wildfire, Senator, Vaccine, Strike, Transfer, Verdict, Satellite, Refugee, Oscar, Drought, Hacker, Royal, Pipeline, Marathon, Bankruptcy, Ceasefire, Festival, Recall, Tariff, Eclipse, Obituary, Kidnap, Harvest
    a holiday: Passport, Sunburn, Cathedral, Hostel, Ferry, Mosquito, Paella, Postcard, Delay, Snorkel, Phrasebook, Pickpocket, Glacier, Hangover, Market, Camel, Tent, Museum, Tip, Sunset, Nightclub, Map, Blister, Souvenir
    science fiction: Wormhole, Cyborg, Colony, Laser, Clone, Asteroid, Empire, Hologram, Virus, Smuggler, Oxygen, Telepathy, Reactor, Tentacle, Paradox, Helmet, Desert, Treaty, Greenhouse, Signal, Mutant, Ration, Pilot, Ruins
    long words: Thermometer, Grandmother, Helicopter, Strawberry, Parliament, Rhinoceros, Basketball, Earthquake, Dictionary, Submarine, Orchestra, Supermarket, Toothpaste, Astronomer, Lighthouse, Pickpocket, Wallpaper, Anniversary, Electricity, Cemetery, Handkerchief, Playground, Millionaire, Hibernation
    a wedding: Bouquet, Uncle, Champagne, Veil, Speech, Limousine, Organ, Tears, Cake, Photographer, Rain, Debt, Disco, Ring, Vicar, Confetti, Tuxedo, Island, Envelope, Dove, Heels, Promise, Tent, Salmon
