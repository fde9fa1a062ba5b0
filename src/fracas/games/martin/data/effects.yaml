# The book has no effects or specials. All of these are ours.

effects:
  Blessed: {attack: +1, rounds: 3, stand_in: all}
  Poisoned: {attack: -1, each_round: {damage: d4}, rounds: 3, stand_in: all}
  Burning: {each_round: {damage: d6}, fire: yes, rounds: 2, stand_in: all}
  Frightened: {attack: -2, tests: -2, rounds: 2, stand_in: all}
  Entangled: {attack: -2, defense: -2, speed: -4, rounds: 2, stand_in: all}
  Rallied: {attack: +2, damage: 1, rounds: 3, stand_in: all}
  Heartened: {resistance: 1, immune: [Frightened], hours: 1, stand_in: all}
  Proof Against Poison: {immune: [Poisoned], hours: 1, stand_in: all}

stand-ins in effects:
  invented: yes
  plausible:
    {attack: ±1, defense: ±1, damage: ±1, resistance: ±1, speed: ±2, tests: ±1, each_round: ±1, rounds: ±1}
  fixed: [fire, immune, hours]

specials:
  War Cry: {targets: allies, range: 8, effect: Rallied, uses: 1, cost: quarter, stand_in: all}
  Dress Wound: {healing: 2d6+3, stand_in: all}
  Venomous Bite: {effect: Poisoned, save: {test: Endurance, against: 14}, stand_in: all}
  Cast Net: {range: 8, effect: Entangled, save: {test: Acrobatics, against: 14}, uses: 1, cost: free, stand_in: all}
  Fire Pot:
    {range: 8, radius: 1, damage: 2d6, fire: yes, effect: Burning,
     save: {test: Acrobatics, against: 13, halves: yes}, uses: 2, stand_in: all}
  Dread Curse:
    {targets: foes, range: 8, effect: Frightened, save: {test: Intellect, against: 12}, recharge: 3,
     stand_in: all}

stand-ins in specials:
  invented: yes
  plausible:
    {damage: ±25%, healing: ±25%, range: ±25%, radius: ±1, save: {against: ±2}, uses: [1, 2, 3], recharge: ±1}
  fixed: [targets, effect, fire, cost]
  words: {against: number to save against, to_hit: bonus to hit}
