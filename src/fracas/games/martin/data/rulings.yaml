# Where the book is silent or at odds with itself, these are our answers, not the author's.

settings:
  Shortest Attack:
    value: 1/16
    choices: [1/2, 1/4, 1/8, 1/16, 1/32, 1/64, 1/128, 1/256]
    plausible: {value: [1/4, 1/8, 1/16, 1/32]}
    summary: The smallest part of an action that a quick attack can take.
  Speed Can Help:
    value: no
    choices: [no, yes]
    summary: Whether a weapon's speed can turn the penalty for a quick attack into a bonus.
  Boosts Per Weapon:
    value: 100
    plausible: {value: [1, 100]}
    summary: >-
      How many times one weapon can take the same upgrade. The default is more than any hero can pay
      for.
  Mighty Shots:
    value: yes
    choices: [no, yes]
    summary: Whether a Mighty Blow can go into a ranged attack.
  Two Attacks a Round:
    value: plain
    choices: [plain, quick]
    summary: >-
      Whether a round can hold two half-action attacks at no penalty, as page 18 allows, or two
      attacks must both be quick, as in the example on page 22.
  Leaving Provokes:
    value: yes
    choices: [no, yes]
    summary: Whether any step out of a foe's reach provokes. A charge past a foe always does.
  Joint Attacks On:
    value: heroes
    choices: [heroes, everyone, nobody]
    summary: Who the Multiple Opponents rule protects.
  Surrounded By:
    value: all
    choices: [ready, all]
    summary: >-
      Which foes count towards the three of Multiple Opponents: only those with half an action left
      this round, or all who stand beside the hero.
  Round Limit:
    value: 100
    plausible: {value: fixed}
    summary: A fight that has lasted this many rounds is a draw.

