# The combat chapter, in our words. A cell under `stand_in` is our own figure.

combat:
  Initiative: {summary: "An Agility roll, highest first. A hero goes ahead of an enemy on a tie."}
  Actions: {aliases: [Full Action, Half-Action], summary: "A turn holds one Full Action, or any two Half-Actions."}
  Attack:
    least_damage: 1
    stand_in: all
    aliases: [Damage]
    summary: >-
      Full Action, with a 5-foot step first if wanted. d20 + modifier + Skill must match Defense. Melee
      goes by Vigor and shots by Agility, for damage too. A hit never deals less than {least_damage}.
  Defend: {summary: "Full Action. Until the next turn, attacks on the defender have Disadvantage."}
  Move: {summary: "Half-Action. Move up to your Speed."}
  Draw: {aliases: [Stow], summary: "Half-Action. Take out or put away a weapon or a shield."}
  Use: {aliases: [Use an Item], summary: "Half-Action. Drink a potion, or use a piece of gear."}
  Prone:
    aliases: [Stand]
    summary: >-
      Getting up is a Half-Action. By our ruling the Prone cannot move, attack with Disadvantage, and
      give Advantage in melee.
  Triumph: {summary: "A natural 20. The attack does its full damage, and knocks the target Prone."}
  Blunder: {aliases: [Fumbling], summary: "A natural 1. Foes have Advantage against the attacker until its next turn."}
  Range:
    point_blank_feet: 5
    close_feet: 15
    medium_feet: 30
    long_feet: 120
    stand_in: [close_feet, medium_feet, long_feet]
    aliases: [Point Blank]
    summary: >-
      Shots carry {long_feet} feet with no penalty. One from {point_blank_feet} feet has Disadvantage if its
      target is fighting hand to hand.
  Knocked Out:
    knockout_die: 6
    revive_target: 10
    revive_step: 5
    revive_wait_hours: 1
    waking_hit_points: 1
    aliases: [Revive, Death]
    summary: >-
      A hero at 0 Hit Points is out for d{knockout_die} hours, and dies only if the story demands it.
      Reviving one is a Full Action for someone with Heal, at Difficulty {revive_target}. Each failure means
      a wait of {revive_wait_hours} hour, and makes it {revive_step} harder. The hero wakes with {waking_hit_points} Hit Point.
  Second Wind:
    wind_uses: 1
    wind_dice: 5
    wind_die: 6
    summary: Free Action. Heals {wind_dice}d{wind_die}. A hero has {wind_uses} in each Adventure.
  Healing:
    hourly_healing: 1
    aliases: [Rest, Natural Healing, Medical Care]
    summary: Each hour of rest somewhere clean restores {hourly_healing} Hit Point, plus a carer's level in Heal.
  Campfire:
    campfire_cost: 1
    campfire_die: 6
    campfire_hours: 24
    summary: >-
      For {campfire_cost} Luck, in a fairly safe spot, d{campfire_die} hours restore everything. A hero lights or
      is healed by only one in {campfire_hours} hours, and the Knocked Out get nothing.

stand-ins in combat:
  plausible: {least_damage: [0, 1], close_feet: ±5, medium_feet: [20, 30, 60], long_feet: [80, 120, 240]}
  words: {close_feet: close, medium_feet: medium, long_feet: long}

qualities:
  Pierce: {summary: A kind of damage.}
  Bash: {summary: A kind of damage.}
  Slash: {summary: A kind of damage.}
  Light: {summary: Quick enough for a Double Strike.}
  Finesse: {summary: "Uses the better of Vigor and Agility, to hit and for damage."}
  Versatile: {two_hands_damage: 1, summary: "One hand will do, but a second adds {two_hands_damage} damage."}
  Stun:
    {stun_rounds: 3, stun_penalty: -1, aliases: [Stunned],
     summary: "After a Triumph, the target attacks at {stun_penalty} for {stun_rounds} rounds."}
  Tangle:
    tangle_die: 6
    swing_target: 15
    aliases: [Tangled]
    summary: >-
      A Triumph stops the target moving for d{tangle_die} rounds, though it can attack. An attack roll of
      {swing_target} catches something to swing from.
  Two Handed: {summary: Takes up both hands.}
  Ranged: {summary: Attacks from a distance.}
  Reload: {summary: "After each shot it needs a Half or a Full Action, as its entry says."}
  Hefty: {least_vigor: 6, summary: "Only for those with Vigor {least_vigor} or more."}
  Brutal: {rerolls_below: 2, summary: "A damage die under {rerolls_below} is rolled again."}
  Impale:
    impale_target: 15
    impale_die: 4
    aliases: [Impaled]
    summary: >-
      A Triumph pins the target in place, and gives Advantage against it. Each turn it may try Vigor at
      {impale_target} to tear free, which costs it a d{impale_die}.
  Fist: {summary: "Worn on the hand, which can still hold something."}
  Climb: {summary: Gives Advantage when climbing with Athletics.}
  Spread: {summary: "Strikes everyone in a cone, friends too."}
  Impact: {summary: "Its damage falls from point blank to close to medium range."}
  Volatile:
    backfire_dice: 3
    backfire_die: 6
    backfire_feet: 5
    repair_die: 4
    repair_target: 15
    repair_step: 5
    repair_tries: 3
    aliases: [Backfire, Repair]
    summary: >-
      On a Blunder it explodes, for {backfire_dice}d{backfire_die} to everyone within {backfire_feet} feet, and stops
      working. Each try at repairing it takes d{repair_die} hours and Tinker at {repair_target}, {repair_step} more after
      each failure. {repair_tries} failures, or one Blunder, and it is scrap.
  Noisy: {summary: Gives Disadvantage on Sneak.}
  Cumbersome: {summary: The shield's hand can do nothing else.}
  Restrictive: {summary: No Stat's modifier is added to Defense.}
