# Our suggestions for new players. The book has no classes, and none of this is the author's.
# A plan is an `Archetype` of character/generator.py. Its numbers are weights: each point goes to
# one of the names, by those odds, so a much larger weight is filled first.

starting points:
  Archer:
    icon: bowman
    summary: Stay back, and shoot foes down before they reach you.
    essentials: {a bow: [Longbow, Shortbow], training with it: Missile}
    plan:
      species: [Squirrel, Hare]
      priorities: [Abilities, Talents, Equipment, Expertise, Health, Skills]
      weapons: [Longbow]
      also_suits: [Shortbow]
      spare: Small Rapier
      armor: [Leather Jacket]
      abilities: {Coordination: 9000, Power: 90, Grace: 60, Perception: 20, Stamina: 20}
      skills: {Notice: 200, Stealth: 100, Forage: 60, Acrobatics: 60, Athletics: 40}
      talents: {Expertise Focus: 9000, Flurry: 300, Marksman: 10}
  Shield-bearer:
    icon: round-shield
    summary: Stand in front, in mail, and parry the few blows that get past your shield.
    essentials: {a shield: [Heavy Shield, Medium Shield, Light Shield], training to parry: Parry}
    plan:
      species: [Otter, Shrew]
      priorities: [Abilities, Expertise, Talents, Health, Equipment, Skills]
      weapons: [Scimitar]
      also_suits: [Axe, Bastard Sword, Club, Cutlass, Flail, Lance, Long Rapier, Mace, Sabre, Small Rapier, Trident]
      spare: Javelin
      armor: [Chain Shirt]
      shields: [Heavy Shield]
      parry: 200
      abilities: {Coordination: 9000, Grace: 900, Stamina: 90, Power: 90, Perception: 10}
      skills: {Endurance: 200, Athletics: 100, Notice: 60, Smithing: 40, Convince: 40}
      talents: {Defender: 9000, Expertise Focus: 300, Robust: 10}
  Heavy hitter:
    icon: barbarian
    summary: Wade in with a huge sword in both paws. You swing slowly, and hit very hard.
    essentials: {a two-pawed sword: [Claymore, Broadsword]}
    plan:
      species: [Badger]
      priorities: [Abilities, Talents, Expertise, Health, Equipment, Skills]
      weapons: [Broadsword]
      also_suits: [Axe, Bastard Sword, Claymore, Club, Flail, Halberd, Mace, Pike, Spear, Stave]
      spare: Dirk
      armor: [Chain Shirt]
      abilities: {Power: 9000, Coordination: 9000, Stamina: 90, Grace: 90, Perception: 10}
      skills: {Athletics: 200, Frighten: 100, Endurance: 100, Notice: 40, Smithing: 40}
      talents: {Two Handed Fighting: 9000, Expertise Focus: 300, Mighty Blow: 10}
  Duelist:
    icon: fencer
    summary: Dart in with one light blade, strike several times, and be hard to hit.
    essentials: {a light sword: [Sabre, Small Rapier, Long Rapier], the talent: Duelist}
    plan:
      species: [Hare, Squirrel]
      priorities: [Abilities, Talents, Expertise, Equipment, Health, Skills]
      weapons: [Sabre]
      also_suits: [Cutlass, Long Rapier, Scimitar, Small Rapier]
      grip: 1
      spare: Sling
      armor: [Leather Jacket]
      abilities: {Coordination: 9000, Grace: 9000, Power: 90, Stamina: 30, Ease: 20}
      skills: {Acrobatics: 200, Convince: 100, Notice: 60, Athletics: 60, Sing: 40}
      talents: {Duelist: 9000, Expertise Focus: 300, Flurry: 10}
  Scout:
    icon: hood
    summary: Sneak ahead, spot trouble first, and fight with a sling.
    essentials: {a sling: Sling, stealth: Stealth}
    plan:
      species: [Shrew, Squirrel, Otter]
      priorities: [Abilities, Talents, Skills, Expertise, Health, Equipment]
      weapons: [Sling]
      spare: Small Rapier
      armor: [Leather Jacket]
      abilities: {Coordination: 9000, Grace: 9000, Perception: 9000, Power: 90, Stamina: 30}
      skills: {Stealth: 9000, Notice: 9000, Forage: 90, Geography: 90, Acrobatics: 90, Athletics: 60, Boating: 60}
      talents: {Expertise Focus: 9000, Fast Throw: 300, Flexible Club: 10}
  Healer:
    icon: healing
    summary: Nurse your friends so that sleep heals twice as much, and hold foes off with a spear.
    essentials: {the skill to heal: Heal Wound}
    plan:
      species: [Mouse, Hedgehog]
      priorities: [Abilities, Talents, Expertise, Health, Skills, Equipment]
      weapons: [Spear]
      also_suits: [Halberd, Pike, Stave]
      spare: Sling
      armor: [Chain Shirt]
      gear: {Healing Herbs: 3}
      abilities: {Intellect: 9000, Coordination: 9000, Grace: 90, Power: 60, Stamina: 40, Perception: 20}
      skills: {Heal Wound: 9000, Forage: 90, Lore: 90, Gardening: 60, Discern Lies: 60, Notice: 60}
      talents: {Expertise Focus: 9000, Two Handed Fighting: 300, Robust: 10}
