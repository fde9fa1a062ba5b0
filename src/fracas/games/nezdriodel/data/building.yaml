# From the game's own pages on making and advancing a hero, of which only parts survive. A cell
# under `sibling` comes from the author's other game, Dave Rules; one under `stand_in` is ours.
# The `plausible` ranges of the stand-ins, here and in the other files, are our guesses.

basics:
  Stats:
    starting_score: 3
    stat_points: 13
    weak_below: 5
    weak_stats: 1
    highest_score: 10
    sibling: [highest_score]
    page: Chapter Two
    summary: >-
      Each starts at {starting_score}, and {stat_points} points raise them one for one, to at most
      {highest_score}. Only {weak_stats} may be left under {weak_below}.
  Skill Points:
    skill_points: 20
    level_1_cost: 1
    level_2_cost: 2
    level_3_cost: 3
    level_4_cost: 5
    level_5_cost: 7
    mastered_skills: 1
    page: Chapter Two
    summary: A level's cost is its total, not a step. A new hero has at most {mastered_skills} Skill at level 5.
  Edges: {starting_edges: 5, page: Chapter Two, summary: "A new hero has {starting_edges}."}
  Hit Points:
    per_vigor: 10
    feeble_hit_points: 5
    page: Chapter Two
    summary: "{per_vigor} for each point of Vigor, or {feeble_hit_points} with none."
  Defense:
    base_defense: 10
    page: Chapter Two
    summary: "{base_defense} + the better of the Agility and Smarts modifiers + armor + shield + any Bonus Modifier."
  Speed:
    speed_feet: 30
    sibling: [speed_feet]
    summary: A Half-Action covers {speed_feet} feet, in any armor.
  Luck: {starting_luck: 3, page: Chapter Two, summary: "Spent on Campfires and Secrets."}
  Languages:
    known_languages: 2
    page: Chapter Two
    summary: Your own and the common language, and another for each point of Smarts modifier.
  Money:
    starting_gold: 1000
    resale_percent: 50
    crafting_percent: 50
    stand_in: [resale_percent, crafting_percent]
    aliases: [Gold]
    summary: >-
      A gold piece is 10 silver or 100 copper. Goods sell for {resale_percent}% of their price, and the
      materials for one cost {crafting_percent}%.
  Common Gear:
    aliases: [Rope, Ropes, Torch, Torches]
    summary: Every hero has all the rope, torches and other everyday kit that is needed, for nothing.
  Experience:
    taking_part: 2
    reaching_the_goal: 3
    stat_cost: 15
    skill_cost: 3
    edge_cost: 6
    secret_cost: 10
    language_cost: 1
    aliases: [XP, Advancement]
    page: Chapter Three
    summary: >-
      An Adventure earns {taking_part} XP, and {reaching_the_goal} more if it succeeds. Between two
      Adventures a hero may make one purchase of each kind.
  Rolls:
    retry_step: 5
    hardest_retry: 25
    sibling: [retry_step, hardest_retry]
    aliases: [Advantage, Disadvantage, Retry]
    summary: >-
      d20 + a Stat's modifier + a Skill's level, to match a Difficulty. Advantage keeps the better of
      two d20s, and Disadvantage the worse. Outside a fight each new try is {retry_step} harder, up to
      {hardest_retry}. All this is from the sibling game.

stand-ins in basics:
  plausible:
    {highest_score: ±2, speed_feet: ±5, resale_percent: ±25, crafting_percent: ±25, retry_step: ±2,
     hardest_retry: ±5}
  words: {speed_feet: feet}

stats:
  Vigor: {page: Chapter Two, summary: "Strength and health: Hit Points and melee."}
  Agility: {page: Chapter Two, summary: "Quickness: initiative, Defense, shots and Finesse."}
  Smarts: {aliases: [Intelligence], page: Chapter Two, summary: "Wits: Defense and languages."}
  Charm: {summary: "Our name for the fourth Stat, whose own has been lost."}

# By score. Past either end, each point is worth 1.
modifiers:
  0: {modifier: -5, stand_in: all}
  1: {modifier: -4, stand_in: all}
  2: {modifier: -3, stand_in: all}
  3: {modifier: -2, stand_in: all}
  4: {modifier: -1, stand_in: all}
  5: {modifier: 0, stand_in: all}
  6: {modifier: 1, stand_in: all}
  7: {modifier: 2, stand_in: all}
  8: {modifier: 3, page: Chapter Two}
  9: {modifier: 4, stand_in: all}
  10: {modifier: 5, stand_in: all}

stand-ins in modifiers:
  plausible: {modifier: ±1}
  noun: score

