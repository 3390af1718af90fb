# Model-written keyword lists, to try the bots' verdict on. Those under `tuned` are among the 65 that
# were played while its limits were being set. Those under `fresh` were written afterwards.
tuned:
  narrow:
    dog breeds: Beagle, Poodle, Labrador, Bulldog, Terrier, Collie, Spaniel, Dachshund, Greyhound, Husky, Pug, Boxer, Mastiff, Retriever, Chihuahua, Dalmatian, Rottweiler, Doberman, Corgi, Whippet, Setter, Pointer, Schnauzer, Akita
    cheeses: Cheddar, Brie, Gouda, Edam, Stilton, Parmesan, Mozzarella, Feta, Camembert, Gruyère, Emmental, Ricotta, Gorgonzola, Roquefort, Manchego, Halloumi, Provolone, Mascarpone, Pecorino, Havarti, Paneer, Wensleydale, Comté, Burrata
    shades of blue: Navy, Azure, Cobalt, Cerulean, Teal, Indigo, Cyan, Turquoise, Sapphire, Periwinkle, Ultramarine, Aquamarine, Denim, Sky blue, Royal blue, Powder blue, Cornflower, Midnight blue, Steel blue, Baby blue, Prussian blue, Slate, Aqua, Lapis
    shoes: Loafer, Brogue, Sandal, Stiletto, Clog, Moccasin, Slipper, Sneaker, Boot, Pump, Wedge, Espadrille, Oxford, Mule, Flip-flop, Wellington, Trainer, Plimsoll, Galosh, Platform, Slingback, Cleat
  broad:
    pirates: Parrot, Treasure, Plank, Cutlass, Rum, Island, Map, Cannon, Anchor, Mutiny, Storm, Kraken, Eyepatch, Barrel, Compass, Flag, Mermaid, Gallows, Tavern, Scurvy, Doubloon, Hammock, Shark, Lantern, Governor, Coconut, Skull, Rope, Tattoo, Gunpowder, Shanty, Fog
    farm: Tractor, Cow, Scarecrow, Mud, Harvest, Fence, Egg, Barn, Fox, Wool, Dawn, Market, Boots, Cider, Drought, Bee, Pitchfork, Pond, Subsidy, Rooster, Seed, Butter, Vet, Hay
    films: Jaws, Titanic, Rocky, Alien, Frozen, Psycho, Gladiator, Shrek, Casablanca, Avatar, Grease, Up, Vertigo, Bambi, Braveheart, Ghostbusters, Jurassic Park, Toy Story, The Godfather, Star Wars, Top Gun, Home Alone, The Matrix, King Kong
  # These could be argued either way, so they have no target.
  borderline:
    apples: Gala, Fuji, Braeburn, Granny Smith, Cox, Bramley, Pink Lady, Jazz, Honeycrisp, McIntosh, Empire, Russet, Jonagold, Golden Delicious, Cortland, Pippin, Envy, Discovery, Winesap, Ambrosia, Cameo, Spartan
    famous people: Napoleon, Madonna, Mozart, Obama, Marie Curie, Pele, Van Gogh, Oprah, Churchill, Beyonce, Newton, Chaplin, Joan of Arc, Houdini, Columbus, Freud, Mandela, Bill Gates, Usain Bolt, Confucius, Marilyn Monroe, Tolkien, Neil Armstrong, Bruce Lee
    brands: Nike, Apple, Coca-Cola, Lego, Ikea, Rolex, Disney, Ferrari, Netflix, Starbucks, Gucci, Boeing, Colgate, Nintendo, Visa, Shell, Heinz, Kodak, Uber, Pampers, Gillette, Spotify, Nutella, FedEx
    animals: Lion, Penguin, Bee, Shark, Camel, Owl, Snake, Rabbit, Elephant, Frog, Spider, Horse, Dolphin, Kangaroo, Bat, Pig, Crab, Wolf, Parrot, Snail, Panda, Cow, Giraffe, Mouse
