# Every cell is as the book prints it, unless its row lists it under `derived` (worked out from
# other passages) or `stand_in` (our own figure, because the copy that we hold has lost it).

priorities:
  Abilities: {A: 28, B: 24, C: 21, D: 18, E: 14, F: 11, page: 3, summary: Points to spread over the seven abilities.}
  Skills: {A: 45, B: 40, C: 35, D: 30, E: 25, F: 20, page: 6, summary: Ranks to spread over the skills.}
  Expertise: {A: 15, B: 12, C: 9, D: 6, E: 3, F: 0, page: 8, summary: Ranks for the weapon groups and Parry.}
  Talents: {A: 6, B: 5, C: 4, D: 3, E: 2, F: 1, page: 8, summary: "Ranks, of which each tier of a talent costs one."}
  Equipment: {A: 10, B: 8, C: 6, D: 4, E: 2, F: 0, page: 12, summary: Points for weapon upgrades.}

basics:
  Ranks:
    highest_rank: 5
    page: 3
    summary: No ability, skill or expertise can be bought past {highest_rank}. A species' bonus goes on top.
  Defense: {base_defense: 12, page: 4, summary: "The total that an attack must reach: {base_defense} + Grace."}
  Speed: {base_speed: 3, page: 4, summary: "Paces covered by a half action: {base_speed} + Grace."}
  Parry:
    parry_uses: 1
    page: 8
    summary: >-
      Parry expertise + Coordination + the weapon's parry. After a melee hit, a d10 roll with it
      that reaches the attack's total cancels the hit. Uses a round: {parry_uses}.
  Health Levels:
    first_penalty: 0
    second_penalty: -1
    third_penalty: -3
    fourth_penalty: -5
    page: 13
    summary: Hit Points come in four levels. Each lower level gives a bigger penalty on d10 rolls.
  Recovery:
    sleep_hours: 8
    per_stamina: 2
    healing_target: 10
    healing_multiplier: 2
    aliases: [Sleep, Rest]
    page: 13
    summary: >-
      {sleep_hours} hours of sleep restore {per_stamina} Hit Points for each point of Stamina, times
      {healing_multiplier} if somebody reaches {healing_target} with Heal Wound.
  Advancement:
    abilities: 1
    skills: 5
    expertise: 2
    talents: 1
    aliases: [Advance, Advances]
    page: 18
    summary: What each advance adds to a hero's budgets. Its Hit Points are in the health table.
  Enemies:
    enemy_unarmed: -2
    stand_in: [enemy_unarmed]
    page: 23
    summary: >-
      A flat block of totals, with no health levels. Warriors have one to three talents, and warlords
      hardly more. Unarmed, an enemy attacks at {enemy_unarmed} on its first listed attack.

stand-ins in basics:
  plausible: {enemy_unarmed: ±2}
  words: {enemy_unarmed: bonus to hit unarmed}

abilities:
  Stamina: {page: 3, summary: Toughness. Added to every health level.}
  Intellect: {page: 3, summary: Wits and learning.}
  Grace: {page: 3, summary: "Being light on your feet. Part of Defense, Speed and Reaction."}
  Coordination: {page: 3, summary: Skill with your paws. Added to every expertise.}
  Perception: {page: 3, summary: Noticing things and reading others. Part of Reaction.}
  Power: {page: 3, summary: Strength. Added to damage.}
  Ease: {page: 3, summary: Charm in company.}

species:
  Badger: {abilities: {Stamina: 1, Power: 2}, defense: -1, speed: -1, skills: {Frighten: 2}, page: 4}
  Hare: {abilities: {Perception: 1, Coordination: 1}, unarmed_steps: 1, page: 4}
  Hedgehog:
    abilities: {Perception: 1, Ease: 1}
    chosen_life_skill: 2
    quills: 6
    page: 4
    summary: Whoever is pushed into a hedgehog takes a d{quills} from its quills.
  Mole: {abilities: {Perception: 1, Stamina: 1}, athletics: {burrowing: 4}, page: 4}
  Mouse:
    abilities: {Ease: 1}
    chosen_ability: 1
    f_priority: {Abilities: 2, Skills: 4, Expertise: 2, Talents: 1, Equipment: 2, Health: 5}
    page: 5
  Otter: {abilities: {Grace: 1, Power: 1}, athletics: {swimming: 4}, page: 5}
  Shrew: {abilities: {Coordination: 1, Stamina: 1}, skills: {Boating: 2}, page: 5}
  Squirrel: {abilities: {Grace: 1, Coordination: 1}, athletics: {climbing: 4}, page: 5}

