# The game has no list of effects or monsters' powers. Every one of these is ours.

effects:
  Blessed: {attack: +1, rounds: 3, stand_in: all}
  Poisoned: {attack: -1, each_round: {damage: d4}, rounds: 3, stand_in: all}
  Burning: {each_round: {damage: d6}, fire: yes, rounds: 2, stand_in: all}
  Frightened: {attack: -2, tests: -2, rounds: 2, stand_in: all}
  Hastened: {defense: +1, speed: +15, rounds: 3, stand_in: all}
  Slowed: {defense: -1, speed: -15, rounds: 2, stand_in: all}
  Stone Skin: {resistance: 2, minutes: 10, stand_in: all}
  Knitting Flesh: {each_round: {healing: 4}, stand_in: all}
  Closed Ranks: {attack: +1, defense: +2, rounds: 4, stand_in: all}

stand-ins in effects:
  invented: yes
  plausible:
    {attack: ±1, defense: ±1, resistance: ±1, speed: ±5, tests: ±1, each_round: ±1, rounds: ±1}
  fixed: [fire, minutes]

specials:
  Cinder Breath:
    {cone: 20, damage: 4d6, fire: yes, save: {test: Agility, against: 14, halves: yes}, recharge: 3,
     stand_in: all}
  Scalding Steam:
    {radius: 10, damage: 4d6, save: {test: Vigor, against: 15, halves: yes}, recharge: 4,
     stand_in: all}
  Venomous Bite: {effect: Poisoned, save: {test: Vigor, against: 14}, stand_in: all}
  Spit Web:
    {range: 30, to_hit: +7, effect: [Tangled, Slowed], rounds: 2, cost: Half, recharge: 4,
     stand_in: all}
  Close Ranks: {targets: allies, range: 30, effect: Closed Ranks, uses: 1, cost: Half, stand_in: all}

stand-ins in specials:
  invented: yes
  plausible:
    {damage: ±25%, range: ±10, cone: ±5, radius: ±5, to_hit: ±2, save: {against: ±2}, rounds: ±1,
     uses: [1, 2], recharge: ±1}
  fixed: [targets, effect, fire, cost]
  words: {against: number to save against, to_hit: bonus to hit}