fresh:
  narrow:
    sausages: Bratwurst, Chorizo, Salami, Frankfurter, Kielbasa, Pepperoni, Andouille, Mortadella, Bologna, Chipolata, Merguez, Saveloy, Cumberland, Knackwurst, Boudin, Haggis, Banger, Wiener, Liverwurst, Black pudding, Linguica, Cervelat
    garden flowers: Rose, Tulip, Daisy, Lily, Peony, Iris, Dahlia, Aster, Pansy, Petunia, Begonia, Lupin, Foxglove, Marigold, Carnation, Crocus, Hyacinth, Phlox, Zinnia, Geranium, Primrose, Violet, Poppy, Freesia
    shades of brown: Tan, Beige, Sepia, Umber, Sienna, Taupe, Chestnut, Mahogany, Khaki, Ochre, Russet, Fawn, Bronze, Mocha, Caramel, Walnut, Auburn, Buff, Camel, Hazel, Chocolate, Tawny
    ducks and geese: Mallard, Teal, Wigeon, Eider, Pintail, Shoveler, Gadwall, Pochard, Scaup, Goldeneye, Merganser, Shelduck, Mandarin, Muscovy, Greylag, Brent, Barnacle goose, Smew, Scoter, Garganey, Canvasback, Bufflehead
    coats: Parka, Anorak, Blazer, Trench coat, Duffel, Mackintosh, Cagoule, Overcoat, Peacoat, Bomber, Windbreaker, Gilet, Poncho, Cloak, Tuxedo, Cardigan, Ulster, Greatcoat, Puffer, Duster, Bolero, Tailcoat
    teas: Assam, Darjeeling, Earl Grey, Oolong, Sencha, Matcha, Chai, Rooibos, Ceylon, Jasmine, Chamomile, Lapsang, Gunpowder, Pu-erh, Peppermint, Genmaicha, Keemun, Mate, Hojicha, English Breakfast, Nilgiri, Hibiscus
    dinosaurs: Tyrannosaurus, Triceratops, Stegosaurus, Velociraptor, Diplodocus, Brachiosaurus, Allosaurus, Ankylosaurus, Iguanodon, Spinosaurus, Apatosaurus, Parasaurolophus, Deinonychus, Carnotaurus, Gallimimus, Baryonyx, Megalosaurus, Oviraptor, Troodon, Maiasaura, Dilophosaurus, Compsognathus
    metals: Iron, Copper, Zinc, Tin, Lead, Nickel, Cobalt, Chromium, Titanium, Tungsten, Platinum, Aluminium, Brass, Bronze, Steel, Pewter, Manganese, Cadmium, Palladium, Vanadium, Bismuth, Iridium
    sheep breeds: Merino, Suffolk, Dorset, Texel, Romney, Cheviot, Jacob, Herdwick, Shetland, Swaledale, Southdown, Lincoln, Corriedale, Dorper, Rambouillet, Hampshire, Karakul, Soay, Blackface, Leicester, Cotswold, Icelandic
    cakes: Sponge, Brownie, Eclair, Gateau, Cheesecake, Muffin, Scone, Madeleine, Battenberg, Torte, Strudel, Cupcake, Parkin, Stollen, Panettone, Roulade, Macaron, Flapjack, Baklava, Lamington, Profiterole, Tiramisu
    beers: Lager, Stout, Porter, Pilsner, Bitter, Mild, Bock, Saison, Lambic, Pale ale, Dunkel, Weissbier, Tripel, Kolsch, Gose, Amber, Barley wine, Helles, Dubbel, Shandy, Brown ale, Radler
    stringed instruments: Violin, Viola, Cello, Guitar, Banjo, Mandolin, Lute, Harp, Ukulele, Sitar, Zither, Lyre, Balalaika, Bouzouki, Dulcimer, Fiddle, Double bass, Oud, Koto, Shamisen, Rebec, Theorbo
  broad:
    the circus: Clown, Trapeze, Elephant, Popcorn, Tent, Juggler, Cannon, Ticket, Sawdust, Caravan, Whip, Mirror, Beard, Unicycle, Poster, Applause, Net, Fire, Sequin, Orphan, Drum, Fortune, Balloon, Knife
    an airport: Passport, Suitcase, Delay, Pilot, Perfume, Queue, Runway, Beagle, Jet lag, Sandwich, Radar, Belt, Reunion, Smuggler, Fog, Lounge, Trolley, Currency, Paperback, Taxi, Baby, Gate, Strike, Pillow
    vikings: Longship, Axe, Raven, Fjord, Mead, Rune, Monastery, Beard, Thunder, Saga, Shield, Iceland, Wolf, Funeral, Amber, Herring, Giant, Oath, Silver, Winter, Plunder, Rainbow, Loom, Feast
    a city: Subway, Pigeon, Mayor, Graffiti, Rent, Museum, Siren, Bakery, Skyscraper, Busker, Fountain, Traffic, Rat, Neon, Park, Protest, Sewer, Tourist, Bridge, Nightclub, Crane, Market, Smog, Statue
    childhood: Teddy, Swing, Measles, Crayon, Tooth, Lullaby, Bicycle, Puddle, Cartoon, Grandpa, Lollipop, Nightmare, Sandpit, Pocket money, Bath, Kite, Broccoli, Secret, Treehouse, Plaster, Birthday, Goldfish, Marble, Tantrum
    spies: Microfilm, Embassy, Poison, Umbrella, Casino, Mole, Cipher, Berlin, Wig, Submarine, Martini, Traitor, Satellite, Briefcase, Bench, Accent, Handcuffs, Pen, Border, Rooftop, Dossier, Widow, Radio, Ski
    music: Guitar, Opera, Vinyl, Roadie, Lullaby, Festival, Whistle, Radio, Conductor, Punk, Anthem, Karaoke, Echo, Tuxedo, Busker, Mozart, Stadium, Headphones, Church, Tattoo, Chart, Drum, Nashville, Silence
    a second jumble: Lanyard, Otter, Mortgage, Paprika, Gargoyle, Thimble, Blizzard, Umpire, Lasagne, Periscope, Dandruff, Carousel, Sermon, Asphalt, Flamingo, Alimony, Bagpipes, Quarry, Hiccup, Turban, Plankton, Escalator, Wizard, Receipt
    adjectives: Sticky, Ancient, Loud, Frozen, Royal, Tiny, Guilty, Hollow, Spicy, Invisible, Lazy, Electric, Wild, Fragile, Golden, Bald, Sacred, Cheap, Dizzy, Sharp, Lonely, Wet, Famous, Upside down
    a holiday in Japan: Sushi, Bullet train, Temple, Manga, Earthquake, Kimono, Robot, Cherry, Sumo, Karaoke, Volcano, Slippers, Ninja, Vending machine, Origami, Bamboo, Neon, Tea, Monkey, Bath, Typhoon, Salaryman, Lantern, Carp
    horror: Cellar, Chainsaw, Doll, Asylum, Crow, Mirror, Exorcist, Lake, Babysitter, Tentacle, Whisper, Cornfield, Plague, Motel, Clown, Seance, Blood, Lullaby, Fog, Surgeon, Cult, Telephone, Maggot, Sequel
    student life: Noodles, Thesis, Loan, Hangover, Bicycle, Landlord, Lecture, Poster, Laundry, Caffeine, Gown, Flatmate, Plagiarism, Protest, Library, Kebab, Homesick, Rugby, Laptop, Mould, Professor, Fancy dress, Overdraft, Nap
  borderline:
    blues in plain words: Navy, Sky, Royal, Azure, Cobalt, Teal, Indigo, Cyan, Sapphire, Turquoise, Denim, Powder, Baby, Steel, Midnight, Ice, Electric, Cornflower, Periwinkle, Cerulean, Aqua, Prussian, Slate, Ocean