rulings:
  Parrying:
    summary: >-
      Parrying is a free reaction to a melee attack that has beaten your Defense. Roll d10 +
      Parry, less your armor's Expertise penalty; equal or beat the attacker's total and the blow
      is turned. Your uses come back at the top of the round. You get none while surprised,
      Stunned or pinned, nor with bare paws or a bow. Lying prone does not hinder it.
    reason: >-
      The book calls Parry a defense on page 4 and an attack on page 8, and never says how to roll
      one.
  Ties:
    summary: >-
      Meeting a target number or a Defense exactly is enough. In a contest, whoever started it
      must roll higher. Equal initiative is settled by Reaction, and failing that by rolling off.
    reason: >-
      Page 6 speaks of achieving the number, not of beating it.
  Natural Rolls:
    summary: >-
      A 10 is no sure hit, and a 1 no sure miss. Critical Hit applies only to an attack that hits,
      and multiplies dice and bonuses alike; Resistance from all sources is taken off afterwards,
      and cannot heal. Nobody rolls against a Stunned target, so it suffers no criticals.
    reason: >-
      The book gives natural rolls no meaning outside the talent.
  Die Steps:
    summary: >-
      Damage climbs through d4, d6, d8, d10 and d12, and then gains a flat +1 a step. A d4 cannot
      be lowered.
    reason: >-
      The average then rises evenly all the way. The list of dice on page 3 repeats the d10, where
      page 20 shows that a d12 is meant.
  Declaring Quick Attacks:
    summary: >-
      Your first attack of a turn fixes how hurried all the others are. Prompt attacks and
      manoeuvres are never hurried. Where the book says "fast attack" it means a quick one.
    reason: >-
      Page 22 puts one penalty on all the attacks, and the talents use the two words alike.
  The Bastard Sword Example:
    summary: >-
      Two half-action attacks in a round take no penalty. With the setting Two Attacks a Round at
      `quick`, a half-action attack is the turn's only one, so two swings of a bastard sword must be
      quick ones, both at -5. A tier 3 Duelist keeps its quarter attacks either way.
    reason: >-
      The book conflicts with itself. Page 18 fits two basic attacks into a turn, and page 22 starts
      the penalty at a quarter action; yet its example has two attacks in a round at -5. We follow
      the rule rather than the example.
  Limits of Haste:
    summary: >-
      No attack is shorter than a sixteenth, and the best that a fast weapon can do is wipe out
      the penalty. The settings Shortest Attack and Speed Can Help change both.
    reason: >-
      Each halving doubles the attacks for only -1, so without a limit a turn could hold hundreds.
  Duelist's Quarter Attacks:
    summary: >-
      For a tier 3 Duelist a quarter action is the ordinary length of an attack, so neither the
      quick penalty nor Flurry applies to it. From an eighth down, both do.
    reason: >-
      The talent speaks of what all attacks take, and not of hurrying.
  Finesse Tiers:
    summary: >-
      The talent's last paragraph is its tier 3, and covers the groups chosen at tier 2. The swap
      to Grace is not optional, so `check` warns if it makes things worse.
    reason: >-
      Two paragraphs are headed Tier 2, and page 8 promises three tiers.
  Two Weapons:
    summary: >-
      Each paw needs a melee weapon that it can hold alone, and the pair makes one roll. The
      talent adds its damage to the chart's, and its tiers do not pile up. Holding the pair is
      enough for the bonus to parry. The off-paw weapon can also attack alone, at no penalty.
    reason: >-
      Page 8 has each tier replace the last.
  Repeating Talents:
    summary: >-
      Expertise Focus can be bought again for another weapon; no other talent can be bought
      twice. The second tier of Finesse adds a group to the first.
    reason: >-
      Focus is the one talent tied to a single weapon.
  Mighty Blows:
    summary: >-
      One tier goes into an attack: a basic, quick or prompt attack, a charge or a Destroy. A shot
      can take it too, unless the setting Mighty Shots is `no`.
    reason: >-
      Page 10 puts no limit on the kind of attack, though the book's examples are all in melee.
  Skills on the Sheet:
    summary: >-
      Heal Wound goes with Intellect, and Discern Lies with Perception.
    reason: >-
      The sheet on page 24 says otherwise, but pages 6 and 7 and both example heroes agree.
  Slips in Names:
    summary: >-
      "Light Blades" is Light Swords, "Sing (Ranged)" is the sling, and "Initiative score" is
      Reaction.
    reason: >-
      They can mean nothing else.
  Unarmed Skill:
    summary: >-
      A punch or kick rolls with Coordination, and can be made with full paws. To grapple, a hero
      also adds its highest ranks in any melee group. An enemy grapples at its listed attack, and
      punches at 2 less.
    reason: >-
      Unarmed belongs to no group, and without some ranks even a badger could not lay hold of a
      warrior.
  Grips:
    summary: >-
      A "1 or 2" weapon starts in both paws, unless the character file gives a shield, an off-paw
      weapon or a `grip`; `basic` keeps to the file too. Shifting grip costs nothing, but a ready
      shield must be stowed first. Damage is the same either way, so the grip matters only to
      talents and to the other paw.
    reason: >-
      Each such weapon has a single damage die.
  Weapons with Two Rows:
    summary: >-
      The melee and ranged rows of a dagger, javelin or sling describe the same object, so
      whatever improves one improves the other. Shots add Power like any attack. Prompt attacks
      and charges use the melee row.
    reason: >-
      Zherae pays for her sling's speed once, and both of her sling lines show it.
  Refunds:
    summary: >-
      A weapon takes an upgrade as often as it is paid for (see the setting Boosts Per Weapon), but
      each drawback only once. Points won back by a drawback stay with that weapon, and there must
      be something for it to lower.
    reason: >-
      Page 12 sets no limit on either. Weapons are free, so without one on refunds a sack of spoilt
      spares would buy anything.
  Free Gear:
    summary: >-
      Take any weapons that you like, a suit of armor and a shield. Only upgrades cost Equipment
      points.
    reason: >-
      The book has no prices, and it is his story that leaves Bladeborn without armor.
  Budgets:
    summary: >-
      Leaving points unspent earns only a warning. Advances do not lift the cap of 5. Stamina
      gained later counts in all four health levels.
    reason: >-
      One of the book's own heroes has a point left over.
  Specialties:
    summary: >-
      A hero has a single rank in Imitate and a single rank in Play. The species or instrument may
      be noted in brackets.
    reason: >-
      The printed sheet has no room for more.
  Draining Health:
    summary: >-
      Wounds eat through the levels from the top, and healing refills them from the bottom. A hero
      takes the penalty of the level now being eaten, on every d10 but damage.
    reason: >-
      Page 13 shows the levels without saying how one leads to the next.
  No Hit Points:
    summary: >-
      A hero who runs out is unconscious until healed, and dies only by a Killing Blow. An enemy
      who runs out is finished. Neither blocks a square.
    reason: >-
      The book describes no other way to die.
  One Sleep a Day:
    summary: >-
      A hero recovers by one sleep in each 24 hours, counted from the start of the last sleep that
      healed it.
    reason: >-
      Page 13 gives the recovery for eight hours of sleep, but not how often one can sleep.
  Stun and Stunned:
    summary: >-
      A punch wounds like any blow, and the Stamina test is against what got past armor. Being
      knocked out makes one Stunned, and the Stunned lose every contest unrolled. Being pinned
      does not.
    reason: >-
      The book defines Stunned, but names nothing that causes it.
  The Joint Attack:
    summary: >-
      It gathers those beside a hero who can still spare half an action, and ends their turns. The
      most skilful of them rolls, with flanking. Power and talents add nothing, Bloodwrath adds its
      damage once, and it cannot be parried. Should fewer than three surround the hero when its
      last member comes up, each fights alone. After it, those around the hero make no ordinary attack
      until the next round. Manoeuvres and prompt attacks stay single. The setting Joint Attacks On
      says who it protects.
    reason: >-
      Page 21 gives neither its bonus nor its cost. Be aware that a third attacker can make a pair
      less dangerous.
  Closing In:
    summary: >-
      Once three stand around a hero none attacks alone, so the third cannot arrive by a charge. A
      foe whose turn is spent counts towards the three, but adds no die. With the setting Surrounded
      By at `ready` it does not count, and those who run up one at a time each attack alone in that
      round.
    reason: >-
      Page 21 forbids single attacks on the surrounded. It does not say what a third adds when the
      first two have already struck.
  The Grid:
    summary: >-
      The field is squares of one pace, each holding one creature. A diagonal step is one pace,
      and every melee weapon reaches one square. Friends let each other by; foes do not. Walls
      stop shots, creatures do not, and height changes nothing. A shot or a charge whose line runs
      exactly between two squares goes by the better of them.
    reason: >-
      The book counts in paces and spaces, but has no rules for a map.
  Movement Ceiling:
    summary: >-
      However a turn is split, it covers no more than twice Speed. Stepping out of a foe's reach
      is running from combat (see the setting Leaving Provokes). Obstacles hinder only charges and
      pushbacks.
    reason: >-
      At a pace an eighth, a slow beast would otherwise walk further than it can run.
  Manoeuvres:
    summary: >-
      Every manoeuvre with no stated cost, pins and throws included, takes a half action. Those
      that roll against Defense can be parried. What provokes, provokes every adjacent foe. Of
      them, only Disarm can be done with a shot. Disarm and Destroy go for the main weapon.
    reason: >-
      Each stands in for a basic attack.
  Ruined Weapons:
    summary: >-
      Damage to a weapon lasts from fight to fight, and does not hinder it until it is ruined. The
      GM can repair one that is not ruined.
    reason: >-
      Page 19 says when a weapon is past repair, but not how one is repaired.
  Reach of a Feint:
    summary: >-
      A feint works on anyone in sight, and can help a shot. It ends with the feinter's next action
      that takes time, even a step, an Aim or the first of a run of quick attacks.
    reason: >-
      Page 20 gives no distance, and does not say how much counts as the next action.
  Hidden Attackers:
    summary: >-
      Being hidden gives no bonus, but provokes nothing, and foes on autopilot act as if the creature
      were not there. It is revealed when it attacks, feints or tries a manoeuvre, when it is hit,
      and when a foe walks or is pushed into it. It is for the GM to make the target Surprised,
      which lasts to the end of the round in which it loses its turn.
    reason: >-
      The book has no rule for hiding in a fight. Page 22 does not say who is unaware, or for how
      long.
  Length of a Charge's Penalty:
    summary: >-
      The lower Defense lasts until the charger's next turn. The penalty to hit is for the charge
      alone.
    reason: >-
      Ending it with the round would spare whoever acts last.
  Pushing:
    summary: >-
      The loser slides directly away from the pusher, two paces a point, and halts short of anyone
      or anything in that line. A hedgehog there is taken to have its back turned.
    reason: >-
      Page 22 words the distance two ways, and its bracketed sum is the precise one. Nobody has a
      facing.
  Ledges and Pits:
    summary: >-
      Catching an edge is a climbing test of Athletics, and leaves one prone at the top. Climbing
      out is the same test, for a whole action. No melee attack reaches into or out of a pit.
    reason: >-
      Page 22 calls for an "Aim test", and there is no such skill.
  Aiming:
    summary: >-
      Only for ranged attacks, and two aims are no better than one.
    reason: >-
      The entry speaks of lining up a shot.
  In a Grapple:
    summary: >-
      Grapplers cannot move, shoot, dodge or take prompt attacks, and strike only with a dagger, a
      dirk or bare paws. They struggle as each round starts; winning it breaks a pin. A throw puts
      its victim on the ground in the next square, out of the hold. The pinned can still be missed,
      and are not open to a Killing Blow. For stray blows, the grapplers are numbered from 1 in the
      order that the encounter lists them.
    reason: >-
      The book leaves these to the GM.
  Dodging:
    summary: >-
      You must decide before the shot is rolled, and you use the better of the two skills. You have
      failed if the shot hits, and you leap whether it does or not. A turn can pay for four dodges.
      The leap provokes nothing. You cannot dodge while prone or surprised.
    reason: >-
      The entry puts the roll in the place of Defense.
  Far Shot Steps:
    summary: >-
      The further penalty counts only full steps of four paces past the weapon's range.
    reason: >-
      The entry does not say where they begin.
  Being Prone:
    summary: >-
      Lying down changes your own attacks, not those against you. You cannot crawl. Dropping flat
      takes an eighth. Failing the Acrobatics test means rising the slow way, if the whole action
      is there to spend.
    reason: >-
      The attacks that take the modifiers are the ones that provoke, so they must be the prone
      fighter's.
  Using Cover:
    summary: >-
      It affects only shots. A fighter has the cover of its own square or of the next one towards the
      shooter, whichever is better. Cover that the GM gives as a condition holds against every
      shooter, until the fighter moves. Nobody shoots into total cover, or out of it.
    reason: >-
      The entry is about missiles.
  Enemy Blocks:
    summary: >-
      Take a block's figures as they stand: talents that are always on are already in them. An
      enemy parries only if its block gives a Parry. Where a hero would lose Grace from Defense,
      it loses its `other` figure.
    reason: >-
      The book's blocks do not follow the heroes' formulas, and page 23 wants them simple.
  Readying:
    summary: >-
      Getting a weapon or shield out, or putting it away, is a quarter action; letting a weapon
      fall costs nothing. Stooping for your own is a half action, and provokes. A Disarm sends it
      to the next square, and a throw leaves it at the target's feet. Nobody counts arrows. A
      shield does nothing while both paws are busy.
    reason: >-
      The book has no rule for any of this, and without one a Disarm would be pointless and a
      javelin endless.
  Prepared Actions:
    summary: >-
      When the trigger comes, you may act or let it go. If it has not come by your next turn, it
      lapses. Acting on it in a new round uses up that round's turn. Whoever you interrupted then
      chooses again.
    reason: >-
      Page 21 puts the prepared action on an earlier initiative count.
  Fleeing:
    summary: >-
      A beast can leave the fight at no cost, once those beside it have had their prompt attacks. It
      cannot while Stunned, prone, in a grapple or down a drop.
    reason: >-
      Page 21 has a foe who runs from combat provoke, but gives no way to get clear.
  Doors:
    summary: >-
      Opening or shutting a door that you are at takes a quarter action, and provokes nothing. A locked
      or secret door opens only when the GM says so. A window lets sight through, but no shot.
    reason: >-
      The book has no rule for doors.
  Exploring:
    summary: >-
      In fog, there are no turns until foes meet. Each who sneaks rolls Stealth against the Notice of
      the nearest foe in sight, and if all of a side win, those foes are Surprised. A foe that the
      party cannot see loses ties for initiative.
    reason: >-
      The book names both skills and the condition, but does not say how they are rolled.
  Effects on Rolls:
    summary: >-
      An effect on attack counts in every attack roll, those of manoeuvres, grapples and Aid
      included, but not in a parry. One on Defense also counts in the rolls that replace Defense: a
      dodge, and Reaction against a joint attack. One on initiative counts in every Reaction roll.
      A test of Athletics includes climbing, but a test of an ability does not include its skills.
    reason: >-
      The book has no effects. Aid and Expertise Focus, its own bonuses to attack, leave a parry alone.
  What a Hit Carries:
    summary: >-
      Only a blow meant to wound sets off a weapon's `on_hit`, or an effect that hurts an attacker,
      and it does so even if armor stops the damage. A blow with two weapons carries the `on_hit` of
      both, but only the main one's attack and damage. A joint attack has its leader's effects.
    reason: >-
      The pair makes one roll, and so does the crowd.
  Specials as Attacks:
    summary: >-
      A special that rolls to hit takes the modifiers for flanking, lying prone, cover, Aid, a
      feint and Bloodwrath, but none of the book's talents. One by touch can be parried, and one at
      a single distant target dodged. It never strays in a grapple, is never hurried, and stays
      single around a surrounded hero. The Stunned fail every save, and take the highest damage.
    reason: >-
      The book has no specials, so they follow its rules for attacks where those fit.
  Specials and Openings:
    summary: >-
      A harmful special with a range is a ranged attack: it provokes, and cannot be used in a
      grapple. A harmful touch provokes only from the ground. A cone, a cry, a cure and a potion
      provoke nothing. A use is spent even if a prompt attack stops it. A prepared action that waits
      for an attack fires on any harmful special.
    reason: >-
      Page 21 lists ranged attacks, and attacks from the ground, among the openings. It leaves any
      others to the GM, who can grant a prompt attack.
  Stopped Short:
    summary: >-
      One who is Stunned by a prompt attack loses the action that provoked it and the rest of the
      turn, and then as many turns as the stun lasts. One who is knocked prone stops moving.
    reason: >-
      Page 22 says that the Stunned cannot act at all.
  Immunities:
    summary: >-
      One who is immune to Prone keeps its feet when tripped, thrown or pushed. Stun damage cannot
      daze one who is immune to Dazed, nor knock out one who is immune to Stunned. Gaining an
      immunity does not end a condition, and the GM can still set any.
    reason: >-
      Being knocked out is the book's only way to be Stunned.
  Draws:
    summary: >-
      Nobody wins if the last fighters drop at once, or if the setting Round Limit is reached.
    reason: >-
      Two badly hurt fighters may be unable to reach each other's Defense.
