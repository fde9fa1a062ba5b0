# Making a fighter, in our words. A cell under `stand_in` is our own figure.
# The `plausible` ranges of the stand-ins, here and in the other files, are our guesses.

basics:
  Statistics:
    statistic_points: 96
    lowest_statistic: 3
    highest_statistic: 18
    average_statistic: 10
    stand_in: all
    aliases: [Strength, Dexterity, Agility, Constitution, Intellect, Magic Talent, Faith, Will]
    summary: >-
      There are eight. Share out {statistic_points} points, from {lowest_statistic} to
      {highest_statistic} each, or roll 3d6 for each and mark them as rolled.
  Experience:
    par_rate_points: 50
    stand_in: all
    aliases: [XP, Learning Rate]
    summary: >-
      Each rank is bought in turn, for its Base Cost times {par_rate_points} over the buyer's
      Learning Rate, rounded up. That rate is a weighted sum of unimproved Statistics.
  Disciplines:
    similar_cr: -2
    unskilled_cr: -4
    unskilled_dr: -2
    unskilled_pr: -2
    page: 6.1.1
    aliases: [Primary Weapon, Unskilled, Degree of Mastery, DoM]
    summary: >-
      A Discipline is learnt for one weapon. A weapon like it has {similar_cr} CR; a wholly strange
      one has {unskilled_cr} CR, {unskilled_dr} DR and {unskilled_pr} PR. Each Degree of Mastery's
      figure takes the place of the one before.
  Bow Rate:
    bow_seconds: 10
    page: 6.2.0.5
    summary: An arrow takes {bow_seconds} seconds, less one for each DoM in Bow Weapon Blows.
  Mechanical Rate:
    page: 6.7.0.5
    aliases: [Reload, Multi-shot]
    summary: >-
      Each DoM takes the weapon's improvement time off its reload, down to that same time. One
      that holds several shots fires them on its user's Blows.
  Telekinesis:
    telekinesis_cr: 0
    telekinesis_metres: 5
    stand_in: all
    summary: >-
      A handheld weapon that is held by Telekinesis takes Mage CR and Manipulation Blows in place
      of its Disciplines. Its base CR is {telekinesis_cr}, and its short range {telekinesis_metres} metres.
  Other Chapters:
    assessment_cost: 100
    other_rank_cost: 35
    figure_step: 30
    spell_cost: 200
    stand_in: all
    aliases: [Other Skills]
    summary: >-
      XP prices for what other chapters teach, with no Learning Rate. The first point of Assessment below
      what Intellect gives costs {assessment_cost}, the second twice that, and so on. Ranks of Acrobatics or
      another d100 skill rise in the same way from {other_rank_cost}, and a hero pays for at least one rank
      for every {figure_step} of the figure. Each spell costs {spell_cost}, and so does each weapon held by
      Telekinesis.
  Hit Points:
    strength_multiplier: 1
    constitution_multiplier: 2
    stand_in: all
    summary: >-
      {strength_multiplier} for each point of Strength and {constitution_multiplier} for each of
      Constitution. Every location has a limit of its own, as a share of that.
  Recovery:
    daily_healing: 1
    stand_in: all
    aliases: [Rest]
    summary: A whole day of rest heals {daily_healing} at every location.
  Saves:
    aliases: [Skill Roll]
    summary: >-
      A Save is d20 against a Statistic, and a skill roll is d100 against its figure. By our ruling, they
      pass at or under it.

stand-ins in basics:
  plausible:
    {statistic_points: ±12, lowest_statistic: ±2, highest_statistic: ±2, average_statistic: ±1,
     par_rate_points: ±25%, telekinesis_cr: ±2, telekinesis_metres: ±50%, assessment_cost: ±50%,
     other_rank_cost: ±50%, figure_step: ±10, spell_cost: ±50%, strength_multiplier: ±1,
     constitution_multiplier: ±1, daily_healing: [1, 2, 3]}
  words: {strength_multiplier: for each point of Strength, constitution_multiplier: for each point of Constitution}

