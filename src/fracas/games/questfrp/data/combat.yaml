# Combat, in our words. A cell under `stand_in` is our own figure.

locations:
  Head: {limit_percent: 40, vital: yes, stand_in: all}
  Chest: {limit_percent: 60, vital: yes, stand_in: all}
  Abdomen: {limit_percent: 50, vital: yes, stand_in: all}
  Groin: {limit_percent: 40, vital: yes, stand_in: all, plausible: {vital: [no, yes]}}
  Weapon Arm: {limit_percent: 40, vital: no, stand_in: all}
  Shield Arm: {limit_percent: 40, vital: no, stand_in: all}
  Left Leg: {limit_percent: 50, vital: no, stand_in: all}
  Right Leg: {limit_percent: 50, vital: no, stand_in: all}

stand-ins in locations:
  plausible: {limit_percent: ±10}
  fixed: [vital]
  words: {limit_percent: percent of Hit Points}

# Metres a second are Agility over the divisor.
gaits:
  Walk: {divisor: 10, dodging: yes, sprinting: no, limping: yes, stand_in: all}
  Trot: {divisor: 5, dodging: yes, sprinting: no, limping: no, stand_in: [limping]}
  Broken Field Sprint: {divisor: 4, dodging: yes, sprinting: yes, limping: no, stand_in: all}
  Run: {divisor: 3, dodging: no, sprinting: no, limping: no, stand_in: all}
  Sprint: {divisor: 2, dodging: no, sprinting: yes, limping: no, stand_in: [limping]}

stand-ins in gaits:
  plausible: {divisor: ±25%}
  fixed: [dodging, sprinting, limping]
  words: {divisor: Agility for each metre a second}

combat:
  Round:
    round_subphases: 30
    stand_in: all
    aliases: [Subphase, Pulse]
    summary: A subphase is a tenth of a second. The Blow schedule repeats every {round_subphases}.
  Assessment:
    assessment_dice: 3
    assessment_die: 6
    assessment_base: 13
    least_assessment: 1
    slow_intellect: 7
    slow_subphases: 2
    stand_in: [assessment_base, least_assessment, slow_intellect, slow_subphases]
    page: 6.1.3
    summary: >-
      A fighter first acts after its Assessment Statistic plus {assessment_dice}d{assessment_die}
      subphases. By our formula the Statistic is {assessment_base} less Intellect, plus {slow_subphases}
      for each point of Intellect under {slow_intellect}, and at least {least_assessment}.
  Reaction:
    reaction_die: 20
    reaction_base: 10
    intellect_divisor: 2
    page: 6.1.3
    summary: >-
      Changing your plan takes d{reaction_die} + {reaction_base} subphases, minus Intellect divided by
      {intellect_divisor}. Until then, the old plan goes on.
  Equip Time:
    plain_dexterity: 10
    dexterity_step: 3
    pick_up_subphases: 20
    stand_in: all
    aliases: [Draw]
    summary: >-
      An item is ready after its Equip Time, less 1 for each {dexterity_step} Dexterity above
      {plain_dexterity}. A sheathed weapon never takes longer than one Blow. From the ground, add
      {pick_up_subphases}.
  Melee Zero:
    melee_metres: 5
    stand_in: all
    summary: >-
      The moment from which Blows are timed. The GM declares it, or else it comes when foes are
      first within {melee_metres} metres.
  Blows:
    page: 6.1.2
    aliases: [Held Blow]
    summary: >-
      Each pays for an attack or a parry. Everyone has one a Round, and Disciplines give more. One
      that is not used can be held until the foe is reached.
  Attack:
    page: 6.1.3
    aliases: [CR, DR, Hit Location, Weapon Break]
    summary: >-
      Roll d100 on the attack chart, in the column for CR minus DR. The one roll gives a location, a miss or a broken
      weapon. The wound is the damage less the armor there.
  Parry:
    page: 6.1.3
    aliases: [PR, Pull, Block]
    summary: >-
      Once hit, a defender can spend a Blow to roll d100 on the parry chart, in the column for PR minus the attacker's CR.
      The next Blow can be pulled early for this, but only one ahead.
  Range:
    medium_cr: -1
    long_cr: -2
    medium_multiplier: 2
    long_multiplier: 3
    stand_in: [long_cr, medium_multiplier, long_multiplier]
    summary: >-
      Medium range, at {medium_cr} CR, reaches {medium_multiplier} times as far as short. Long, at
      {long_cr}, reaches {long_multiplier} times.
  Height: {height_cr: 1, page: 6.1.3, summary: "A missile from higher ground has +{height_cr} CR."}
  Unaware: {page: 6.1.3, summary: "A target who does not know of an attack has no DR against it."}
  Dodging:
    dodge_divisor: 5
    page: 6.1.3
    aliases: [Side-stepping]
    summary: >-
      At a slow enough gait, Missile DR is Agility divided by {dodge_divisor}. At medium range, a Save
      vs. Agility avoids the shot altogether. By our ruling, it does at long range too.
  Acrobatics:
    acrobatics_rank: 3
    acrobatics_dr: 1
    page: 6.1.3
    summary: >-
      At rank {acrobatics_rank}, one good skill roll gives +{acrobatics_dr} DR for the whole
      combat, even against missiles. What other ranks give is our ruling.
  Chain:
    chain_divisor: 2
    page: 6.1.3
    aliases: [Thrusting]
    summary: Against arrows and other thrusting weapons, chain's absorption is divided by {chain_divisor}.
  Falling:
    death_multiplier: 2
    stand_in: all
    aliases: [Wounds, Limbs, Death]
    summary: >-
      A fighter falls when its wounds reach its Hit Points, or a vital location reaches its limit, and
      dies at {death_multiplier} times either. A limb at its limit is useless.

stand-ins in combat:
  plausible:
    {round_subphases: [30, 35, 40], assessment_base: ±4, least_assessment: ±1, slow_intellect: ±1,
     slow_subphases: ±1, plain_dexterity: ±1, dexterity_step: ±1, pick_up_subphases: ±50%,
     melee_metres: ±2, long_cr: [-4, -3, -2], medium_multiplier: [2, 3], long_multiplier: [3, 4, 5],
     death_multiplier: [2, 3]}
  words:
    {round_subphases: subphases, melee_metres: metres, long_cr: CR at long range, assessment_base: base,
     least_assessment: lowest, slow_intellect: slow below Intellect, slow_subphases: delay for slowness,
     plain_dexterity: average Dexterity, dexterity_step: Dexterity for each subphase,
     pick_up_subphases: from the ground}
