# Every cell is as the book prints it, unless its row lists it under `derived` (worked out from
# other passages) or `stand_in` (our own figure, because the copy that we hold has lost it).
#
# That copy lost runs of figures. The weapons with a stand-in for both accuracy and speed are
# known to have had an accuracy other than 0 and a positive speed; the bows and the sling
# probably had ranges of 10 or more.
#
# The `plausible` ranges of the stand-ins, here and in the other files, are our guesses too.

weapons:
  Axe:
    {accuracy: -3, speed: -2, damage: d12, parry: 0, paws: 1 or 2, group: Power,
     stand_in: [damage, parry], derived: [paws], page: 11}
  Bastard Sword:
    {accuracy: +1, speed: -1, damage: d8, parry: +1, paws: 1 or 2, group: Heavy Swords,
     stand_in: [damage, parry], derived: [paws], page: 11}
  Bolas:
    {accuracy: 0, speed: 0, damage: d6, parry: none, range: 4, paws: 1, group: Missile, thrown: true,
     page: 11}
  Broadsword:
    {accuracy: +2, speed: -2, damage: d10, parry: 0, paws: 2, group: Heavy Swords,
     stand_in: [damage, parry, paws], plausible: {paws: [1, 2]}, page: 11}
  Claymore:
    {accuracy: -1, speed: -3, damage: d12, parry: +2, paws: 2, group: Heavy Swords,
     stand_in: [damage, parry], derived: [paws], page: 11}
  Club:
    {accuracy: 0, speed: 0, damage: d8, parry: 0, paws: 1 or 2, group: Power,
     stand_in: [damage, parry], derived: [paws], page: 11}
  Cutlass:
    {accuracy: 0, speed: +2, damage: d8, parry: 0, paws: 1 or 2, group: Heavy Swords,
     stand_in: [damage, parry], derived: [paws], page: 11}
  Dagger (Melee):
    {accuracy: +1, speed: +4, damage: d4, parry: 0, paws: 1, group: Light Swords, small: true,
     stand_in: [accuracy, speed, parry],
     plausible: {speed: [+2, +3, +4, +5]}, derived: [damage, paws], page: 11}
  Dagger (Ranged):
    {accuracy: +1, speed: +3, damage: d4, parry: none, range: 4, paws: 1, group: Missile, thrown: true,
     stand_in: [accuracy, speed], plausible: {speed: [+2, +3, +4]}, page: 11}
  Dirk:
    {accuracy: +1, speed: +3, damage: d4, parry: +1, paws: 1, group: Light Swords, small: true,
     stand_in: [accuracy, speed, damage, parry, paws], plausible: {speed: [+2, +3, +4]}, page: 11}
  Flail:
    {accuracy: -1, speed: -1, damage: d10, parry: +1, paws: 1 or 2, group: Power,
     stand_in: [damage, parry], derived: [paws], page: 11}
  Halberd:
    {accuracy: +1, speed: -1, damage: d10, parry: 0, paws: 2, group: Polearms,
     stand_in: [damage, parry, paws], page: 11}
  Javelin (Melee):
    {accuracy: +1, speed: +2, damage: d6, parry: 0, paws: 1, group: Polearms,
     stand_in: [accuracy, speed, parry], derived: [damage, paws], page: 11}
  Javelin (Ranged):
    {accuracy: +1, speed: +1, damage: d6, parry: none, range: 4, paws: 1, group: Missile, thrown: true,
     stand_in: [accuracy, speed], page: 11}
  Lance:
    {accuracy: -1, speed: +1, damage: d10, parry: 0, paws: 1, group: Polearms,
     stand_in: [accuracy, speed, damage, parry, paws], plausible: {paws: [1, 2]}, page: 11}
  Longbow:
    {accuracy: +1, speed: +1, damage: d8, parry: none, range: 16, paws: 2, group: Missile,
     stand_in: [accuracy, speed, damage, parry, range, paws], plausible: {parry: fixed}, page: 11}
  Long Rapier:
    {accuracy: +2, speed: +1, damage: d6, parry: +1, paws: 1, group: Light Swords,
     stand_in: [accuracy, speed, damage, parry, paws], page: 11}
  Mace:
    {accuracy: +1, speed: -2, damage: d8, parry: +1, paws: 1 or 2, group: Power,
     stand_in: [damage, parry], derived: [paws], page: 11}
  Pike:
    {accuracy: +1, speed: -1, damage: d8, parry: +2, paws: 2, group: Polearms,
     stand_in: [damage, parry, paws], page: 11}
  Sabre:
    {accuracy: +1, speed: +1, damage: d8, parry: 0, paws: 1 or 2, group: Light Swords, aliases: [Saber],
     stand_in: [accuracy, speed, damage, parry], derived: [paws], page: 11}
  Scimitar:
    {accuracy: +1, speed: +1, damage: d6, parry: +2, paws: 1 or 2, group: Heavy Swords,
     stand_in: [accuracy, speed, damage, parry], derived: [paws], page: 11}
  Shortbow:
    {accuracy: +1, speed: +2, damage: d6, parry: none, range: 12, paws: 2, group: Missile,
     stand_in: [accuracy, speed, damage, parry, range, paws], plausible: {parry: fixed}, page: 11}
  Sling (Melee):
    {accuracy: -2, speed: 0, damage: d6, parry: 0, paws: 1, group: Power,
     stand_in: [damage, parry], derived: [paws], page: 11}
  Sling (Ranged):
    {accuracy: +1, speed: n/a, damage: d6, parry: none, range: 10, paws: 1, group: Missile,
     stand_in: [damage, parry, range],
     plausible: {parry: fixed, range: [10, 12, 16]}, derived: [paws], page: 11}
  Small Rapier:
    {accuracy: +1, speed: +2, damage: d6, parry: +1, paws: 1, group: Light Swords,
     stand_in: [accuracy, speed, damage, parry], derived: [paws], page: 11}
  Spear:
    {accuracy: +1, speed: +1, damage: d8, parry: +1, paws: 2, group: Polearms,
     stand_in: [accuracy, speed, parry, paws], plausible: {paws: [1, 2]}, derived: [damage], page: 11}
  Stave:
    {accuracy: 0, speed: +1, damage: d6, parry: +3, paws: 2, group: Power, aliases: [Staff],
     stand_in: [damage, parry, paws], page: 11}
  Trident:
    {accuracy: 0, speed: +1, damage: d8, parry: +1, paws: 1, group: Polearms,
     stand_in: [damage, parry, paws], plausible: {paws: [1, 2]}, page: 12}
  Unarmed:
    {accuracy: 0, speed: +5, damage: d4, parry: none, paws: 1, group: none, small: true,
     stand_in: [parry, paws], plausible: {parry: [none, 0]}, derived: [damage, group], page: 12}

