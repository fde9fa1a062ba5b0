# A hero for QuestFRP. Fill this in, and run `fracas check` on it as you go: it lists what is
# overspent and what is left. `fracas rules questfrp` draws the skill trees.
format: 1
game: questfrp
name: My hero
race: Human

# 96 points, from 3 to 18 each. Or roll 3d6 for each, and add `rolled: true`.
statistics:
  Strength: 12
  Dexterity: 12
  Agility: 12
  Constitution: 12
  Intellect: 12
  Magic Talent: 12
  Faith: 12
  Will: 12
# assessment: 0  # lower is quicker; it follows from Intellect, and a quicker one costs XP

# Degrees of Mastery, bought with XP. A Discipline names its weapon, and a General skill does not.
skills:
  Handheld Weapon CR (Longsword): 1
  # Handheld Weapon DR (Longsword): 2
  # Handheld Weapon PR (Longsword): 2
  # Handheld Weapon Blows (Longsword): 2
  # Bow Weapon CR (Long Bow): 3
  # Initiative: 1
# acrobatics: {rank: 3, skill: 70}  # costs XP, as do other skills and spells
# other_skills: {Climbing: 60}  # rolled on d100

# The first is in hand when a fight starts. See `fracas rules questfrp weapons`.
weapons:
  - Longsword
  # - Stone Bolt  # a Missile Spell, for Mage CR
  # - {name: Dagger, telekinesis: yes}  # for Mage CR and Manipulation Blows
# One piece to a location. A piece for one arm can say which: Arm Plate (Weapon Arm).
armor:
  # - Iron Chain Hauberk
  # - Iron Battle Helm
# shield: Kite Shield
# shield_covers: [chest, abdomen, groin]

# gear: {Healing Potion: 2}  # see `fracas rules questfrp gear`
# effects: [Blessed]  # these two are the GM's to give
# specials: [War Cry]

# All the experience that you have had to spend, counting what you began with.
xp: 5000
notes:
