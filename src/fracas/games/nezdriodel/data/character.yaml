# A hero for Nezdriodel. Fill this in, and run `fracas check` on it as you go: it lists what is
# overspent and what is left. `fracas rules nezdriodel TERM` explains any name below.
format: 1
game: nezdriodel
name: My hero

# Human, Elf, Dwarf, Gnome or Firbolg.
species: Human

# Final scores. Each starts at 3, and you share out 13 more. Only one may stay below 5.
stats:
  Vigor: 5
  Agility: 5
  Smarts: 5
  Charm: 5

# 20 points. Levels 1 to 5 cost 1, 2, 3, 5 and 7 in all, and only one Skill starts at 5.
# Close Combat, Ranged Combat, Athletics, Disguise, Heal, Lore, Primal, Sneak, Thievery, Tinker.
skills:
  Close Combat: 0
  Ranged Combat: 0

# Five of: Heavy Weapon, Heavy Armor, Tech Training, Point Blank Shot, Double Strike, Third Wind,
# Mystical Blood, Artisan (Cooking), Artisan (Alchemy) and so on.
edges:
  # - Third Wind

# Three, with Mystical Blood: see `fracas rules nezdriodel secrets`.
secrets:

# You have 1,000 gold for all that follows: see `fracas rules nezdriodel weapons`.
# The first weapon is in hand when a fight starts.
weapons:
  - Longsword
# off_hand: Dagger
# armor: Leather
# shield: Buckler  # or Heavy Shield
# mount: Horse

# Whatever else you own, with any arms that you are not trained to use.
gear:
  # Bravehold Brew: 2

# Beyond your own and the common tongue, one for each point of Smarts modifier.
languages:

# After some Adventures: all the XP that you have earned, and all that you are worth.
xp: 0
money: 1000
notes:
