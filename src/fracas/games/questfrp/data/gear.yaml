# Only what the handbook's example shows is printed. `range` is short range in metres, `equip` is in
# subphases, and `reload` and `improvement` are in seconds. Our damage figures are set so that an
# average hit gets through mail, as the handbook's arrows do.

weapons:
  Fist: {damage: 1d4, innate: yes, equip: 0, stand_in: all, plausible: {equip: fixed}, aliases: [Fists, Unarmed]}
  Dagger: {damage: 2d4+4, thrown: 2d4+4, range: 5, thrusting: yes, equip: 10, stand_in: all}
  Rapier: {group: swords, damage: 2d8+5, thrusting: yes, equip: 10, stand_in: all}
  Longsword: {group: swords, damage: 2d12+8, equip: 10, stand_in: all}
  Mace: {group: clubs, damage: 3d6+8, equip: 10, stand_in: all}
  Battle Axe: {group: axes, damage: 3d8+8, equip: 10, stand_in: all}
  Spear:
    {group: spears, damage: 2d10+4, thrown: 2d10, range: 10, thrusting: yes, equip: 10,
     stand_in: [group, damage, range, thrusting, equip]}
  Long Bow:
    {kind: bow, group: bows, damage: 3d8, range: 85, thrusting: yes, hands: 2, equip: 30,
     stand_in: [group, range, equip], plausible: {range: [81, 85, 86]}}
  Short Bow:
    {kind: bow, group: bows, damage: 2d8+2, range: 50, thrusting: yes, hands: 2, equip: 30, stand_in: all}
  Light Crossbow:
    {kind: mechanical, group: crossbows, damage: 3d6+5, range: 60, thrusting: yes, hands: 2, equip: 30,
     reload: 15, improvement: 2, derived: [reload, improvement],
     stand_in: [group, damage, range, thrusting, equip]}
  Revolver:
    {kind: mechanical, damage: 2d8+5, range: 15, thrusting: yes, equip: 10, reload: 20, improvement: 2,
     shots: 6, stand_in: all, summary: "The handbook names it, and gives no figures."}
  Stone Bolt:
    {kind: spell, damage: 3d6+8, range: 20, hands: 0, equip: 0, stand_in: [damage, range, hands, equip],
     plausible: {equip: fixed},
     summary: "A Missile Spell that the handbook names, with no figures."}
  Light Spear:
    {kind: spell, damage: 2d8+5, range: 25, thrusting: yes, hands: 0, equip: 0,
     stand_in: [damage, range, thrusting, hands, equip], plausible: {equip: fixed},
     summary: "A Missile Spell that the handbook names, with no figures."}

stand-ins in weapons:
  plausible:
    {damage: ±25%, thrown: ±25%, range: ±25%, equip: ±50%, reload: ±25%, improvement: ±1, shots: ±1}
  fixed: [kind, group, thrusting, hands, innate]
  words: {thrown: damage when thrown, equip: Equip Time}

armor:
  Iron Chain Hauberk:
    {absorption: 12, covers: [torso, arms, legs], chain: yes, dr: -0.3, stand_in: [covers, dr],
     plausible: {dr: [-0.35, -0.3, -0.2]}}
  Iron Battle Helm: {absorption: 12, covers: [head], dr: -0.1, stand_in: [dr], plausible: {dr: [-0.1, -0.05]}}
  Norman Helm: {absorption: 10, covers: [head], dr: -0.05, stand_in: [dr]}
  Leather Cuirass: {absorption: 4, covers: [torso], dr: -0.05, stand_in: [dr]}
  Reinforced Buskins: {absorption: 6, covers: [legs], dr: -0.05, stand_in: [dr]}
  Splinted Bracer:
    {absorption: 8, covers: [shield arm, weapon arm], one_of_them: yes, dr: -0.05, stand_in: [dr]}
  Arm Plate:
    {absorption: 14, covers: [weapon arm, shield arm], one_of_them: yes, dr: -0.05, stand_in: [dr]}

# In the example, hauberk and helm together leave DR as it is.
stand-ins in armor:
  plausible: {dr: ±100%}
  fixed: [covers]
  words: {dr: DR}

shields:
  Kite Shield:
    {absorption: 12, equip: 120, locations: 3, derived: [locations],
     summary: "Guards the shield arm, and against missiles {locations} more locations that its bearer declares."}

gear:
  Healing Potion: {specials: [Healing Draught], used_up: yes, stand_in: all}
  Antidote: {effects: [Antivenom], used_up: yes, stand_in: all}
  Haste Potion: {effects: [Hasted], used_up: yes, stand_in: all}

stand-ins in gear:
  fixed: [specials, effects, used_up]
