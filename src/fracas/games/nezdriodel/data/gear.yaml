# Every cell is as the chapter prints it, unless its row lists it under `stand_in`. A bare cost is
# in gold. Either half of a slashed name finds the entry.

weapons:
  Unarmed:
    {category: Light, cost: 0, damage: 1,
     qualities: [Light, Finesse, Bash],
     aliases: [Unarmed Attacks, Unarmed Attack],
     summary: The chapter gives it no damage type; that one is ours.}
  Dagger:
    {category: Light, cost: 25, damage: d4,
     qualities: [Light, Finesse, Pierce]}
  Rapier:
    {category: Light, cost: 75, damage: d6,
     qualities: [Finesse, Pierce]}
  Staff:
    {category: Light, cost: 5, damage: d6,
     qualities: [Versatile, Bash]}
  Shortsword:
    {category: Light, cost: 50, damage: d6,
     qualities: [Light, Slash]}
  Sap/Small Club:
    {category: Light, cost: 10, damage: d4,
     qualities: [Light, Stun, Bash],
     aliases: [Sap, Small Club]}
  Whip:
    {category: Light, cost: 15, damage: d4, adds_modifier: no,
     qualities: [Tangle, Slash]}
  Brass Knuckles:
    {category: Light, cost: 20, damage: d4,
     qualities: [Finesse, Light, Fist, Bash]}
  Spiked Knuckles/Punch Dagger:
    {category: Light, cost: 50, damage: d6,
     qualities: [Finesse, Light, Fist, Pierce],
     aliases: [Spiked Knuckles, Punch Dagger]}
  Clawed Gauntlet:
    {category: Light, cost: 75, damage: d6,
     qualities: [Finesse, Light, Fist, Slash, Climb]}
  Sling:
    {category: Light, cost: 5, damage: d4,
     qualities: [Ranged, Bash]}
  Shortbow:
    {category: Light, cost: 50, damage: d6,
     qualities: [Ranged, Two Handed, Pierce]}
  Longsword:
    {category: Medium, cost: 100, damage: d8,
     qualities: [Versatile, Slash]}
  Spear:
    {category: Medium, cost: 50, damage: d8,
     qualities: [Versatile, Pierce, Impale]}
  Mace:
    {category: Medium, cost: 75, damage: d8,
     qualities: [Stun, Versatile, Bash]}
  Sturdy Clawed Gauntlet:
    {category: Medium, cost: 125, damage: d8,
     qualities: [Fist, Slash, Climb]}
  Sturdy Knuckles:
    {category: Medium, cost: 125, damage: d8,
     qualities: [Fist, Bash]}
  Battle Ax:
    {category: Medium, cost: 75, damage: d8,
     qualities: [Versatile, Slash],
     aliases: [Battleaxe]}
  Morningstar/Flail:
    {category: Medium, cost: 75, damage: d8,
     qualities: [Stun, Pierce, Bash],
     aliases: [Morningstar, Flail]}
  Longbow:
    {category: Medium, cost: 100, damage: d8,
     qualities: [Ranged, Two Handed, Pierce]}
  Crossbow:
    {category: Heavy, cost: 175, damage: d10, reload: Half,
     qualities: [Reload, Ranged, Pierce]}
  Trident/Halbert:
    {category: Heavy, cost: 150, damage: d10,
     qualities: [Hefty, Two Handed, Pierce, Impale],
     aliases: [Trident, Halbert, Halberd]}
  Greatsword/Greataxe:
    {category: Heavy, cost: 250, damage: d12,
     qualities: [Hefty, Two Handed, Slash, Brutal],
     aliases: [Greatsword, Greataxe]}
  Greatclub:
    {category: Heavy, cost: 100, damage: d12,
     qualities: [Hefty, Two Handed, Stun, Bash, Brutal]}
  Black Powder Pistol:
    {category: Tech, cost: 500, damage: 2d6, reload: Half, adds_modifier: no,
     qualities: [Reload, Light, Pierce, Volatile, Ranged],
     aliases: [Pistol]}
  Black Powder Rifle:
    {category: Tech, cost: 800, damage: 2d8, reload: Half, adds_modifier: no,
     qualities: [Reload, Two Handed, Pierce, Stun, Volatile, Ranged],
     aliases: [Rifle]}
  Blunderbuss:
    {category: Tech, cost: 1000, damage: [3d8, 3d6, 3d4], reload: Full, adds_modifier: no,
     qualities: [Reload, Spread, Impact, Volatile, Ranged, Pierce],
     summary: The chapter gives it no damage type; that one is ours.}

