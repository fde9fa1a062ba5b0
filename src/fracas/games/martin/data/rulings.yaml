# Where the book is silent or at odds with itself, these are our answers, not the author's.

settings:
  Shortest Attack:
    value: 1/16
    choices: [1/2, 1/4, 1/8, 1/16, 1/32, 1/64, 1/128, 1/256]
    plausible: {value: [1/4, 1/8, 1/16, 1/32]}
    summary: >-
      The shortest that a quick attack can be, as a fraction of an action.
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
    summary: >-
      Whether Mighty Blow can be used on a ranged attack.
  Two Attacks a Round:
    value: plain
    choices: [plain, quick]
    summary: >-
      With `plain`, you can make two half-action attacks in a round at no penalty, as page 18
      allows. With `quick`, two attacks must both be quick attacks, as in the example on page 22.
  Leaving Provokes:
    value: yes
    choices: [no, yes]
    summary: >-
      Whether any step out of a foe's reach gives that foe a prompt attack. A charge past a foe
      always does.
  Joint Attacks On:
    value: heroes
    choices: [heroes, everyone, nobody]
    summary: Who the Multiple Opponents rule protects.
  Surrounded By:
    value: all
    choices: [ready, all]
    summary: >-
      Which foes count towards the three that Multiple Opponents needs. With `ready`, only those who
      have half an action left this round. With `all`, those who have used their turn count too.
  Round Limit:
    value: 100
    plausible: {value: fixed}
    summary: A fight that has lasted this many rounds is a draw.

