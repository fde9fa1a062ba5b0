# A hero for The Sword of Martin. Fill this in, and run `fracas check` on it as you go: it lists
# what is overspent and what is left. `fracas rules martin TERM` explains any name below.
format: 1
game: martin
name: My hero

# Badger, Hare, Hedgehog, Mole, Mouse, Otter, Shrew or Squirrel.
species: Otter
# A mouse names its second ability here, and a hedgehog its Life skill.
species_choice:

# Each area takes a different letter.    A   B   C   D   E   F
priorities:
  Abilities: A  # points:                28  24  21  18  14  11
  Expertise: B  # ranks:                 15  12   9   6   3   0
  Talents: C    # ranks:                  6   5   4   3   2   1
  Health: D     # Hit Points: see `fracas rules martin health`
  Skills: E     # ranks:                 45  40  35  30  25  20
  Equipment: F  # points for upgrades:   10   8   6   4   2   0

# Points bought, from 0 to 5. The species' bonuses are added for you.
abilities:
  Stamina: 0
  Intellect: 0
  Grace: 0
  Coordination: 0
  Perception: 0
  Power: 0
  Ease: 0

# Ranks from 0 to 5, in any of: Boating, Forage, Geography, Heal Wound, Lore, Myths, Acrobatics,
# Athletics, Endurance, Notice, Stealth, Brewing, Building, Cooking, Gardening, Masonry, Smithing,
# Discern Lies, Convince, Frighten, Act, Imitate, Play, Sing, Write.
skills:
  Athletics: 0
  Notice: 0

# Ranks from 0 to 5.
expertise:
  Missile: 0
  Polearms: 0
  Power: 0
  Light Swords: 0
  Heavy Swords: 0
  Parry: 0

# Tiers from 1 to 3, at a rank each: see `fracas rules martin talents`.
talents:
  # Mighty Blow: 1
  # Expertise Focus (Spear): 2
  # Finesse (Light Swords, Missile): 2

# Weapons are free, and the first is in paw when a fight starts: see `fracas rules martin weapons`.
weapons:
  - name: Spear
    # upgrades: {Accuracy: +1, Speed: -1, Hooked: 1}
    # grip: 1  # for a weapon that takes one paw or two
  - Sling

# off_paw: Dirk
# armor: Leather Jacket  # or Chain Shirt, Chainmail, Breastplate, Fullplate
# shield: Light Shield  # or Medium Shield, Heavy Shield

# How many times the GM has let this hero advance.
advances: 0
notes:
