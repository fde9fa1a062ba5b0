# Where the surviving pages are silent, these are our answers, not the authors'.

settings:
  Faster Bows:
    value: yes
    choices: [no, yes]
    summary: >-
      Whether to use the handbook's optional ranks of Bow Blows above DoM 9. Each halves the time
      that an arrow takes.
  Similar Weapons:
    value: flat
    choices: [flat, relative]
    summary: >-
      How to find your CR with a weapon that is similar to one you have trained in. With `flat`, you
      get the penalty and none of that training. With `relative`, the penalty comes off the trained
      weapon's CR.
  Starting XP:
    value: 5000
    plausible: {value: [2500, 5000, 10000]}
    summary: >-
      The XP that a new hero has to spend.
  Round Limit:
    value: 100
    plausible: {value: fixed}
    summary: >-
      A fight is a draw once the computer has played every fighter for this many Rounds.

rulings:
  Making a Character:
    summary: >-
      Race changes nothing, unless house rules give it effects or specials. The Assessment Statistic
      is worked out from Intellect. A hero can take a slower one for free, or pay XP for a quicker
      one.
    reason: >-
      The chapter on characters is lost. The handbook's example fight links Assessment to Intellect,
      but gives both figures only for Wally. Our formula gives his Assessment of 5, and Baltar's of
      12 at a lower Intellect.
  Learning Rates:
    summary: >-
      A higher Learning Rate makes a skill cheaper. A hero with 10 in every Statistic pays the Base
      Cost. Improving a Statistic later does not change the rate.
    reason: >-
      In every Learning Rate that survives, the weights on the Statistics add up to 5. The formula
      that turns a rate into a price is lost.
  Ratings:
    summary: >-
      Your CR, DR and PR each equal your Degree of Mastery (DoM) in that skill. Your Blows in a
      Round are your DoM in Blows, plus one, except with bows and single-shot mechanical weapons,
      which the handbook times in seconds. Any rank with a weapon removes the penalty for being
      unskilled. While you hold a bow or a mechanical weapon, or are still drawing a weapon, you
      have the DR of bare hands.
    reason: Each surviving rank gives one more than the last.
  Similarity:
    summary: >-
      Two weapons are similar if they have the same `group` in the weapons table. With a weapon that
      is only similar to one you have trained in, you have DR 0, PR 0 and one Blow.
    reason: The handbook leaves this to the GM, and keeps all bonuses for the primary weapon.
  Side Step Without Facing:
    summary: >-
      When a foe runs up to a fighter who has Side Step, that fighter makes a Save vs. Agility. On a
      success, their next melee attack on that foe gets the skill's bonus. A fighter who is unaware,
      or has a useless leg, gets no Save.
    reason: >-
      The skill is about attacking from the side, but Fracas does not track which way anyone faces.
  Trying Acrobatics:
    summary: >-
      Acrobatics has a rank and a figure to roll under, both bought with XP. You can try it once in
      each fight. Ranks below III give no bonus, and higher ranks give the same bonus as III.
    reason: >-
      Its skill tree is in a chapter that we do not have, and the handbook's example fight shows
      only rank III.
  The Charts:
    summary: >-
      The attack chart, the parry chart and the Blow schedule are ours. Each column of the attack
      chart hits 5% more often than the one before. A parry Blocks as often as an attack in the same
      column hits. A fighter's Blows are spread evenly over the Round.
    reason: >-
      The real charts are in the Game Master's Guide, which we do not have. Ours agree with every
      roll and every Blow in the handbook's example fight.
  Breaks:
    summary: >-
      A weapon that breaks cannot be used for the rest of the fight. With a missile, a fist or a
      spell, a roll that would break a weapon is just a miss.
    reason: The example shows only a rapier breaking.
  Useless Limbs:
    summary: >-
      A useless arm drops what it holds. The other arm can take up a one-handed weapon, unless it
      carries a shield. With one useless leg you can only walk, and cannot Dodge or use Acrobatics.
      With two, you cannot move. A beast has the same locations, and its forelimbs count as its arms.
    reason: >-
      The rules for wounds are lost, and where a hit lands ought to matter.
  No Bleeding:
    summary: >-
      Wounds never get worse by themselves, and give no penalty until a location reaches its limit.
    reason: >-
      In the handbook's example fight, Baltar keeps sprinting with 11 points of damage in one leg.
  Surprise:
    summary: >-
      Surprised fighters roll their Assessment after the first attack, or at melee zero (when foes
      first come close) if that is sooner. A fighter whose foes are all surprised needs no
      Assessment. Until the Assessment delay is over, a fighter is unaware, and cannot parry.
      Everyone is also unaware of a hidden foe's first attack, and cannot parry or side-step it.
    reason: >-
      In the handbook's example fight, the archers never roll Assessment, and their victims roll
      once the arrows land.
  Hiding:
    summary: >-
      Foes do not attack, chase, flee from or react to a hidden fighter, and they wait if they can
      see nobody. A hidden fighter is revealed when it attacks or is attacked. A foe on the same
      spot does not reveal it, or start the melee (melee zero). If everyone is hidden and the
      computer plays them all, they all come out after three Rounds. A side that is both hidden and
      surprised rolls its Assessment after those three Rounds, even if its foes are in view.
    reason: The example has an unseen attack, but no rule for hiding or searching.
  When to React:
    summary: >-
      When your foe falls, you must roll a reaction delay before you do anything new. When your foe
      halts or changes weapon, you choose whether to react or to keep to your plan. If you are
      Dodging, you get that choice when any foe does so. During the delay you can still parry, and
      attack the same foe. The GM can call for a reaction roll at any time.
    reason: >-
      In the handbook's example fight, Wally reacts when the archers drop their bows, and Baltar
      does not.
  Readying Things:
    summary: >-
      You can draw and reload while moving. Taking off a shield takes no time. Missile weapons are
      carried loaded, and ammunition is not counted. Throwing a weapon takes one Blow, and you must
      then draw your next weapon.
    reason: >-
      In the handbook's example fight, Baltar seems to ready his shield as he runs. Only two Equip
      Times survive.
  Picking Up:
    summary: >-
      A dropped weapon stays where it fell, and a thrown one lands by its target. Its owner can pick
      it up from within a metre. Anyone can pick up a handheld weapon, or take one from a fallen
      fighter or a friend's sheath, and uses it with their own skill. After the fight, it goes back
      to its owner.
    reason: >-
      Weapons break often, and the handbook does not say what a fighter with no weapon can do.
  Travel:
    summary: >-
      Slopes and loads do not slow anyone. Several fighters can stand on the same spot, and you must
      be on your foe's spot to attack in melee. A fighter who chases another heads for the place
      where they will meet, and changes course with no reaction delay. A fighter's height stays as
      it was set, wherever they move.
    reason: >-
      In the handbook's example fight, Baltar sprints uphill in mail at full speed, and the archers
      run the whole 5 metres to their foe.
  On the Move:
    summary: >-
      You can Dodge only while moving. Moving and Dodging give no penalty to your attacks. You
      cannot sprint with a shield over your head, on any ground.
    reason: >-
      In the handbook's example fight, Wally Dodges only while he moves, and no attack takes a
      penalty for moving. It forbids Baltar's sprint with a raised shield on rocky ground, and shows
      no other ground.
  Rounding:
    summary: >-
      Distances are not rounded. Times and DR are rounded to the nearest whole number, with halves
      rounded away from zero. Halved armor is rounded down. A move or a reload takes at least one
      subphase.
    reason: >-
      This matches the handbook's example fight, with its times of 25, 6 and 107 subphases, and its
      DR of 2.
  Missiles:
    summary: >-
      A missile arrives as soon as it is shot, and has no minimum range. A target who is Dodging can
      side-step at long range as well as medium. Roll the side-step first, and roll the d100 attack
      only if that fails.
    reason: The example gives arrows no time in flight, and has no shot beyond medium range.
  Shields in Melee:
    summary: >-
      In melee, a shield protects only the arm that holds it. Shields never wear out.
    reason: >-
      In the handbook's example fight, Baltar chooses what his shield covers only against missiles.
  Holding Blows:
    summary: >-
      You can hold one unused Blow at most, and everyone starts the fight holding one. Drawing a
      weapon loses it, along with any Blows that come due while you draw. Until the melee begins
      (melee zero), Blows are timed from the start of the fight. Melee zero does not give back a
      Blow that you have spent or pulled.
    reason: >-
      This fits all three swordsmen in the handbook's example fight.
  Paying for a Parry:
    summary: >-
      A parry spends your held Blow. If you have none, it spends one that is due now, or else pulls
      your next one early. You parry before damage is rolled. With bare hands or a bow, you parry
      with your PR for Fist, which is unskilled unless you have trained in it. To parry a missile,
      you need a handheld weapon and the skill for that.
    reason: >-
      This fits both of Baltar's parries in the handbook's example fight.
  Ties:
    summary: >-
      When fighters act in the same subphase, the higher Dexterity goes first, and then the higher
      Agility. If they are still tied, friends go in the order listed, and a hidden fighter goes
      before its foes. Otherwise each side rolls one d20, which settles such ties for the whole
      fight.
    reason: Parries need a definite order, and an even match must be fair.
  Spells:
    summary: >-
      The GM says who knows a spell. It is listed among the hero's weapons, costs XP to learn and
      nothing to cast, and counts as a missile. A weapon held by Telekinesis is treated in the same
      way, and cannot break. A Missile Spell can be cast once a Round. An Elemental Manipulation
      also adds Mage CR.
    reason: >-
      No spell's description survives. The chapter says only which kinds of spell each of its two
      skill trees applies to.
  Rolling for Saves:
    summary: >-
      A Save or a skill roll succeeds if you roll at or under your figure for it.
    reason: >-
      In the handbook's example fight, a roll of 8 succeeds against 12, and rolls of 73 and 12
      succeed against 86. It states no rule, and shows no tie or failure.
  Tests:
    summary: >-
      A test's difficulty is subtracted from the figure that you must roll under. In a contest,
      whoever rolls further under their figure wins. One point on a d20 counts as five on a d100. In
      a tie, whoever started the contest loses.
    reason: The example has only plain Saves and skill rolls.
  Draws:
    summary: >-
      A fight is a draw once no remaining weapon, special or effect could wound a foe faster than it
      heals, or when it reaches the setting Round Limit. Weapons on the ground count, except for
      fighters on the `basic` tactic, which picks nothing up and uses no specials. Neither rule ends
      a fight that a person is playing in.
    reason: >-
      A fist cannot hurt anyone in mail, so some fights could never end.
  Effects in Time:
    summary: >-
      An effect's Rounds or turns are counted from the subphase in which it begins. So is a
      special's recharge. Effects deal their damage and healing at the end of each Round, counted
      from the start of the fight, and before any of them expires. That damage comes off total Hit
      Points, hits no location, and ignores armor. Healing goes first to locations that are at their
      limits, and then to the worst wounds. A special can heal a fallen fighter, but an effect
      cannot.
    reason: The handbook has no lasting effects but Acrobatics. This way, three Rounds of poison hurt three times.
  Effects on Figures:
    summary: >-
      An effect's `attack` changes CR, and its `defense` changes DR, even against missiles. Its
      `initiative` is subtracted from Assessment and reaction rolls. Each point of `speed` counts as
      a point of Agility for moving, at any gait, and changes a move that is under way. If that
      leaves no Agility, the fighter cannot move. Each point of `tests` adds 1 to the figure for a
      Save, and 5 for a skill roll.
    reason: These are the nearest figures that the game has. A point of `tests` is 5% on either die.
  Using Specials:
    summary: >-
      A special costs a Blow, a number of subphases, or nothing. It works at once, and its user then
      makes no decision until any subphases that it costs have passed. Its `to_hit` is a CR on the
      attack chart. A touch counts as a melee attack, and anything else as a spell at short range.
      If it deals damage with no attack roll, a d8 picks the location, and the armor there absorbs
      it. Its `save` is a Save or a skill roll. Each point of `against` above 10 takes 1 off the
      figure for a Save, or 5 for a skill roll. Each point below 10 adds the same.
    reason: No spell's entry survives, and the example has no damage without a location. An average Statistic is 10.
  Cones and Blasts:
    summary: >-
      At any distance from its user, a cone is as wide as that distance. If you aim it at your own
      spot, a harmful cone catches all the foes there and no friends, and a helpful one catches only
      friends. If you aim it elsewhere, it catches everyone in it, except those on your own spot. A
      blast catches everyone within its radius, and so everyone in a melee there. To touch someone,
      you must be on the same spot.
    reason: >-
      Everyone in a melee stands on the same spot, so there is no direction to aim in.
  Striking with Effects:
    summary: >-
      A weapon's `on_hit` applies to any hit that is not Blocked, even if armor absorbs all the
      damage. Any extra damage goes to the same location. A weapon's effects work once it is drawn,
      and a shield's while it is ready. The effects of claws and spells always work. Whoever picks
      up a weapon gets its effects, with whatever uses it had left.
    reason: The handbook has no magic or poisoned weapons.