rulings:
  Parrying:
    summary: >-
      Parrying is a free reaction to a melee attack that has beaten your Defense. Roll d10 + Parry,
      minus your armor's Expertise penalty. If you equal or beat the attacker's total, the attack
      counts as a miss. Your parries come back at the start of each round. You cannot parry while
      surprised, Stunned or pinned, or with bare paws or a bow. In a grapple, you need a dagger or a
      dirk. Being prone gives no penalty to it.
    reason: >-
      The book calls Parry a defense on page 4 and an attack on page 8, and never says how to roll
      one.
  Ties:
    summary: >-
      A roll that equals the target number or the Defense succeeds. In an opposed roll, whoever
      started it must roll higher. If initiative is tied, the higher Reaction goes first; if that is
      tied too, they roll off.
    reason: >-
      Page 6 speaks of achieving the number, not of beating it.
  Natural Rolls:
    summary: >-
      A 10 on the die does not always hit, and a 1 does not always miss. Critical Hit applies only
      to an attack that hits, and it multiplies both the dice and the bonuses. Resistance from all
      sources is subtracted afterwards, and cannot take the damage below 0. Attacks on a Stunned
      target are not rolled, so they are never critical hits.
    reason: >-
      Apart from the Critical Hit talent, the book gives the number on the die no special meaning.
  Die Steps:
    summary: >-
      Each step up changes the damage die to the next of d4, d6, d8, d10 and d12. After d12, each
      step adds +1. A d4 cannot be lowered.
    reason: >-
      This way, every step adds the same to the average. The list of dice on page 3 has the d10
      twice, and page 20 shows that the second should be a d12.
  Declaring Quick Attacks:
    summary: >-
      Your first attack of a turn sets the length, and so the penalty, of all your other attacks in
      that turn. Prompt attacks and manoeuvres are never quick attacks. Where the book says "fast
      attack", it means a quick attack.
    reason: >-
      Page 22 puts one penalty on all the attacks, and the talents use the two words alike.
  The Bastard Sword Example:
    summary: >-
      You can make two half-action attacks in a round with no penalty. If the setting Two Attacks a
      Round is `quick`, a half-action attack must be your only attack that turn, so two swings of a
      bastard sword are quick attacks, both at -5. Either way, a tier 3 Duelist still attacks in a
      quarter action.
    reason: >-
      The book conflicts with itself. Page 18 fits two basic attacks into a turn, and page 22 starts
      the penalty at a quarter action; yet its example has two attacks in a round at -5. We follow
      the rule rather than the example.
  Limits of Haste:
    summary: >-
      An attack takes at least a sixteenth of an action. A fast weapon can cancel the penalty for a
      quick attack, but cannot turn it into a bonus. The settings Shortest Attack and Speed Can Help
      change these limits.
    reason: >-
      Each halving doubles the attacks for only -1, so without a limit a turn could hold hundreds.
  Duelist's Quarter Attacks:
    summary: >-
      A tier 3 Duelist's ordinary attack takes a quarter action. It is not a quick attack, so it
      gets neither that penalty nor Flurry. Both apply to attacks of an eighth of an action or less.
    reason: >-
      The talent changes how long all attacks take. It does not call them quick attacks.
  Finesse Tiers:
    summary: >-
      We read the last paragraph of the Finesse talent as its tier 3. It applies to the weapon
      groups that were chosen by tier 2. Using Grace is not optional at any tier. Fracas warns you
      if the hero's Grace is below their Coordination, or at tier 3 their Power.
    reason: >-
      Two paragraphs are headed Tier 2, and page 8 promises three tiers.
  Two Weapons:
    summary: >-
      Each paw must hold a melee weapon that can be used in one paw, and the two attack together
      with one roll. The talent's damage is added to the damage from the book's chart. Only your
      highest tier of it counts. You get the bonus to parry just for holding both weapons. You can
      also attack with the off-paw weapon alone, at no penalty.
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
      An attack can use only one tier of Mighty Blow. It works on a basic, quick or prompt attack, a
      charge or a Destroy. It works on a ranged attack too, unless the setting Mighty Shots is `no`.
    reason: >-
      Page 10 puts no limit on the kind of attack, though the book's examples are all in melee.
  Skills on the Sheet:
    summary: >-
      Heal Wound uses Intellect, and Discern Lies uses Perception.
    reason: >-
      The sheet on page 24 says otherwise, but pages 6 and 7 and both example heroes agree.
  Slips in Names:
    summary: >-
      We read three of the book's names as slips: "Light Blades" means Light Swords, "Sing (Ranged)"
      means the sling, and "Initiative score" means Reaction.
    reason: >-
      They can mean nothing else.
  Unarmed Skill:
    summary: >-
      A punch or kick is rolled with Coordination, and you can make one with your paws full. To
      grapple, a hero also adds the ranks of their best melee weapon group. An enemy grapples with
      its listed attack bonus, and punches with 2 less.
    reason: >-
      Unarmed attacks belong to no weapon group. With no ranks to add, even a badger could not grab
      a warrior.
  Grips:
    summary: >-
      A weapon listed for "1 or 2" paws starts in both, unless the character file gives a shield, an
      off-paw weapon or a `grip`. The `basic` tactic keeps that grip. Changing grip is free, but you
      must put away a ready shield first. Damage is the same either way, so the grip matters only
      for talents, and for whether the other paw is free.
    reason: >-
      Each such weapon has a single damage die.
  Weapons with Two Rows:
    summary: >-
      A dagger, javelin or sling has two rows in the weapon table, melee and ranged, but it is one
      object, so an upgrade improves both. Ranged attacks add Power to damage, as melee attacks do.
      Prompt attacks and charges use the melee row.
    reason: >-
      Zherae pays for her sling's speed once, and both of her sling lines show it.
  Refunds:
    summary: >-
      You can buy the same upgrade for a weapon as often as you can pay for it (see the setting
      Boosts Per Weapon), but take each drawback only once. The points that a drawback gives back
      can be spent only on the same weapon. You cannot take a drawback if the weapon has nothing for
      it to lower.
    reason: >-
      Page 12 limits neither upgrades nor drawbacks. Weapons are free, so with no limit a player
      could spoil a sack of spare weapons and buy anything with the points.
  Free Gear:
    summary: >-
      Take any weapons that you like, a suit of armor and a shield. Only upgrades cost Equipment
      points.
    reason: >-
      The book has no prices. Its example hero Bladeborn has no armor because of his story, not its
      cost.
  Budgets:
    summary: >-
      A hero can leave points unspent; Fracas only warns about it. The cap of 5 still applies after
      advances. Stamina that is gained later adds to all four health levels.
    reason: >-
      One of the book's own heroes has a point left over.
  Specialties:
    summary: >-
      A hero can take Imitate only once, and Play only once. You can note the species or the
      instrument in brackets.
    reason: >-
      The printed sheet has no room for more.
  Draining Health:
    summary: >-
      Damage comes off the first health level until that is empty, then off the second, and so on.
      Healing refills them in the opposite order. A hero takes the penalty of the level that they
      are now in, on every d10 roll except damage.
    reason: >-
      Page 13 shows the levels without saying how one leads to the next.
  No Hit Points:
    summary: >-
      A hero at 0 Hit Points is unconscious until healed, and dies only by a Killing Blow. An enemy
      at 0 is out of the fight for good. Neither blocks a square.
    reason: >-
      The book describes no other way to die.
  One Sleep a Day:
    summary: >-
      Sleep heals a hero only once in 24 hours, counted from the start of the last sleep that healed
      them.
    reason: >-
      Page 13 gives the recovery for eight hours of sleep, but not how often one can sleep.
  Stun and Stunned:
    summary: >-
      A punch takes off Hit Points like any other attack. The Stamina test is against the damage
      that got past Resistance. A fighter who is knocked out is Stunned. Anyone who is Stunned loses
      every opposed roll without rolling. Being pinned does not make you Stunned.
    reason: >-
      The book defines Stunned, but names nothing that causes it.
  The Joint Attack:
    summary: >-
      Each foe next to the hero joins in if it has half an action left, and that ends its turn. Foes
      who are Stunned, grappling or hidden neither join in nor count towards the three. The most
      skilful of them makes the roll, with the flanking bonus. Power and talents add nothing,
      Bloodwrath adds its damage once, and the attack cannot be parried. If fewer than three still
      surround the hero when the last attacker's turn comes, each attacks separately. After a joint
      attack, those around the hero make no ordinary attack until the next round. Manoeuvres and
      prompt attacks are always made separately. The setting Joint Attacks On says who this rule
      protects.
    reason: >-
      Page 21 does not say what bonus the attack has, or what it costs. Note that three attackers
      can be less dangerous than two.
  Closing In:
    summary: >-
      Once three foes are next to a hero, none of them can attack alone, so the third cannot arrive
      by a charge. A foe who has already used its turn counts towards the three, but adds no die to
      the joint attack. If the setting Surrounded By is `ready`, that foe does not count, so foes
      who run up one at a time each attack alone in that round.
    reason: >-
      Page 21 forbids separate attacks on someone who is surrounded. It does not say what happens if
      a third foe arrives after the first two have attacked.
  The Grid:
    summary: >-
      Each square is one pace wide, and holds one creature. A diagonal step is one pace, and every
      melee weapon reaches one square. You can move through friends, but not foes. Walls block
      shots, creatures do not, and height makes no difference. If the line of a shot or a charge
      runs exactly between two squares, use the one that is better for the attacker.
    reason: >-
      The book counts in paces and spaces, but has no rules for a map.
  Movement Ceiling:
    summary: >-
      You can move at most twice your Speed in a turn, however you divide it up. Stepping out of a
      foe's reach counts as running from combat (see the setting Leaving Provokes). Obstacles get in
      the way of charges and pushbacks, but do not slow an ordinary move.
    reason: >-
      One pace costs an eighth of an action, so without this limit a slow beast could walk further
      than it can run.
  Manoeuvres:
    summary: >-
      A manoeuvre takes a half action unless the book gives it another cost. That includes pins and
      throws. One that is rolled against Defense can be parried. One that provokes gives every
      adjacent foe a prompt attack, except that the target of a Trip gets one only if the Trip fails
      or you are prone. Disarm is the only manoeuvre that works with a ranged weapon. Disarm and
      Destroy target the foe's main weapon.
    reason: >-
      A manoeuvre takes the place of a basic attack.
  Ruined Weapons:
    summary: >-
      Damage to a weapon lasts from fight to fight, but has no effect until the weapon is ruined.
      The GM can repair a weapon that is not yet ruined.
    reason: >-
      Page 19 says when a weapon is past repair, but not how one is repaired.
  Reach of a Feint:
    summary: >-
      You can feint at anyone you can see, and it can help a ranged attack. The benefit ends with
      your next action that takes any time, even a step, an Aim or the first of several quick
      attacks.
    reason: >-
      Page 20 gives no distance, and does not say how much counts as the next action.
  Hidden Attackers:
    summary: >-
      A hidden creature gets no bonus, but it provokes no prompt attacks, and foes on autopilot
      ignore it. It is revealed when it attacks, feints or tries a manoeuvre, when it is hit, or
      when a foe walks or is pushed into it. The GM decides whether its target is Surprised. That
      lasts until the end of the round in which the target loses its turn.
    reason: >-
      The book has no rule for hiding in a fight. Page 22 does not say who is unaware, or for how
      long.
  Length of a Charge's Penalty:
    summary: >-
      After a charge, your Defense stays lower until your next turn. The penalty to hit applies only
      to the charge itself.
    reason: >-
      Page 19 lowers Defense for a whole round, which we count from the charge. If it ended when the
      next round began, whoever acts last would hardly suffer it.
  Pushing:
    summary: >-
      If you win, the target is pushed straight away from you, two paces for each point by which you
      won, and stops just before any creature or object in the way. If that is a hedgehog, the
      target always hits its spiny back.
    reason: >-
      Page 22 gives the distance in two ways, and the formula in brackets is the precise one. Fracas
      does not track which way anyone faces.
  Ledges and Pits:
    summary: >-
      To catch the edge as you fall, make an Athletics test to climb. If you pass, you are prone at
      the top. Climbing out of a pit is the same test, and takes a whole action. Melee attacks
      cannot reach into or out of a pit.
    reason: >-
      Page 22 calls for an "Aim test", and there is no such skill.
  Aiming:
    summary: >-
      Aim helps only ranged attacks. Aiming twice gives no more than aiming once.
    reason: >-
      The entry speaks of lining up a shot.
  In a Grapple:
    summary: >-
      Grapplers cannot move, shoot, dodge or make prompt attacks. They can attack only with a
      dagger, a dirk or bare paws. They make their opposed roll at the start of each round, and a
      pinned grappler who wins it breaks the pin. A throw ends the hold, and leaves its victim prone
      in the next square. Attacks on someone who is pinned can still miss, and cannot be a Killing
      Blow. When an attack from outside may hit the wrong grappler, they are numbered from 1 in the
      order that the encounter lists them.
    reason: >-
      The book leaves these to the GM.
  Dodging:
    summary: >-
      You must choose to dodge before the shot is rolled. Use Athletics or Acrobatics, whichever is
      better. The dodge has failed if the shot hits, and you leap either way, unless the shot leaves
      you down, Stunned or prone. Each dodge costs a quarter of your next turn, so you can make at
      most four before it. The leap provokes no prompt attacks. You cannot dodge while prone,
      surprised or in a pit.
    reason: >-
      The book's rule has the dodge roll replace your Defense.
  Far Shot Steps:
    summary: >-
      Far Shot's extra penalty is for each full four paces beyond the weapon's range. A part of four
      paces does not count.
    reason: >-
      The book does not say where to start counting.
  Being Prone:
    summary: >-
      The modifiers for being prone apply to your own attacks, not to attacks on you. You cannot
      crawl. Lying down takes an eighth of an action. If you fail the Acrobatics test to get up
      quickly, you spend the other half of your action and get up the slow way, which provokes. If
      you do not have that half left, you stay prone.
    reason: >-
      The book says that the attacks with these modifiers provoke, so it must mean the prone
      fighter's own attacks.
  Using Cover:
    summary: >-
      Cover affects only ranged attacks. A fighter gets the cover of their own square, or of the
      next square towards the shooter, whichever is better. Cover that the GM gives as a condition
      works against every shooter, until the fighter moves. Nobody can shoot into or out of total
      cover.
    reason: >-
      The book's rule for cover is about missiles.
  Enemy Blocks:
    summary: >-
      Use the figures in an enemy's stat block as they are: they already include any talents that
      always apply. An enemy can parry only if its stat block gives a Parry. Whenever a hero would
      lose Grace from Defense, an enemy loses its figure for other abilities and skills (`other`).
    reason: >-
      The book's stat blocks do not follow the formulas for heroes, and page 23 says to keep them
      simple.
  Readying:
    summary: >-
      Drawing or putting away a weapon or shield takes a quarter action. Dropping a weapon is free.
      Picking up your own takes a half action, and provokes. A Disarm sends the weapon to the next
      square, and a thrown weapon lands at the target's feet. Arrows are not counted. A shield does
      nothing while both paws are in use.
    reason: >-
      The book has no rule for any of this. Without one, a Disarm would be pointless, and one
      javelin could be thrown for ever.
  Prepared Actions:
    summary: >-
      When the trigger happens, you choose whether to act. The prepared action is lost if you choose
      not to, or if the trigger has not happened by your next turn. If you take it in a new round,
      it uses up your turn for that round. Whoever you interrupted can then choose a different
      action.
    reason: >-
      Page 21 puts the prepared action on an earlier initiative count.
  Fleeing:
    summary: >-
      A beast can leave the fight without spending an action, but adjacent foes get their prompt
      attacks first, unless the setting Leaving Provokes is `no`. It cannot flee while Stunned,
      prone, in a grapple or at the bottom of a drop.
    reason: >-
      Page 21 says that running from combat provokes, but not how anyone gets away.
  Doors:
    summary: >-
      Opening or shutting a door next to you takes a quarter action, and provokes no prompt attacks.
      You cannot do it while prone, in a grapple or in a pit. A locked or secret door opens only
      when the GM says so. You can see through a window, but not shoot through it.
    reason: >-
      The book has no rule for doors.
  Exploring:
    summary: >-
      With fog of war on, there are no turns until the two sides meet. When a side sneaks, each
      member who has a foe in sight rolls Stealth against the nearest one's Notice. If they all win,
      every foe in their sight is Surprised. A foe that the party cannot see loses ties for
      initiative.
    reason: >-
      The book names both skills and the condition, but does not say how they are rolled.
  Effects on Rolls:
    summary: >-
      An effect that changes attack applies to every attack roll, including manoeuvres, grapples and
      Aid, but not to a parry. One that changes Defense also applies to the rolls that replace
      Defense: a dodge, and Reaction against a joint attack. One that changes initiative applies to
      every Reaction roll. One that changes Athletics tests applies to climbing, but one that
      changes an ability's tests does not apply to that ability's skills.
    reason: >-
      The book has no rules for effects. Its sum for Parry, on page 4, includes no bonus to attack.
  What a Hit Carries:
    summary: >-
      A weapon's `on_hit`, or an effect that hurts attackers, is set off only by a hit that is meant
      to wound. It works even if armor stops all the damage. A hit with two weapons sets off the
      `on_hit` of both, but uses only the main weapon's effects on attack and damage. A joint attack
      uses the effects of the attacker who rolls it.
    reason: >-
      An attack with two weapons is one roll, and so is a joint attack.
  Specials as Attacks:
    summary: >-
      A special that rolls to hit gets the modifiers for flanking, being prone, cover, Aid, a feint
      and Bloodwrath, but none of the book's talents. A touch can be parried, and a ranged special
      at one target can be dodged. A special never hits the wrong grappler, and is never a quick
      attack. It is never part of a joint attack, so a foe can use one alone on a surrounded hero. A
      Stunned target fails every save, and takes maximum damage.
    reason: >-
      The book has no specials, so they follow its rules for attacks where those fit.
  Specials and Openings:
    summary: >-
      A harmful special with a range counts as a ranged attack: it provokes, and cannot be used in a
      grapple. A harmful touch provokes only if its user is prone. Cones, cries, cures and potions
      never provoke. If a prompt attack stops a special, that use is still spent. Any harmful
      special triggers a prepared action that is waiting for an attack.
    reason: >-
      Ranged attacks and attacks from the ground are among the things that provoke on page 21. It
      leaves anything that it does not list to the GM, who can grant a prompt attack.
  Stopped Short:
    summary: >-
      If a prompt attack leaves you Stunned, you lose the action that provoked it and the rest of
      your turn, and then as many turns as the stun lasts. If it knocks you prone, you stop moving.
    reason: >-
      Page 22 says that the Stunned cannot act at all.
  Immunities:
    summary: >-
      A fighter who is immune to Prone stays standing when tripped, thrown or pushed. Stun damage
      cannot daze one who is immune to Dazed, or knock out one who is immune to Stunned. Gaining an
      immunity does not end a condition that you already have, and the GM can still set any
      condition.
    reason: >-
      By our ruling Stun and Stunned, a fighter who is knocked out is Stunned. The book does not
      link the two.
  Draws:
    summary: >-
      A fight is a draw if the last fighters fall at the same time, or if it reaches the setting
      Round Limit.
    reason: >-
      Two badly hurt fighters may be unable to roll high enough to hit each other.
