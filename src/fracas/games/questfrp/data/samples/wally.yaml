game: questfrp
name: Wally
race: Dwarf
notes: The handbook gives his Agility, Intellect, Assessment and armor. The rest is ours.
statistics: {Strength: 17, Dexterity: 13, Agility: 12, Constitution: 18, Intellect: 8, Magic Talent: 4, Faith: 10, Will: 14}
skills:
  Handheld Weapon CR (Battle Axe): 6
  Handheld Weapon DR (Battle Axe): 4
  Handheld Weapon PR (Battle Axe): 3
  Handheld Weapon Blows (Battle Axe): 3
  Initiative: 2
weapons: [Battle Axe, Battle Axe, Mace]
armor: [Iron Chain Hauberk, Iron Battle Helm]
