# Where the surviving pages are silent, these are our answers, not the authors'.

settings:
  Faster Bows:
    value: yes
    choices: [no, yes]
    summary: The handbook's option of Bow Blows past DoM 9, each of which halves the time for an arrow.
  Similar Weapons:
    value: flat
    choices: [flat, relative]
    summary: Whether a similar weapon's penalty is its whole CR, or comes off the primary weapon's.
  Starting XP:
    value: 5000
    plausible: {value: [2500, 5000, 10000]}
    summary: What a new hero has to spend.
  Round Limit:
    value: 100
    plausible: {value: fixed}
    summary: A fight that tactics alone have played for this many Rounds is a draw.

rulings:
  Making a Character:
    summary: >-
      Race is only a label, unless house rules give it effects or specials. The Assessment Statistic follows
      from Intellect. A sheet may give a slower one, or pay XP for a quicker one.
    reason: >-
      The chapter on characters is lost. The example links Assessment to Intellect, but gives both
      figures for Wally alone. Our formula gives his 5, and Baltar's 12 at a lower Intellect.
  Learning Rates:
    summary: >-
      A higher rate makes a skill cheaper, and a hero with all 10s pays the Base Cost. Improving a
      Statistic does not change the rate.
    reason: Every rate that survives has weights that add up to 5, but the formula is lost.
  Ratings:
    summary: >-
      CR, DR and PR each equal their DoM, and Blows are one more than theirs. Any rank at all with a
      weapon lifts the unskilled penalty. Whoever holds a bow, or is in the middle of drawing, has the
      DR of bare hands.
    reason: Each surviving rank gives one more than the last.
  Similarity:
    summary: >-
      Weapons of one `group` are similar. A similar weapon has DR 0, PR 0 and one Blow.
    reason: The handbook leaves this to the GM, and keeps all bonuses for the primary weapon.
  Side Step Without Facing:
    summary: >-
      When a foe runs up to a fighter who has the skill, a Save vs. Agility earns its bonus on the
      next Blow at that foe.
    reason: The skill speaks of attacking from the side, but we have no rule for facing.
  Trying Acrobatics:
    summary: >-
      It is a rank and a figure on the sheet, bought with XP, and is tried once in a combat. Ranks below
      III give nothing, and higher ranks give what III does.
    reason: Its tree is in a chapter that we do not have, and the example shows only rank III.
  The Charts:
    summary: >-
      Each column of the attack chart hits 5% more often than the last, and a parry Blocks as often as an
      attack on that column hits. The Blows of a Round are evenly spread.
    reason: >-
      They are in the Game Master's Guide. Ours agree with every roll and every Blow of the example.
  Breaks:
    summary: >-
      A broken weapon is gone for the fight. With a missile, a fist or a spell, that roll is a miss.
    reason: The example shows only a rapier breaking.
  Useless Limbs:
    summary: >-
      An arm drops what it holds. The other can take up a one-handed weapon, if it carries no shield.
      On one leg there is only walking, with no Dodging or acrobatics; on none, no moving.
    reason: The rules for wounds are lost, and locations ought to matter.
  No Bleeding:
    summary: Wounds neither get worse nor hinder, until a location reaches its limit.
    reason: Baltar sprints on with 11 points in one leg.
  Surprise:
    summary: >-
      The surprised make their Assessment after the first attack, or at melee zero. Those who have
      only surprised foes need none. Until its delay is over, a fighter is unaware and cannot parry.
      So is anyone against the first attack of a hidden foe, which cannot be side-stepped either.
    reason: In the example the archers never roll, and their victims do once the arrows land.
  Hiding:
    summary: >-
      Foes do not attack, chase, flee from or react to one who is hidden, and wait if they see nobody. It is
      revealed when it attacks or is attacked. Sharing its point does not reveal it, nor bring melee zero. If
      everyone is hidden and tactics alone are playing, all come out after three Rounds. A side that is both
      hidden and surprised makes its Assessment then.
    reason: The example has an unseen attack, but no rule for hiding or searching.
  When to React:
    summary: >-
      A fighter must react when its foe falls. When that foe halts or changes weapon, it may react or
      carry on; one who is Dodging has that choice for every foe. Meanwhile it can still parry, and attack
      the same foe. The GM can call for a roll at any time.
    reason: In the example Wally reacts to the dropped bows, and Baltar does not.
  Readying Things:
    summary: >-
      Drawing and reloading can be done on the move. Taking off a shield takes no time. Missile weapons are
      carried loaded, and ammunition is not counted. A throw takes one Blow, and the next weapon must then
      be drawn.
    reason: Baltar seems to ready his shield as he runs. Only two Equip Times survive.
  Picking Up:
    summary: >-
      A dropped weapon stays where it fell, and a thrown one lands by its target. From within a metre, its
      owner can pick it up. Anyone can pick up a handheld one, also from the fallen or a friend's sheath, and
      uses it with their own skill. After the fight it is its owner's again.
    reason: Weapons break often, and the handbook does not say what the disarmed may do.
  Travel:
    summary: >-
      Slopes and loads slow nobody. Fighters may share a point, and must do so to strike. One who is
      chasing another heads for where they will meet, and aims again without delay. Heights stay
      as they were set, wherever a fighter goes.
    reason: Baltar sprints uphill in mail at his full speed, and the archers run the whole 5 metres.
  On the Move:
    summary: >-
      Only one who is moving can Dodge. Moving and Dodging take nothing off an attack, and a shield over the
      head bars sprinting on any ground.
    reason: Wally Dodges only at a Trot. Nobody in the example attacks on the run, and its ground is rocky.
  Rounding:
    summary: >-
      Distances are kept exact. Times and DR go to the nearest whole number, with halves away from
      zero. Halved armor rounds down. No move or reload takes less than a subphase.
    reason: This gives the example's 25, 6 and 107 subphases, and its DR of 2.
  Missiles:
    summary: >-
      They arrive at once, and can be shot at any distance down to none. A side-step is allowed at
      long range as well as medium. It is rolled first, and the d100 only if that fails.
    reason: The example gives arrows no time in flight, and has no shot beyond medium range.
  Shields in Melee:
    summary: A shield then guards only its own arm. It never wears out.
    reason: Baltar declares its cover only against missiles.
  Holding Blows:
    summary: >-
      One at most. Everyone starts the fight with one. Drawing loses it, and any that fall meanwhile.
      Before melee zero, Blows are timed from the start of the fight. Zero gives back none that was spent
      or pulled.
    reason: This fits all three swordsmen in the example.
  Paying for a Parry:
    summary: >-
      With the held Blow, or else one due now, or else the next. It comes before the damage roll. Bare
      hands or a bow can parry, unskilled. Missiles need the skills for them.
    reason: This fits both of Baltar's parries.
  Ties:
    summary: >-
      Within a subphase, by Dexterity and then Agility. After that, friends go as listed, the hidden go before
      their foes, and sides roll one d20 that stands for the fight.
    reason: Parries need a definite order, and an even match must be fair.
  Spells:
    summary: >-
      The GM says who knows one. It is listed among the weapons, costs XP to learn and nothing to cast, and counts
      as a missile; so does a weapon held by Telekinesis, which cannot break. A Missile Spell is cast once a
      Round. An Elemental Manipulation takes Mage CR too.
    reason: No spell's entry survives. The chapter says only which of them each of its two trees serves.
  Rolling for Saves:
    summary: A Save or a skill roll passes at or under its figure.
    reason: >-
      The example has an 8 pass against 12, and a 73 and a 12 against 86. It states no rule, and shows
      no tie or failure.
  Tests:
    summary: >-
      A difficulty is a number that comes off the figure. In a contest, whoever is further under wins,
      a point of d20 counting as five of d100, and a tie goes to the rival.
    reason: The example has only plain Saves and skill rolls.
  Draws:
    summary: >-
      Nobody wins once no weapon, special or effect that is left could wound a foe faster than it heals, or when
      the setting Round Limit is reached. What lies on the field counts, except for `basic`, which picks nothing up
      and uses no specials. Neither ends a fight while a person is playing in it.
    reason: A fist does nothing to mail.
  Effects in Time:
    summary: >-
      An effect's Rounds, or turns, run from the subphase in which it begins, and so does a recharge. Effects hurt
      and heal as each Round ends, counting from the start of the fight, and before any of them runs out.
      That damage is to the total alone, in no location and past all armor. Healing goes to locations that are at
      their limits first, and then the worst wounds. A special can heal the fallen, but an effect cannot.
    reason: The handbook has no lasting effects but Acrobatics. This way, three Rounds of poison hurt three times.
  Effects on Figures:
    summary: >-
      `attack` is CR and `defense` is DR, against missiles too. `initiative` comes off Assessment and reaction
      rolls. A point of `speed` counts as one of Agility at every gait, and changes a move that is under way;
      with none left, there is no moving. A point of `tests` is 1 on a Save and 5 on a skill roll.
    reason: These are the nearest figures that the game has. A point of `tests` is 5% on either die.
  Using Specials:
    summary: >-
      One costs a Blow, nothing, or so many subphases. It works at once, and its user then makes no decision until
      those have passed. `to_hit` is a CR on the attack chart. By touch it is a melee attack; otherwise it counts as a
      spell at short range. Damage with no attack roll lands where a d8 says, and the armor there absorbs it. A save is
      a Save or a skill roll, and each point of `against` above 10 is a point of penalty, or of bonus below 10.
    reason: No spell's entry survives, and the example has no damage without a location. An average Statistic is 10.
  Cones and Blasts:
    summary: >-
      A cone is as wide as it is far. Aimed at the user's own spot, a harmful one catches all the foes there and no
      friends, and a helpful one only friends. Aimed elsewhere, it catches everyone in it, and nobody on the user's spot.
      A blast catches everyone within its radius, so all who are in a melee. Touch is the same spot.
    reason: Those in a melee share one point, so there is no direction to aim in.
  Striking with Effects:
    summary: >-
      A weapon's `on_hit` follows any hit that is not Blocked, even one that armor absorbs, and its damage lands in the
      same location. A weapon's effects work once it is drawn, and a shield's while it is ready. Those of claws
      and spells always do. Whoever picks a weapon up has them, with the uses that it had left.
    reason: The handbook has no magic or poisoned weapons.
