# A block's figures are final totals. `other` serves for every ability and skill that it omits.
# The first three are the book's. The rest are ours.

enemies:
  Grunt:
    hit_points: 10
    defense: 14
    reaction: 2
    speed: 6
    attacks: [{name: Spear, to_hit: 5, damage: d8+2}]
    skills: {Acrobatics: 2, Athletics: 4, Endurance: 4, Notice: 1, Stealth: 1}
    power: 2
    other: 2
    derived: [power]
    stand_in: [attacks, other]
    plausible: {attacks: {to_hit: ±2}}
    page: 23
    summary: Falls quickly and seldom hits. The spear's damage is printed; its bonus to hit is ours.
  Warrior:
    hit_points: 25
    defense: 16
    reaction: 6
    speed: 6
    attacks: [{name: Spear, to_hit: 7, damage: d8+4}]
    skills: {Acrobatics: 3, Athletics: 6, Endurance: 5, Notice: 3, Stealth: 2}
    talents: {Mighty Blow: 1}
    power: 4
    other: 3
    derived: [power]
    stand_in: [attacks, other]
    plausible: {attacks: {to_hit: ±2}}
    page: 23
    summary: Dangerous in numbers. The spear's damage is printed; its bonus to hit is ours.
  Warlord:
    hit_points: 60
    defense: 20
    reaction: 10
    speed: 7
    attacks: [{name: Spear, to_hit: 11, damage: d8+6}]
    skills: {Acrobatics: 6, Athletics: 10, Endurance: 8, Notice: 12, Stealth: 6}
    talents: {Mighty Blow: 2, Incredible Speed: 2}
    power: 6
    other: 5
    derived: [power]
    stand_in: [attacks, other]
    plausible: {attacks: {to_hit: ±2}}
    page: 23
    summary: Too much for a pair of new heroes. The spear's damage is printed; its bonus to hit is ours.

  Rat Scavenger:
    hit_points: 6
    defense: 13
    reaction: 3
    speed: 6
    attacks: [{name: Dirk, to_hit: 5, damage: d4+1}]
    skills: {Acrobatics: 3, Athletics: 2, Endurance: 2, Notice: 3, Stealth: 5}
    power: 1
    other: 1
    stand_in: all
    summary: Rabble that is only a danger in a pack.

  Rat Slinger:
    hit_points: 8
    defense: 14
    reaction: 4
    speed: 6
    attacks: [{name: Sling (Ranged), to_hit: 6, damage: d6+1}, {name: Dirk, to_hit: 4, damage: d4+1}]
    skills: {Acrobatics: 4, Athletics: 3, Endurance: 3, Notice: 4, Stealth: 4}
    power: 1
    other: 2
    stand_in: all
    summary: Pelts a party from behind the spears.

  Marsh Toad:
    hit_points: 14
    defense: 12
    reaction: 1
    speed: 4
    resistance: 1
    attacks: [{name: Trident, to_hit: 6, damage: d8+3}]
    skills: {Acrobatics: 1, Athletics: 6, Endurance: 6, Notice: 2, Stealth: 5}
    power: 3
    other: 1
    specials: [Cast Net]
    stand_in: all
    summary: Slow and easy to hit, with a thick hide and a net.

  Rat Firebrand:
    hit_points: 12
    defense: 14
    reaction: 5
    speed: 6
    attacks: [{name: Club, to_hit: 5, damage: d8+1}]
    skills: {Acrobatics: 5, Athletics: 3, Endurance: 3, Notice: 3, Stealth: 4}
    power: 1
    other: 2
    specials: [Fire Pot]
    stand_in: all
    summary: Lobs pots of burning oil at a party that stands close together.

  Vixen Seer:
    hit_points: 18
    defense: 16
    reaction: 8
    speed: 7
    attacks: [{name: Stave, to_hit: 6, damage: d6+1}]
    skills: {Acrobatics: 6, Athletics: 3, Endurance: 4, Notice: 9, Stealth: 7, Heal Wound: 9, Convince: 8}
    power: 1
    other: 4
    specials: [Dread Curse]
    gear: {Healing Herbs: 2}
    stand_in: all
    summary: Unnerves a party with her curses, and dresses wounds.

  Searat Captain:
    hit_points: 32
    defense: 16
    reaction: 8
    speed: 6
    attacks: [{name: Cutlass, to_hit: 8, damage: d8+4}]
    skills: {Acrobatics: 6, Athletics: 7, Endurance: 6, Notice: 5, Stealth: 3, Frighten: 9}
    power: 4
    other: 3
    specials: [War Cry]
    stand_in: all
    summary: Makes a crew fight harder, so is best brought down first.

  Searat Corsair:
    hit_points: 16
    defense: 15
    reaction: 5
    speed: 6
    attacks: [{name: Cutlass, to_hit: 7, damage: d8+2}]
    skills: {Acrobatics: 6, Athletics: 5, Endurance: 4, Notice: 3, Stealth: 3}
    talents: {Flurry: 1}
    power: 2
    other: 3
    stand_in: all
    summary: Hacks away with quick attacks.

  Ferret Archer:
    hit_points: 15
    defense: 15
    reaction: 6
    speed: 7
    attacks: [{name: Shortbow, to_hit: 7, damage: d6+3}, {name: Dirk, to_hit: 5, damage: d4+3}]
    skills: {Acrobatics: 5, Athletics: 4, Endurance: 3, Notice: 7, Stealth: 6}
    talents: {Marksman: 2}
    power: 3
    other: 3
    stand_in: all
    summary: Takes aim from a distance, and is weak up close.

  Weasel Skirmisher:
    hit_points: 18
    defense: 16
    reaction: 7
    speed: 8
    attacks: [{name: Javelin, to_hit: 7, damage: d6+3, count: 3}]
    skills: {Acrobatics: 7, Athletics: 6, Endurance: 4, Notice: 5, Stealth: 6}
    talents: {Incredible Speed: 1}
    power: 3
    other: 3
    stand_in: all
    summary: Quick on its feet, with three javelins to thrust or throw.

  Stoat Shieldbearer:
    hit_points: 28
    defense: 18
    reaction: 3
    speed: 5
    resistance: 3
    attacks: [{name: Mace, to_hit: 7, damage: d8+3}]
    skills: {Acrobatics: 1, Athletics: 6, Endurance: 7, Notice: 3, Stealth: 0}
    power: 3
    other: 2
    stand_in: all
    summary: Holds a doorway in chain and behind a shield.

  Fox Duelist:
    hit_points: 30
    defense: 17
    reaction: 9
    speed: 7
    parry: 7
    attacks: [{name: Long Rapier, to_hit: 10, damage: d6+3}]
    skills: {Acrobatics: 8, Athletics: 5, Endurance: 4, Notice: 8, Stealth: 8, Convince: 9, Discern Lies: 8}
    talents: {Critical Hit: 1}
    power: 3
    other: 4
    stand_in: all
    summary: A captain who feints, and parries once a round.

  Monitor Lizard:
    hit_points: 45
    defense: 14
    reaction: 4
    speed: 5
    resistance: 3
    attacks: [{name: Jaws, to_hit: 9, damage: d10+6, speed: -2, natural: true}]
    skills: {Acrobatics: 1, Athletics: 10, Endurance: 10, Notice: 4, Stealth: 3}
    power: 7
    other: 2
    stand_in: all
    summary: A scaled brute that cannot be disarmed.

  Giant Adder:
    hit_points: 70
    defense: 17
    reaction: 9
    speed: 6
    resistance: 2
    attacks: [{name: Fangs, to_hit: 11, damage: 2d8+6, speed: n/a, natural: true, on_hit: Venomous Bite}]
    skills: {Acrobatics: 7, Athletics: 11, Endurance: 10, Notice: 10, Stealth: 12}
    talents: {Critical Hit: 2}
    power: 8
    other: 4
    stand_in: all
    summary: Strikes twice a round, hard and with venom. A match for a whole party.

  Wildcat Tyrant:
    hit_points: 90
    defense: 19
    reaction: 11
    speed: 8
    resistance: 2
    parry: 8
    attacks: [{name: Broadsword, to_hit: 12, damage: d10+7}, {name: Claws, to_hit: 11, damage: d6+7, speed: +3, natural: true}]
    skills: {Acrobatics: 9, Athletics: 12, Endurance: 10, Notice: 11, Stealth: 8, Frighten: 13}
    talents: {Mighty Blow: 2, Critical Hit: 1}
    power: 7
    other: 5
    stand_in: all
    summary: The end of a long campaign.

stand-ins in enemies:
  invented: yes
  plausible:
    {hit_points: ±25%, defense: ±1, reaction: ±2, speed: ±1, resistance: ±1, parry: ±2,
     attacks: {to_hit: ±2, damage: ±25%}, skills: ±2, power: ±1, other: ±2}
  fixed: [talents, specials, gear]
  words: {hit_points: Hit Points, to_hit: bonus to hit, other: other abilities and skills}