skills:
  Boating: {ability: Intellect, category: Survival, page: 6, summary: "Handling a boat, on a river or at sea."}
  Forage: {ability: Perception, category: Survival, page: 6, summary: "Living off the land."}
  Geography: {ability: Intellect, category: Survival, page: 6, summary: "Knowing what lies where."}
  Heal Wound: {ability: Intellect, category: Survival, page: 6, summary: "First aid, and spotting poison."}
  Lore: {ability: Intellect, category: Knowledge, page: 6, summary: "Knowing the region's history and its folk."}
  Myths: {ability: Intellect, category: Knowledge, page: 6, summary: "Knowing the old tales."}
  Acrobatics: {ability: Grace, category: Combat, page: 6, summary: "Keeping your balance, and slipping free."}
  Athletics: {ability: Power, category: Combat, page: 6, summary: "Climbing, swimming and jumping."}
  Endurance: {ability: Stamina, category: Combat, page: 7, summary: "Holding out against poison, drink and tiredness."}
  Notice: {ability: Perception, category: Combat, page: 7, summary: "Spotting what is hidden."}
  Stealth: {ability: Grace, category: Combat, page: 7, summary: "Sneaking, tracking and opening locks."}
  Brewing: {ability: Perception, category: Life, page: 7, summary: "Making drinks."}
  Building: {ability: Intellect, category: Life, page: 7, summary: "Carpentry."}
  Cooking: {ability: Perception, category: Life, page: 7, summary: "Making meals."}
  Gardening: {ability: Perception, category: Life, page: 7, summary: "Raising plants."}
  Masonry: {ability: Intellect, category: Life, page: 7, summary: "Stonework."}
  Smithing: {ability: Intellect, category: Life, page: 7, summary: "Metalwork."}
  Discern Lies: {ability: Perception, category: Social, page: 7, summary: "Spotting a liar."}
  Convince: {ability: Ease, category: Social, page: 7, summary: "Talking someone round."}
  Frighten: {ability: Power, category: Social, page: 7, summary: "Scaring someone into obeying."}
  Act: {ability: Ease, category: Arts, page: 7, summary: "Playing a part on stage."}
  Imitate: {ability: Ease, category: Arts, specialty: true, page: 7, summary: "Talking like another species."}
  Play: {ability: Ease, category: Arts, specialty: true, page: 7, summary: "Playing one instrument."}
  Sing: {ability: Ease, category: Arts, page: 7, summary: "Performing with just your voice."}
  Write: {ability: Intellect, category: Arts, page: 7, summary: "Putting things down on paper."}

difficulties:
  Very Easy: {target: 5, page: 6}
  Easy: {target: 7, page: 6}
  Standard: {target: 10, page: 6}
  Moderate: {target: 13, page: 6}
  Difficult: {target: 15, page: 6}
  Very Difficult: {target: 17, page: 6}
  Heroic: {target: 20, page: 6}
  Impossible: {target: 25, page: 6, summary: The GM may set it higher still.}

expertise:
  Missile: {page: 8, summary: "Bows, slings and anything thrown."}
  Polearms: {page: 8, summary: Spears and other long shafts.}
  Power: {page: 8, summary: "Axes, clubs and the like."}
  Light Swords: {aliases: [Light Blades], page: 8, summary: "Daggers, rapiers and sabres."}
  Heavy Swords: {page: 8, summary: The broader blades.}
  Parry: {page: 8, summary: "Blocking a hit, with any weapon that has a parry value."}

