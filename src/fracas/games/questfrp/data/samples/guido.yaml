game: questfrp
name: Guido
race: Human
notes: The handbook gives his Agility, Intellect, armor and acrobatics, and all his ratings but PR. The rest is ours.
statistics: {Strength: 13, Dexterity: 15, Agility: 16, Constitution: 12, Intellect: 16, Magic Talent: 6, Faith: 6, Will: 12}
skills:
  Bow Weapon CR (Long Bow): 6
  Bow Weapon Blows (Long Bow): 3
  Handheld Weapon CR (Rapier): 5
  Handheld Weapon DR (Rapier): 5
  Handheld Weapon PR (Rapier): 3
  Handheld Weapon Blows (Rapier): 3
acrobatics: {rank: III, skill: 86}
weapons: [Long Bow, Rapier, Rapier]
armor: [Norman Helm, Reinforced Buskins, Leather Cuirass, Splinted Bracer (Shield Arm), Arm Plate (Weapon Arm)]
xp: 6000
