# The 29 entries of the combat chapter, in our words. A cell under `stand_in` is our own figure.

combat:
  Adjacent:
    page: 18
    summary: On one of the eight squares next to it. Melee attacks, flanking and prompt attacks need it.
  Aid Companion:
    aid_target: 5
    aid_bonus: 3
    aliases: [Aid]
    page: 18
    summary: >-
      Half action. An attack roll of {aid_target} gives an adjacent ally +{aid_bonus} on its next
      attack roll. Several of these add up.
  Aim:
    aim_bonus: 2
    page: 18
    summary: Quarter action. The next shot at that foe gets +{aim_bonus}, unless the foe moves first.
  Basic Attack:
    aliases: [Attack]
    page: 18
    summary: >-
      Half action. d10 + expertise + Coordination + accuracy must reach the target's Defense.
      Damage is the weapon's die + Power, less Resistance.
  Bloodwrath:
    bloodwrath_damage: 6
    bloodwrath_resistance: 4
    page: 19
    summary: >-
      The GM's call. +{bloodwrath_damage} damage and Resistance {bloodwrath_resistance}, but every
      attack goes to the closest creature, even a friend.
  Charging:
    charge_to_hit: -2
    charge_damage: 6
    charge_defense: -1
    obstacle_target: 10
    stand_in: [obstacle_target]
    aliases: [Charge]
    page: 19
    summary: >-
      Whole action. Run up to twice Speed in a clear, straight line and attack at {charge_to_hit}
      for +{charge_damage} damage, with Defense {charge_defense} for a round. Foes passed get prompt
      attacks. Each obstacle takes Athletics or Acrobatics at {obstacle_target}, or the turn ends.
  Cover:
    page: 19
    summary: >-
      Against shots, adds Defense and Resistance, and makes your own shots harder. Nothing gets through total
      cover. The grades are in the cover table; each is a terrain, and a condition for play with no
      map.
  Delay Action:
    aliases: [Delay]
    page: 19
    summary: Free, on your own turn. You act later instead, at a lower initiative that you then keep.
  Destroy:
    destroy_to_hit: -4
    weapon_hit_points: 10
    page: 19
    summary: >-
      An attack at {destroy_to_hit} that damages the foe's weapon, which is ruined after
      {weapon_hit_points} points and cannot then be repaired. Foes next to you get prompt attacks.
  Disarm:
    disarm_paces: 3
    ranged_disarm: -2
    page: 19
    summary: >-
      Win opposed attack rolls and then Coordination against Power, and the foe loses its weapon.
      A ranged weapon can try from {disarm_paces} paces, at {ranged_disarm}. Foes next to you get
      prompt attacks.
  Dodge:
    dodge_die: 4
    page: 20
    summary: >-
      When shot at, roll Athletics or Acrobatics in place of Defense, and leap d{dodge_die} paces.
      It shortens your next turn by a quarter. Being hit anyway means landing prone.
  Dual Weapon Fighting:
    off_paw_d4: 1
    off_paw_each_step: 1
    dual_parry: 1
    page: 20
    summary: >-
      A weapon in the off paw adds damage by its die: +{off_paw_d4} for a d4, and
      {off_paw_each_step} more for each step up. It also adds {dual_parry} to parries. The
      untrained need a whole action to strike with both.
  Far Shot:
    far_shot: -2
    far_shot_step: 4
    page: 20
    summary: Past a weapon's range, {far_shot} to hit, and 1 less for each full {far_shot_step} paces past it.
  Feinting:
    feint_defense: -4
    aliases: [Feint]
    page: 20
    summary: >-
      Half action. Win Convince against Discern Lies, and the foe's Defense is {feint_defense}
      against the feinter until the end of the feinter's next action.
  Flanking:
    flanking: 2
    page: 20
    summary: Allies who are beside the same foe each attack it at +{flanking}.
  Grappling:
    aliases: [Grapple, Pin, Throw]
    page: 20
    summary: >-
      Starts with a hit that deals no damage. Grace no longer counts in the grapplers' Defense, and
      large weapons are useless. Opposed Power pins or throws. Each round the winner of opposed
      attack rolls says whether it goes on. An outsider's attack may hit the wrong one.
  Killing Blow:
    page: 21
    summary: Whole action. An adjacent, helpless target dies, with no roll. Foes next to you get prompt attacks.
  Move:
    aliases: [Movement]
    page: 21
    summary: >-
      Twice Speed for a whole action, Speed for a half, half of Speed (rounded down) for a quarter,
      one pace for an eighth.
  Multiple Opponents:
    least_attackers: 3
    joint_die: 6
    aliases: [Joint Attack]
    page: 21
    summary: >-
      {least_attackers} or more foes around a hero make a single attack, at their lowest initiative. The
      hero opposes it with d10 + Reaction + the shield's bonus. It deals a d{joint_die} for each of
      them.
  Prepare Action:
    aliases: [Prepare, Prepared Action]
    page: 21
    summary: >-
      Keep the rest of the turn for a stated trigger. It is then taken ahead of whoever set it
      off, on what becomes your new initiative.
  Prompt Attack:
    prompt_uses: 2
    page: 21
    summary: >-
      A free attack, at most {prompt_uses} a round, on an adjacent foe who shoots, runs off, charges
      past or otherwise drops its guard.
  Prone:
    prone_melee: -6
    prone_ranged: 4
    rising_target: 14
    page: 21
    summary: >-
      From the ground, melee attacks are at {prone_melee} and shots at +{prone_ranged}, and either
      invites prompt attacks. So does standing up, which uses the whole turn. With Acrobatics at
      {rising_target}, you spring up safely in a half action.
  Pushback:
    push_paces: 2
    collision_die: 6
    falling_die: 6
    falling_step: 10
    ledge_target: 10
    footing_target: 10
    stand_in: [ledge_target]
    aliases: [Push]
    page: 22
    summary: >-
      Opposed Power. The foe goes back {push_paces} paces for each point that it loses by, and
      needs Acrobatics at {footing_target} to stay up. Hitting somebody knocks both down, and
      hitting something deals a d{collision_die}. At a drop it may grab the edge, or else takes a
      d{falling_die} for each {falling_step} feet.
  Quick Attack:
    quarter_attack: -4
    each_halving: -1
    aliases: [Fast Attack]
    page: 22
    summary: >-
      Attacks of a quarter action are at {quarter_attack}, and each further halving adds
      {each_halving}. The weapon's speed is added to that.
  Reaction:
    aliases: [Initiative]
    page: 22
    summary: Grace + Perception. As a fight starts all roll d10 + Reaction, and act from the highest down.
  Stun Damage:
    stun_penalty: -2
    knockout_margin: 5
    knockout_die: 4
    knockout_minutes: 12
    page: 22
    summary: >-
      An unarmed blow, or the GM's `stun damage`, forces a Stamina test against its damage. Failure
      means {stun_penalty} on d10 rolls for the rest of the fight. A second failure, or one by
      {knockout_margin} or more, means (d{knockout_die} + 1) x {knockout_minutes} minutes
      unconscious.
  Stunned:
    page: 22
    summary: >-
      Helpless. It loses its turns, and blows against it need no roll and do their full damage.
  Surprised:
    aliases: [Surprise]
    page: 22
    summary: Loses that turn, though not its prompt attacks, and the Grace in its Defense.
  Trip:
    page: 22
    summary: >-
      Hit, then win Power against Grace, and the foe is prone. Any other foe alongside gets a
      prompt attack, as does a target who keeps its feet.

stand-ins in combat:
  plausible: {obstacle_target: [7, 10, 13], ledge_target: [7, 10, 13]}

cover:
  Quarter Cover: {defense: 2, attack: -1, resistance: 1, aliases: [1/4], stand_in: all, page: 19, summary: Such as a low wall.}
  Half Cover: {defense: 3, attack: -2, resistance: 2, aliases: [1/2], stand_in: all, page: 19, summary: Such as a corner.}
  Three-Quarter Cover: {defense: 4, attack: -3, resistance: 3, aliases: [3/4], stand_in: all, page: 19, summary: Such as a sniper's position.}

stand-ins in cover:
  plausible: {defense: ±1, attack: ±1, resistance: ±1}
  words: {attack: own attacks}
