# Our suggestions for new players. None of this is the author's. There is no healer, since the
# chapter teaches no healing.
# A plan is an `Archetype` of character/generator.py. Its numbers are weights: each point of the
# Statistics goes to one of them by those odds, and the skills' ranks keep to those proportions.

starting points:
  Shield-bearer:
    icon: round-shield
    summary: Walk through arrows behind a shield and mail, and parry what comes close.
    essentials: {a shield: Kite Shield, training to parry: Handheld Weapon PR}
    plan:
      blades: [Longsword]
      armor: [[Iron Chain Hauberk, Iron Battle Helm]]
      shield: Kite Shield
      statistics: {Strength: 90, Dexterity: 90, Constitution: 60, Agility: 40, Intellect: 8}
      skills: {Handheld Weapon PR: 6, Handheld Weapon CR: 6, Handheld Weapon DR: 6, Handheld Weapon Blows: 4}
  Heavy hitter:
    icon: barbarian
    summary: Close in with a battle axe, and strike often enough to end it quickly.
    essentials: {an axe: Battle Axe, training with it: Handheld Weapon CR}
    plan:
      blades: [Battle Axe]
      armor: [[Iron Chain Hauberk, Iron Battle Helm]]
      statistics: {Strength: 900, Dexterity: 90, Constitution: 90, Agility: 30, Intellect: 8}
      skills: {Handheld Weapon CR: 8, Handheld Weapon Blows: 8, Handheld Weapon DR: 4, Handheld Weapon PR: 1}
  Duelist:
    icon: fencer
    summary: Be ready first, be hard to hit, and thrust through mail with a rapier.
    essentials: {a rapier: Rapier, training with it: Handheld Weapon CR}
    plan:
      blades: [Rapier]
      armor: [[Iron Chain Hauberk, Iron Battle Helm]]
      statistics: {Dexterity: 900, Agility: 90, Strength: 60, Intellect: 30, Constitution: 30}
      skills:
        {Handheld Weapon CR: 8, Handheld Weapon DR: 8, Handheld Weapon Blows: 4, Handheld Weapon PR: 2, Initiative: 8}
  Archer:
    icon: bowman
    summary: Shoot from far away while foes run at you, and draw a sword if they arrive.
    essentials: {a bow: [Long Bow, Short Bow], training with it: Bow Weapon CR}
    plan:
      blades: [Longsword]
      missiles: [Long Bow]
      missile_weight: 7
      armor: [[Iron Chain Hauberk, Iron Battle Helm]]
      statistics: {Dexterity: 900, Strength: 90, Constitution: 90, Will: 30, Agility: 30, Intellect: 8}
      skills:
        {Bow Weapon CR: 7, Bow Weapon Blows: 5, Handheld Weapon CR: 6, Handheld Weapon DR: 4, Handheld Weapon Blows: 3}
  Mage:
    icon: wizard-face
    summary: Hurl bolts of stone that need no free hand, with a sword for close work.
    essentials: {a spell: [Stone Bolt, Light Spear], training with it: Mage CR}
    plan:
      blades: [Longsword]
      missiles: [Stone Bolt]
      missile_weight: 7
      armor: [[Iron Chain Hauberk, Iron Battle Helm]]
      statistics: {Magic Talent: 900, Dexterity: 900, Constitution: 90, Strength: 90}
      skills: {Mage CR: 7, Handheld Weapon CR: 6, Handheld Weapon DR: 4, Handheld Weapon Blows: 3}