# Their traits and least scores are lost. House rules can give them `least` and `needs`.
species:
  Human: {craft: Divine Magic, craft_needs: {Heal: 2, Lore: 2}, summary: "A Human with Mystical Blood is a Priest, sworn to the Church of Valtus."}
  Elf: {}
  Dwarf: {}
  Gnome: {}
  Firbolg: {born_with: immunity to fire, fireproof: yes}

# The list is lost. Close Combat, Ranged Combat and Sneak are our names, and every pairing is ours.
skills:
  Close Combat:
    stat: Vigor
    stand_in: all
    summary: Fighting hand to hand. By our ruling, it is added to melee attack rolls.
  Ranged Combat:
    stat: Agility
    stand_in: all
    summary: Shooting. By our ruling, it is added to ranged attack rolls.
  Athletics:
    stat: Vigor
    stand_in: all
    summary: >-
      Physical feats, such as climbing. A weapon with Climb gives Advantage on rolls to climb.
  Disguise:
    stat: Charm
    stand_in: all
    summary: Looking like someone else. It needs a Disguise Kit.
  Heal:
    stat: Smarts
    aliases: [Healing]
    stand_in: all
    plausible: {stat: [Smarts, Charm]}
    summary: >-
      Medical care. With at least 1 level, you can try to revive someone who is Knocked Out. Your
      level is added to each hour's healing for those in your care, and to a Bravehold Brew.
  Lore:
    stat: Smarts
    stand_in: all
    summary: Knowledge. The surviving rules only name it, as something that a Priest needs.
  Primal:
    stat: Charm
    stand_in: all
    summary: >-
      Dealing with animals, as far as the surviving rules show. Elven Tofu gives Advantage on it.
  Sneak:
    stat: Agility
    stand_in: all
    summary: Moving without being noticed. Noisy armor gives Disadvantage on it.
  Thievery:
    stat: Agility
    stand_in: all
    summary: A thief's work, such as picking locks. Picking a lock needs Thief Tools.
  Tinker:
    stat: Smarts
    stand_in: all
    summary: Repairing things, such as a gun that has backfired. It needs Repair Tools.

stand-ins in skills:
  fixed: [stat]
  words: {stat: Stat}

difficulties:
  Easy: {target: 10, stand_in: all, summary: "The chapter uses the figure, but the name is ours."}
  Standard: {target: 15, sibling: [target]}
  Taxing: {target: 20, sibling: [target]}
  Extreme: {target: 25, sibling: [target]}

stand-ins in difficulties:
  plausible: {target: ±2}

edges:
  Heavy Weapon: {trains: Heavy weapons, stand_in: all, summary: Trained to use Heavy weapons. The name is ours.}
  Heavy Armor: {trains: Heavy armor, stand_in: all, summary: Trained to use Heavy armor. The name is ours.}
  Tech Training: {trains: [Tech weapons, Tech armor], stand_in: all, summary: Trained to use Tech weapons and armor. The name is ours.}
  Point Blank Shot: {summary: No Disadvantage for shooting at a foe within 5 feet.}
  Double Strike: {summary: "A Full Action makes two attacks, with Light weapons."}
  Third Wind: {second_winds: 1, stand_in: all, summary: Another Second Wind each Adventure.}
  Mystical Blood: {secrets: 3, page: Magics, summary: "Opens the Craft of the hero's Species, with {secrets} Secrets."}
  Artisan: {medium: yes, summary: "Makes the goods of one medium, named in brackets. It can be taken again for another."}

stand-ins in edges:
  plausible: {second_winds: [1, 2]}
  fixed: [trains]

# None of the game's own Secrets survives. These five are ours, as patterns for a group's own.
secrets:
  Spark: {action: Full, range: 60, stat: Smarts, skill: Lore, damage: d8, repeatable: yes, stand_in: all}
  Searing Bolt: {action: Full, uses: 2, per: day, luck: 1, range: 60, damage: 3d6, fire: yes, stand_in: all}
  Mending Touch: {action: Half, uses: 1, per: hour, healing: 2d6, repeatable: yes, stand_in: all}
  Grasping Roots: {action: Half, uses: 1, per: hour, range: 30, condition: Tangled, rounds: 2, stand_in: all}
  Warding Charm: {action: Always, defense: 1, stand_in: all}

stand-ins in secrets:
  invented: yes
  plausible: {range: ±10, damage: ±25%, healing: ±25%, uses: [1, 2, 3], luck: ±1, rounds: ±1, defense: [1, 2]}
  fixed: [action, per, stat, skill, repeatable, fire, condition]