# Hit Points in each level, from the 0 level down. Stamina is added to those of A to F.
health:
  A: {levels: [16, 12, 8, 4], stand_in: [levels], page: 13}
  B: {levels: [14, 10, 7, 4], stand_in: [levels], page: 13}
  C: {levels: [12, 9, 6, 3], stand_in: [levels], page: 13}
  D: {levels: [10, 7, 5, 3], stand_in: [levels], page: 13}
  E: {levels: [8, 6, 4, 2], stand_in: [levels], page: 13}
  F: {levels: [6, 4, 3, 2], stand_in: [levels], page: 13}
  Robust 1: {levels: [2, 1, 1, 1], stand_in: [levels], plausible: {levels: ±1}, page: 10}
  Robust 2: {levels: [4, 3, 2, 1], stand_in: [levels], page: 10}
  Robust 3: {levels: [6, 4, 3, 2], stand_in: [levels], page: 10}
  Each Advance: {levels: [2, 1, 1, 1], stand_in: [levels], plausible: {levels: ±1}, page: 18}

stand-ins in health:
  plausible: {levels: ±25%}
  noun: health
  words: {levels: Hit Points}

# Each effect is the net one at tiers 1, 2 and 3.
talents:
  Brawler: {to_hit: [1, 1, 2], die_steps: [0, 1, 2], page: 8, summary: Better unarmed attacks.}
  Critical Hit:
    lowest_roll: [10, 9, 9]
    percent: [150, 150, 200]
    page: 9
    summary: A hit with a high enough d10 multiplies its damage, rounded down.
  Defender: {parries: [2, 2, 3], parry: [0, 2, 2], page: 9, summary: "More parries a round, and better ones."}
  Dual Weapon Fighting:
    to_hit: [0, 1, 2]
    damage: [1, 1, 3]
    aliases: [DWF]
    page: 9
    summary: Attacks with two weapons take no longer than any other, and improve.
  Duelist:
    to_hit: [1, 2, 2]
    defense: [0, 1, 1]
    attacks_an_action: [2, 2, 4]
    aliases: [Duellist]
    page: 9
    summary: Works while one paw has a weapon and the other has nothing.
  Expertise Focus:
    to_hit: [2, 2, 2]
    damage: [0, 2, 2]
    die_steps: [0, 0, 1]
    page: 9
    summary: For one weapon, named in brackets. It can be taken again for another.
  Fast Throw: {speed: [-3, -1, 1], page: 9, summary: "A sling's shots can be quick attacks, at this weapon speed."}
  Finesse:
    groups: [1, 2, 2]
    page: 9
    summary: >-
      Grace replaces Coordination to hit with the weapon groups named in brackets, never Power.
      At tier 3 it replaces Power in their damage too.
  Flexible Club: {to_hit: [1, 1, 2], die_steps: [0, 1, 1], page: 10, summary: A sling is better in melee.}
  Flurry: {to_hit: [1, 1, 2], damage: [0, 2, 4], page: 10, summary: Better quick attacks.}
  Incredible Speed: {speed: [1, 1, 2], reaction: [0, 2, 4], page: 10, summary: "More Speed, and better Reaction rolls."}
  Juggernaut:
    expertise_relief: [1, 1, 2]
    reaction_relief: [0, 1, 2]
    page: 10
    summary: Eases the penalties of armor, at best to nothing.
  Marksman: {to_hit: [3, 3, 4], damage: [0, 2, 4], page: 10, summary: What an Aim is worth.}
  Mighty Blow:
    to_hit: [-3, -4, -5]
    damage: [6, 8, 10]
    page: 10
    summary: An attack may trade accuracy for damage, at this tier or a lower one.
  Robust: {page: 10, summary: "More Hit Points in every health level, as the health table shows."}
  Two Handed Fighting:
    damage: [2, 4, 4]
    defense: [0, 1, 3]
    aliases: [THF]
    page: 11
    summary: Works while a weapon is gripped in both paws.
