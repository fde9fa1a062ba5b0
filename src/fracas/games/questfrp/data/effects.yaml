# The handbook has no effects or specials. All of these are ours. Distances are in metres.

effects:
  Blessed: {attack: +1, rounds: 3, stand_in: all}
  Poisoned: {attack: -1, each_round: {damage: d6}, rounds: 3, stand_in: all}
  Burning: {each_round: {damage: d8}, fire: yes, rounds: 2, stand_in: all}
  Entangled: {attack: -3, defense: -3, speed: -8, rounds: 2, stand_in: all}
  Hasted: {defense: +1, speed: +6, initiative: +5, rounds: 5, stand_in: all}
  Enraged: {attack: +2, defense: -1, damage: +4, rounds: 4, stand_in: all}
  Warded: {resistance: 4, tests: +2, rounds: 5, stand_in: all}
  Regeneration: {each_round: {healing: 10}, immune: [Poisoned], stand_in: all}
  Fireproof: {immune: [fire, Burning], stand_in: all}
  Antivenom: {immune: [Poisoned], hours: 1, stand_in: all}

stand-ins in effects:
  invented: yes
  plausible:
    {attack: ±1, defense: ±1, damage: ±2, resistance: ±2, speed: ±2, initiative: ±2, tests: ±1,
     each_round: ±25%, rounds: ±1}
  fixed: [fire, immune, hours]

specials:
  Fire Breath:
    {cone: 8, damage: 4d10+4, fire: yes, save: {test: Agility, against: 14, halves: yes}, recharge: 3,
     stand_in: all}
  War Cry: {targets: allies, range: 15, effect: Blessed, uses: 1, cost: free, stand_in: all}
  Web: {range: 12, to_hit: 6, effect: Entangled, recharge: 3, stand_in: all}
  Rage: {targets: self, effect: Enraged, uses: 1, stand_in: all}
  Healing Touch: {healing: 3d6+6, uses: 3, per: day, stand_in: all}
  Healing Draught: {healing: 2d6+8, cost: 10, stand_in: all}

stand-ins in specials:
  invented: yes
  plausible:
    {damage: ±25%, healing: ±25%, range: ±25%, cone: ±25%, to_hit: ±2, save: {against: ±2},
     uses: [1, 2, 3], recharge: ±1}
  fixed: [targets, effect, fire, cost, per]
  words: {against: number to save against, to_hit: bonus to hit}