trees:
  Bow Weapon:
    entries: 20
    numbers: 6.2.1-20
    summary: Blows I to VIII survive, with the cost of IX. The CR track is our guess at the rest.
  General Fighter Skills:
    entries: 30
    numbers: 6.3.1-30
    summary: >-
      Entries 6.3.1 to 6.3.5 survive, with the name and cost of 6.3.6. Initiative II is known only
      as a prerequisite. Nothing is left of the others.
  Handheld Weapon:
    entries: 40
    numbers: 6.4.1-40
    summary: Blows I to IX survive, with the cost of X. Of CR, DR and PR, only the names do.
  Mage CR: {entries: 10, numbers: 6.5.110-200, summary: All ten survive.}
  Manipulation Blows:
    entries: 10
    numbers: 6.6.10-100
    summary: I to VI survive, with the cost of VII. We carry the pattern on.
  Mechanical Weapon:
    entries: 20
    numbers: 6.7.1-20
    summary: Blows I to IX survive. The CR track is our guess at the rest.
  Statistics Improvements:
    entries: 40
    numbers: 6.8.1-40
    summary: No entry survives. All four tracks are ours.
  Thrown Weapon:
    entries: 20
    numbers: 6.9.1-20
    summary: No entry survives. Both tracks are ours.

# `cost` and each effect are so much a rank: rank III of a skill with `cost: 100` has Base Cost 300.
skills:
  Bow Weapon Blows:
    {tree: Bow Weapon, ranks: 10, cost: 100, applies_to: bow, per_weapon: yes, blows: 1,
     learning_rate: {Strength: 1, Dexterity: 2, Constitution: 1, Will: 1},
     derived: [ranks], aliases: [Bow Blows]}
  Bow Weapon CR:
    {tree: Bow Weapon, ranks: 10, cost: 100, applies_to: bow, per_weapon: yes, cr: 1,
     learning_rate: {Strength: 1, Dexterity: 2, Constitution: 1, Will: 1},
     stand_in: all, aliases: [Bow CR]}
  Handheld Weapon Blows:
    {tree: Handheld Weapon, ranks: 10, cost: 300, applies_to: handheld, per_weapon: yes, blows: 1,
     learning_rate: {Strength: 2, Dexterity: 2, Agility: 1}, aliases: [Handheld Blows]}
  Handheld Weapon CR:
    {tree: Handheld Weapon, ranks: 10, cost: 100, applies_to: handheld, per_weapon: yes, cr: 1,
     learning_rate: {Strength: 2, Dexterity: 2, Agility: 1}, stand_in: all, aliases: [Handheld CR]}
  Handheld Weapon DR:
    {tree: Handheld Weapon, ranks: 10, cost: 100, applies_to: handheld, per_weapon: yes, dr: 1,
     learning_rate: {Strength: 2, Dexterity: 2, Agility: 1}, stand_in: all, aliases: [Handheld DR]}
  Handheld Weapon PR:
    {tree: Handheld Weapon, ranks: 10, cost: 100, applies_to: handheld, per_weapon: yes, pr: 1,
     learning_rate: {Strength: 2, Dexterity: 2, Agility: 1}, stand_in: all, aliases: [Handheld PR]}
  Mage CR:
    {tree: Mage CR, ranks: 10, cost: 100, applies_to: spell, cr: 1,
     learning_rate: {Dexterity: 2, Intellect: 1, Magic Talent: 2},
     summary: "Adds to the base CR of Missile Spells, and of weapons moved by Telekinesis."}
  Manipulation Blows:
    {tree: Manipulation Blows, ranks: 10, cost: 300, applies_to: manipulation, blows: 1,
     learning_rate: {Dexterity: 1, Intellect: 1, Magic Talent: 2, Will: 1}, derived: [ranks],
     summary: "More Blows with Telekinesis and the Elemental Manipulations."}
  Mechanical Weapon Blows:
    {tree: Mechanical Weapon, ranks: 10, cost: 300, applies_to: mechanical, per_weapon: yes, blows: 1,
     learning_rate: {Dexterity: 2, Intellect: 1, Will: 2}, aliases: [Mechanical Blows]}
  Mechanical Weapon CR:
    {tree: Mechanical Weapon, ranks: 10, cost: 100, applies_to: mechanical, per_weapon: yes, cr: 1,
     learning_rate: {Dexterity: 2, Intellect: 1, Will: 2}, stand_in: all, aliases: [Mechanical CR]}
  Thrown Weapon Blows:
    {tree: Thrown Weapon, ranks: 10, cost: 300, applies_to: thrown, per_weapon: yes, blows: 1,
     learning_rate: {Strength: 2, Dexterity: 2, Agility: 1}, stand_in: all, aliases: [Thrown Blows]}
  Thrown Weapon CR:
    {tree: Thrown Weapon, ranks: 10, cost: 100, applies_to: thrown, per_weapon: yes, cr: 1,
     learning_rate: {Strength: 2, Dexterity: 2, Agility: 1}, stand_in: all, aliases: [Thrown CR]}
  Strength Improvement:
    {tree: Statistics Improvements, ranks: 10, cost: 500, improves: Strength,
     learning_rate: {Strength: 3, Will: 2}, stand_in: all, aliases: [Strength]}
  Dexterity Improvement:
    {tree: Statistics Improvements, ranks: 10, cost: 500, improves: Dexterity,
     learning_rate: {Dexterity: 3, Will: 2}, stand_in: all, aliases: [Dexterity]}
  Agility Improvement:
    {tree: Statistics Improvements, ranks: 10, cost: 500, improves: Agility,
     learning_rate: {Agility: 3, Will: 2}, stand_in: all, aliases: [Agility]}
  Constitution Improvement:
    {tree: Statistics Improvements, ranks: 10, cost: 500, improves: Constitution,
     learning_rate: {Constitution: 3, Will: 2}, stand_in: all, aliases: [Constitution]}
  Initiative:
    {ranks: 2, cost: 100, initiative: -5, needs: {Handheld Weapon CR: 1}, page: 6.3.1,
     learning_rate: {Dexterity: 3, Agility: 1, Constitution: 1}, derived: [ranks],
     summary: "Shortens the Assessment of a fight that opens in melee. Rank II's cost and effect are our stand-ins."}
  Quick Draw:
    {cost: 100, quick_draw: 2, needs: {Initiative: 2}, page: 6.3.2,
     learning_rate: {Dexterity: 3, Agility: 1, Constitution: 1},
     summary: "Once a combat, a sheathed weapon can strike or parry at once, with +{quick_draw} CR or PR."}
  Parry Missile Weapons:
    {dom: 2, cost: 200, parry_missiles: -2, needs: {Parry Thrown Weapons: 1}, page: 6.3.3,
     learning_rate: {Dexterity: 3, Will: 2}, aliases: [Parry Missile Weapons I],
     summary: "Lets a handheld weapon parry missiles of every kind, with {parry_missiles} PR."}
  Parry Thrown Weapons:
    {dom: 2, cost: 200, parry_thrown: -3, needs: {Handheld Weapon PR: 4}, page: 6.3.4,
     learning_rate: {Dexterity: 3, Will: 2}, aliases: [Parry Thrown Weapons I],
     summary: "Lets a handheld weapon parry what is thrown, with {parry_thrown} PR."}
  Side step:
    {dom: 2, cost: 200, side_step: 1, needs: {Handheld Weapon DR: 2}, page: 6.3.5,
     learning_rate: {Strength: 1, Dexterity: 1, Agility: 2, Will: 1},
     summary: "Gets to the side of a foe who runs up, for +{side_step} CR. It has nothing to do with arrows."}
  Stop Thrust:
    {dom: 2, cost: 200, available: no, page: 6.3.6,
     learning_rate: {Strength: 1, Dexterity: 2, Agility: 1, Will: 1},
     summary: "Its effect and its prerequisites are lost. House rules can give it some, with `available: yes`."}

stand-ins in skills:
  plausible: {cost: ±50%}
  # A rank adds 1 in every track that survives.
  fixed: [tree, ranks, applies_to, per_weapon, improves, learning_rate, cr, dr, pr, blows]

# The example has a dwarf among its humans, and gives neither race any figures.
races:
  Human: {summary: A race of the handbook's example., stand_in: all}
  Dwarf: {summary: A race of the handbook's example., stand_in: all}
