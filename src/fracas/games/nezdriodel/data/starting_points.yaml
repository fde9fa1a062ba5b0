# Our suggestions for new players. The game has no classes, and none of this is the author's.
# A plan is an `Archetype` of character/generator.py. Its lists give the most wanted first, and
# whatever is not legal or affordable is passed over. The numbers in `stats` are weights.

starting points:
  Shield-bearer:
    icon: round-shield
    summary: Stand in front, in plate, where few blows can get through.
    essentials: {a shield: [Heavy Shield, Buckler], a weapon: [Longsword, Spear, Staff]}
    plan:
      stat: Vigor
      stats: {Vigor: 9000, Agility: 90}
      skills: [Close Combat, Athletics]
      edges: [Heavy Armor, Third Wind, Heavy Weapon, Double Strike, Artisan (Blacksmithing)]
      weapons: [Longsword, Spear, Staff]
      shields: [Heavy Shield, Buckler]
      armor: [Full Plate, Half Plate, Chainmail, Scale, Studded Leather, Leather, Padded Cloth]
  Heavy hitter:
    icon: barbarian
    summary: Charge in with a huge weapon in both hands, and hit very hard.
    essentials: {a heavy weapon: [Greatsword, Greatclub]}
    plan:
      stat: Vigor
      stats: {Vigor: 9000, Agility: 90}
      skills: [Close Combat, Athletics]
      edges: [Heavy Weapon, Heavy Armor, Third Wind, Double Strike, Artisan (Cooking)]
      weapons: [Greatsword, Greatclub, Spear, Staff]
      armor: [Full Plate, Half Plate, Chainmail, Scale, Studded Leather, Leather, Padded Cloth]
  Archer:
    icon: bowman
    summary: Act early, stay back, and shoot foes down before they reach you.
    essentials: {a bow: [Longbow, Shortbow], training with it: Ranged Combat}
    plan:
      stat: Agility
      stats: {Agility: 9000, Vigor: 90}
      skills: [Ranged Combat, Close Combat, Sneak]
      edges: [Point Blank Shot, Third Wind, Double Strike, Artisan (Woodworking)]
      weapons: [Longbow, Shortbow, Sling]
      shields: [Buckler]
      armor: [Chainmail, Scale, Studded Leather, Leather, Padded Cloth]
  Rogue:
    icon: hooded-assassin
    summary: Sneak, pick locks, and stab twice a turn with a light blade.
    essentials: {a light blade: [Punch Dagger, Dagger], two attacks: Double Strike, tools for locks: Thief Tools}
    plan:
      stat: Agility
      stats: {Agility: 9000, Vigor: 90}
      skills: [Close Combat, Sneak, Thievery]
      edges: [Double Strike, Third Wind, Point Blank Shot, Artisan (Alchemy)]
      weapons: [Punch Dagger, Dagger]
      shields: [Buckler]
      armor: [Studded Leather, Leather, Padded Cloth]
      gear: [Thief Tools]
  Gunner:
    icon: blunderbuss
    summary: Fire a pistol that hits hard, must be reloaded, and sometimes blows up.
    essentials: {a gun: Black Powder Pistol, tools to repair it: Repair Tools}
    plan:
      stat: Agility
      stats: {Agility: 9000, Vigor: 90}
      skills: [Ranged Combat, Tinker, Close Combat]
      edges: [Tech Training, Point Blank Shot, Third Wind, Double Strike, Artisan (Blacksmithing)]
      weapons: [Black Powder Pistol, Shortbow, Sling]
      shields: [Buckler]
      armor: [Chainmail, Scale, Studded Leather, Leather, Padded Cloth]
      gear: [Repair Tools]
  Healer:
    icon: healing
    summary: Heal wounds with a touch, revive the fallen, and hold the line with mace and shield.
    essentials: {a healing Secret: Mending Touch, the Skill to revive: Heal}
    plan:
      stat: Vigor
      stats: {Vigor: 9000, Smarts: 9000}
      skills: [Heal, Close Combat, Lore]
      edges: [Mystical Blood, Third Wind, Artisan (Alchemy), Artisan (Cooking), Point Blank Shot]
      secrets: [Mending Touch, Mending Touch, Warding Charm]
      weapons: [Mace, Staff]
      shields: [Heavy Shield, Buckler]
      armor: [Chainmail, Scale, Studded Leather, Leather, Padded Cloth]