armor:
  Padded Cloth: {category: Light, cost: 25, defense: 1}
  Leather: {category: Light, cost: 50, defense: 2}
  Studded Leather: {category: Light, cost: 75, defense: 3}
  Scale: {category: Medium, cost: 150, defense: 4, qualities: [Noisy]}
  Chain Shirt: {category: Medium, cost: 200, defense: 5, qualities: [Noisy, Restrictive]}
  Chainmail: {category: Medium, cost: 250, defense: 6, qualities: [Noisy, Restrictive]}
  Half Plate: {category: Heavy, cost: 350, defense: 7, qualities: [Noisy, Hefty, Restrictive]}
  Full Plate: {category: Heavy, cost: 500, defense: 8, qualities: [Noisy, Hefty, Restrictive]}

shields:
  Light Shield/Buckler: {cost: 50, defense: 1, aliases: [Light Shield, Buckler]}
  Heavy Shield: {cost: 100, defense: 2, qualities: [Cumbersome, Restrictive]}

# The three Tool Kits are one entry in the chapter.
gear:
  Enchant-O-Lantern:
    cost: 100
    switches: lantern light
    aliases: [Lantern]
    summary: As bright as a torch, and cool. It obeys the command words of whoever holds it, and nobody else.
  Packrat Sack:
    cost: 150
    craft: Leatherworking
    summary: It keeps water out, and holds as much as five backpacks.
  Bravehold Brew:
    cost: 50
    craft: Alchemy
    heals: 2d6
    adds_heal: yes
    aliases: [Brew]
    summary: A potion that heals {heals} Hit Points, plus its user's level in Heal.
  Shrink Drink:
    cost: 50
    craft: Alchemy
    effect: half size
    minutes: d6
    summary: Halves the height and weight of one who chooses to drink it.
  Seaweed Soup: {cost: 50, craft: Alchemy, effect: water breathing, minutes: 30}
  Thief Tools: {cost: 75, needed_for: Thievery (lock-picking), summary: A Tool Kit.}
  Repair Tools: {cost: 75, needed_for: Tinker, summary: A Tool Kit.}
  Disguise Kit: {cost: 75, needed_for: Disguise, summary: A Tool Kit.}
  Ghost Chalk:
    cost: 50
    crumbles: d6
    summary: Its writing shows only to a reader named beforehand. After each message, a 1 is the end of the chalk.
  Stone Weasel Compass:
    cost: 125
    craft: Blacksmithing
    aliases: [Compass]
    summary: A second needle shows the way to the closest Chapter House.
  Adventurer's Lunchbox:
    cost: 250
    craft: Blacksmithing
    feeds_hours: 24
    aliases: [Lunchbox]
    summary: Once a day, it yields dull rations for its owner.
  Town Crier Statue:
    cost: 50
    craft: Woodworking
    summary: It cries out when anyone within five miles is in trouble, and says roughly where.

mounts:
  Horse: {cost: 500, species: Human, speed: 60, stand_in: [speed]}
  Unicorn: {cost: 500, species: Human, needs_edge: Mystical Blood, speed: 60, stand_in: [speed]}
  Gladestag: {cost: 500, species: Elf, speed: 60, stand_in: [speed]}
  Slimewinder:
    {cost: 500, species: Dwarf, speed: 40, stand_in: [speed],
     summary: "A giant slug: slow, but it cannot slip on a mountain path."}
  Frokling: {cost: 500, species: Gnome, speed: 60, stand_in: [speed]}
  Goreboar: {cost: 500, species: Firbolg, speed: 60, stand_in: [speed]}

stand-ins in mounts:
  plausible: {speed: ±10}

# For one, for a night. Wounds heal by themselves only where it is restful.
lodgings:
  Future Murder Scene: {cost: 5s, restful: no, stand_in: [restful]}
  Average Inn: {cost: 5, restful: yes, stand_in: [restful]}
  Upper Class Abode: {cost: 25, restful: yes, stand_in: [restful]}

stand-ins in lodgings:
  plausible: {restful: [no, yes]}

foods:
  Cheap Meal: {cost: 1s, craft: Cooking}
  Average Meal: {cost: 1, craft: Cooking}
  Noble Meal: {cost: 10, craft: Cooking}
  Grand Feast:
    {cost: 100, craft: Cooking, feeds: 12, grows_on: 19, grows_by: 1,
     summary: "Each diner rolls a d20, and from {grows_on} up gains {grows_by} Hit Point for good."}
  Wizard Waffles:
    {cost: 20, craft: Cooking, effect: stronger Secrets, hours: 1, secret_damage: 1, needs_edge: Mystical Blood}
  Barbecued Bat: {cost: 10, craft: Cooking, effect: sonar, hours: d6}
  Adventurer's Omelet: {cost: 25, craft: Cooking, effect: better Defense, hours: 6, defense: 1, aliases: [Omelet]}
  Firbolg Hot Wings:
    {cost: 50, craft: Cooking, effect: immunity to fire, hours: d6, fireproof: yes, aliases: [Hot Wings],
     summary: "Heat and fire do no harm, though lava still does."}
  Elven Tofu: {cost: 50, craft: Cooking, effect: a way with animals, hours: d6, advantage: Primal}