stand-ins in weapons:
  plausible: {accuracy: [-1, +1, +2], speed: [+1, +2, +3], damage: ±1, parry: ±1, range: ±25%}
  fixed: [paws]

# A negative cost is a refund.
upgrades:
  Speed +1: {cost: 1, speed: 1, page: 12}
  Speed -1: {cost: -1, speed: -1, page: 12}
  Accuracy +1: {cost: 2, accuracy: 1, page: 12}
  Accuracy -1: {cost: -2, accuracy: -1, page: 12}
  Damage Plus: {cost: 3, die_steps: 1, aliases: [Damage +1], page: 12}
  Damage Minus: {cost: -3, die_steps: -1, aliases: [Damage -1], page: 12}
  Disarm: {cost: 2, disarm: 1, page: 12, summary: Added to both rolls of a Disarm.}
  Hooked: {cost: 2, trip: 1, page: 12, summary: Added to both rolls of a Trip.}
  Destructive: {cost: 2, destroy: 1, page: 12, summary: Added to a Destroy roll and to its damage.}
  Frail: {cost: -2, hit_points: -5, page: 12, summary: The weapon breaks sooner.}
  Distance: {cost: 1, range: 2, page: 12, summary: Only for a ranged weapon.}

armor:
  Leather Jacket: {resistance: 1, expertise_penalty: 0, reaction_penalty: 1, stand_in: all, page: 12}
  Chain Shirt: {resistance: 3, expertise_penalty: 1, reaction_penalty: 1, stand_in: all, page: 12}
  Chainmail: {resistance: 4, expertise_penalty: 1, reaction_penalty: 3, stand_in: all, page: 12}
  Breastplate: {resistance: 5, expertise_penalty: 2, reaction_penalty: 3, stand_in: all, page: 12}
  Fullplate: {resistance: 7, expertise_penalty: 3, reaction_penalty: 4, stand_in: all, page: 12}

stand-ins in armor:
  plausible: {resistance: ±1, expertise_penalty: ±1, reaction_penalty: ±1}

# Shields are free, so a heavier one trades Reaction for Defense; else nobody would take a light one.
# The Reaction bonus counts only against a joint attack.
shields:
  Light Shield: {defense: 1, reaction: 3, aliases: [Light], stand_in: all, page: 13}
  Medium Shield: {defense: 2, reaction: 2, aliases: [Medium], stand_in: all, page: 13}
  Heavy Shield: {defense: 3, reaction: 1, aliases: [Heavy], stand_in: all, page: 13}

stand-ins in shields:
  plausible: {defense: ±1, reaction: ±1}

# The book has no such items. These are ours.
gear:
  Healing Herbs: {specials: [Dress Wound], used_up: yes, stand_in: all, summary: Dock leaves and sanicle in a bandage.}
  Antidote: {effects: [Proof Against Poison], used_up: yes, stand_in: all, summary: A bitter draught.}
  October Ale: {effects: [Heartened], used_up: yes, stand_in: all, summary: A beaker from the abbey cellars.}

stand-ins in gear:
  fixed: [specials, effects, used_up]
