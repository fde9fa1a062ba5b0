# For a new player, in our words. gamekit/guide.py explains the blanks, which quote the tables.

turn:
  - title: Who goes first
    text: Everyone rolls d10 + Reaction once. Each round, the highest goes first.
  - title: Your turn
    text: >-
      You have one action, which you can split up. An attack takes half. So does moving your Speed
      in paces. [Two Attacks a Round is quick: Two attacks in one turn must both be quick.]
    ruling: A pace is one square.
  - title: Attacking
    text: >-
      Roll d10 + your bonus to hit. If you reach the target's Defense, roll damage and take off
      their Resistance.
  - title: Trading accuracy
    text: >-
      A quick attack takes only a quarter of your action, at {combat.Quick Attack.quarter_attack:+}
      to hit plus the weapon's speed. A charge takes all of it: run and attack, at
      {combat.Charging.charge_to_hit:+} to hit and {combat.Charging.charge_damage:+} damage, with
      {combat.Charging.charge_defense:+} Defense.
    ruling: A turn's attacks are all as quick as its first.
  - title: On other turns
    text: >-
      You get a free prompt attack when a foe next to you shoots or charges past (at most
      {combat.Prompt Attack.prompt_uses} a round). You can also parry (usually
      {basics.Parry.parry_uses} a round).
    ruling: >-
      After a melee hit, roll d10 + Parry. Reach the attack's total to stop it.
      [Leaving Provokes is yes: Stepping away from a foe gives it a prompt attack.]
  - title: Getting hurt
    text: >-
      As your Hit Points fall, your d10 rolls take {basics.Health Levels.second_penalty:+}, then
      {basics.Health Levels.third_penalty:+}, then {basics.Health Levels.fourth_penalty:+}.
    ruling: With none left, you are unconscious until healed.

gauges:
  action: "Action left: {}"
  wounds: "Wound penalty: {} to rolls"
  parries: "Parries left: {}"
  prompt attacks: "Prompt attacks left: {}"
  Stunned turns: "Turns left Stunned: {}"
  owes: "Lost from next turn: {} action"
  aid: "Aid: {} to hit"

terms:
  Action, Action left, Whole action, Half action, Quarter action, Eighth action, Cost: >-
    A turn is one whole action, which you can split into halves, quarters and smaller parts. An
    ordinary attack takes half.
  Pace, Paces: The game's unit of distance. By our ruling, it is one square of the map.
  In paw: The weapons and shield that are ready to use.
  Wound penalty, Wounds, Penalty, Health, Health level, While at: >-
    Hit Points come in four levels. As you lose them, your d10 rolls take
    {basics.Health Levels.first_penalty:+}, then {basics.Health Levels.second_penalty:+}, then
    {basics.Health Levels.third_penalty:+}, then {basics.Health Levels.fourth_penalty:+}.
  Hit Points, HP: >-
    How much damage you can take. By our ruling, a hero with none left is unconscious until healed,
    and an enemy is defeated.
  Parry, Parries, Parries left: >-
    Stops a melee hit. You get {basics.Parry.parry_uses} a round, or more with Defender. By our
    ruling, you roll d10 + Parry after being hit, and must reach the attack's total.
  Prompt attacks, Prompt attacks left: "{combat.Prompt Attack}"
  Turns left Stunned: "{combat.Stunned}"
  Lost from next turn: Each Dodge takes a quarter of an action from your next turn.
  Aiming at: "{combat.Aim}"
  Has feinted: "{combat.Feinting}"
  Prepared for: "{combat.Prepare Action}"
  Base Defense: Your Defense before your shield, talents and effects are added.
  Resistance: Taken off the damage of each hit on you. It mostly comes from armor.
  Sleep Recovery: "The Hit Points that you get back from sleep. {basics.Recovery}"
  To hit: "Added to your d10 attack roll: expertise + Coordination + the weapon's accuracy, and any talents."
  Accuracy: A weapon's own bonus or penalty to hit.
  Damage: Rolled after a hit. It is the weapon's die + Power, less the target's Resistance.
  Speed in Attack: >-
    Added to quick attacks with this weapon, which start at
    {combat.Quick Attack.quarter_attack:+} to hit.
  Parry in Attack: Added to your d10 roll when you parry with this weapon.
  Range: "In paces. {combat.Far Shot}"
  Paws, Grip: How many paws hold the weapon.
  Off paw, In the off paw: "{combat.Dual Weapon Fighting}"
  Species: The kind of animal that you are. Each has its own bonuses.
  Armor: Gives you Resistance. Heavy armor lowers your expertise and your Reaction.
  Shield: Adds to your Defense, and helps against a joint attack. By our ruling, it needs a free paw.
  Skill: Roll d10 + the skill's total, and try to reach the number that the GM sets.
  Ranks: The points that you have put into it. You can buy up to {basics.Ranks.highest_rank}.
  Total: "Added to your d10 roll: your ranks + the skill's ability + any bonuses."
  Sta, Int, Gra, Coo, Per, Pow, Eas: The ability that is added to this skill, shortened to three letters.
  Expertise: Your training with each group of weapons, and in parrying. Coordination is added to it.
  Talents, Talent, Tier: Special combat abilities. Each has three tiers, bought in order.
  Priorities, Priority: >-
    Rank the six areas of your hero from A, the best, to F. A better letter gives more points in
    that area.
