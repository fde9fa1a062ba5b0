# The game has no bestiary. Every one of these is ours.

enemies:
  Cutpurse:
    hit_points: 12
    stats: {Vigor: 4, Agility: 6, Smarts: 5, Charm: 5}
    skills: {Close Combat: 1, Thievery: 3, Sneak: 3}
    weapons: [Dagger]
    stand_in: all
    summary: Rabble, who would rather run.
  Goblin Slinger:
    hit_points: 14
    stats: {Vigor: 4, Agility: 7, Smarts: 4, Charm: 3}
    skills: {Ranged Combat: 2, Close Combat: 1, Sneak: 3}
    weapons: [Sling, Dagger]
    armor: Padded Cloth
    stand_in: all
    summary: A nuisance at a distance.
  Wolf:
    hit_points: 20
    stats: {Vigor: 6, Agility: 7, Smarts: 2, Charm: 4}
    skills: {Close Combat: 3, Sneak: 3}
    weapons: [{name: Bite, damage: d6, qualities: [Finesse, Pierce]}]
    speed: 40
    defense_bonus: 1
    stand_in: all
    summary: Fast, and seldom alone.
  Bandit:
    hit_points: 30
    stats: {Vigor: 7, Agility: 6, Smarts: 5, Charm: 5}
    skills: {Close Combat: 3}
    weapons: [Spear]
    armor: Leather
    stand_in: all
    summary: A fair match for a hero in twos.
  Bandit Archer:
    hit_points: 24
    stats: {Vigor: 5, Agility: 7, Smarts: 5, Charm: 5}
    skills: {Ranged Combat: 3, Close Combat: 1}
    weapons: [Shortbow, Dagger]
    armor: Leather
    stand_in: all
    summary: Best caught up with quickly.
  Town Guard:
    hit_points: 40
    stats: {Vigor: 7, Agility: 5, Smarts: 5, Charm: 5}
    skills: {Close Combat: 3, Athletics: 2}
    weapons: [Mace]
    armor: Chain Shirt
    shield: Heavy Shield
    stand_in: all
    summary: Hard to hit, and slow to fall.
  Powder Rat:
    hit_points: 26
    stats: {Vigor: 5, Agility: 7, Smarts: 6, Charm: 4}
    skills: {Ranged Combat: 3, Close Combat: 1, Tinker: 3}
    weapons: [Blunderbuss, Sap]
    armor: Leather
    stand_in: all
    summary: A danger to anyone in front of it, and sometimes to itself.
  Hedge Witch:
    hit_points: 32
    stats: {Vigor: 4, Agility: 6, Smarts: 8, Charm: 6}
    skills: {Lore: 4, Heal: 3, Primal: 3}
    weapons: [Staff]
    secrets: {Spark: 1, Grasping Roots: 1, Mending Touch: 1}
    stand_in: all
    summary: Tangles the strongest, and picks off the rest.
  Ogre:
    hit_points: 90
    stats: {Vigor: 10, Agility: 3, Smarts: 3, Charm: 3}
    skills: {Close Combat: 3, Athletics: 4}
    weapons: [Greatclub]
    defense_bonus: 3
    stand_in: all
    summary: Easy to hit, and it hardly notices.
  Bandit Captain:
    hit_points: 70
    stats: {Vigor: 7, Agility: 8, Smarts: 6, Charm: 7}
    skills: {Close Combat: 5, Ranged Combat: 3}
    weapons: [Shortsword, Black Powder Pistol]
    armor: Studded Leather
    shield: Buckler
    edges: [Double Strike]
    gear: {Bravehold Brew: 2}
    stand_in: all
    summary: Leads from the front.
  Clockwork Tyrant:
    hit_points: 220
    stats: {Vigor: 12, Agility: 5, Smarts: 8, Charm: 3}
    skills: {Close Combat: 5}
    weapons: [{name: Piston Fist, damage: 2d6, qualities: [Light, Stun, Bash]}]
    defense_bonus: 5
    edges: [Double Strike]
    specials: [Scalding Steam]
    stand_in: all
    summary: A boss, for a party of four. It punishes those who crowd round it.
  Watch Sergeant:
    hit_points: 50
    stats: {Vigor: 7, Agility: 5, Smarts: 6, Charm: 7}
    skills: {Close Combat: 4, Athletics: 2}
    weapons: [Longsword]
    armor: Chainmail
    specials: [Close Ranks]
    stand_in: all
    summary: Makes a patrol much harder to break.
  Tunnel Spider:
    hit_points: 24
    stats: {Vigor: 5, Agility: 8, Smarts: 2, Charm: 2}
    skills: {Close Combat: 3, Sneak: 4}
    weapons: [{name: Fangs, damage: d4, qualities: [Finesse, Pierce], on_hit: Venomous Bite}]
    specials: [Spit Web]
    stand_in: all
    summary: Pins its prey from a distance, and lets the venom work.
  Marsh Troll:
    hit_points: 70
    stats: {Vigor: 9, Agility: 4, Smarts: 3, Charm: 2}
    skills: {Close Combat: 3, Athletics: 3}
    weapons: [{name: Claws, damage: d6, qualities: [Light, Slash]}]
    edges: [Double Strike]
    defense_bonus: 3
    effects: [Knitting Flesh]
    stand_in: all
    summary: Outlasts a party that spreads its blows.
  Cinder Drake:
    hit_points: 110
    stats: {Vigor: 9, Agility: 6, Smarts: 4, Charm: 5}
    skills: {Close Combat: 4}
    weapons: [{name: Jaws, damage: 2d6, qualities: [Pierce]}]
    speed: 40
    defense_bonus: 4
    fireproof: yes
    specials: [Cinder Breath]
    stand_in: all
    summary: Do not stand in a bunch.

stand-ins in enemies:
  invented: yes
  plausible: {hit_points: ±25%, stats: ±1, skills: ±1, weapons: {damage: ±1}, speed: ±10, defense_bonus: ±1}
  fixed: [armor, shield, edges, secrets, gear, fireproof, effects, specials]
  words: {hit_points: Hit Points, stats: Stats, skills: Skills}
