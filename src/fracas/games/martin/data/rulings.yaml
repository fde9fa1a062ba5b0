# Where the book is silent or at odds with itself, these are our answers, not the author's.

settings:
  Shortest Attack:
    value: 1/16
    choices: [1/2, 1/4, 1/8, 1/16, 1/32, 1/64, 1/128, 1/256]
    summary: The smallest part of an action that a quick attack can take.
  Speed Can Help:
    value: no
    choices: [no, yes]
    summary: Whether a weapon's speed can turn the penalty for a quick attack into a bonus.
  Boosts Per Weapon:
    value: 1
    summary: How many times one weapon can take the same upgrade.
  Leaving Provokes:
    value: yes
    choices: [no, yes]
    summary: Whether any step out of a foe's reach provokes. A charge past a foe always does.
  Joint Attacks On:
    value: heroes
    choices: [heroes, everyone, nobody]
    summary: Whom the Multiple Opponents rule protects.
  Round Limit:
    value: 100
    summary: A fight that has lasted this many rounds is a draw.

rulings:
  Parrying:
    summary: >-
      After a melee hit on its Defense, a fighter may roll d10 + Parry, and cancels the hit by
      reaching its total. It takes no action, and armor's Expertise penalty applies. Uses return as
      each round starts. The surprised, Stunned and pinned cannot parry.
    reason: Page 4 calls Parry a defense and page 8 an attack, and neither gives the steps.
  Ties:
    summary: >-
      Reaching a target number or a Defense succeeds. An opposed tie goes to the defender. Tied
      initiative goes to the higher Reaction, and then to a roll-off.
    reason: Page 6 asks only that the number be achieved.
  Natural Rolls:
    summary: >-
      No roll hits or misses by itself. A Critical Hit must hit, and multiplies all the damage before
      Resistance comes off, to no less than 0. Resistances add up. A Stunned target is hit with no
      roll, and so never critically.
    reason: Nothing else is printed.
  Die Steps:
    summary: The steps are d4, d6, d8, d10, d12, d12+1, d12+2 and so on. There is none below d4.
    reason: Each step stays worth 1 on average. Page 3 lists d10 twice, and page 20 uses a d12.
  Declaring Quick Attacks:
    summary: >-
      A turn's first attack fixes the length, and so the penalty, of all that turn's attacks. Prompt
      attacks and manoeuvres are never quick. "Fast" and "quick" attacks are the same thing.
    reason: >-
      The example on page 22 fines two attacks in a round, though page 18 allows two half actions.
      Read as two in a half action, its sum holds.
  Limits of Haste:
    summary: >-
      Halving stops at a sixteenth, and weapon speed can cancel the penalty but not reverse it. See
      the settings Shortest Attack and Speed Can Help.
    reason: Otherwise the best play can be over a hundred attacks a turn.
  Duelist's Quarter Attacks:
    summary: At tier 3 they are basic attacks, with no penalty and no Flurry. Shorter ones are quick as usual.
    reason: The talent changes what a basic attack costs.
  Finesse Tiers:
    summary: The second "Tier 2" is tier 3, for the same two groups. Grace applies even when it is the lower.
    reason: Every talent has three tiers.
  Two Weapons:
    summary: >-
      Both must be one-pawed melee weapons, and there is one attack roll. The talent's damage is +1,
      +1 and +3, on top of the off-paw bonus. Anyone holding two weapons has the bonus to parry.
    reason: A tier replaces the one below, and tier 2 still brings its bonus to hit.
  Repeating Talents:
    summary: Only Expertise Focus repeats, once for each weapon. An attack takes one Mighty Blow, in melee only.
    reason: Focus alone names a weapon, and the trades are alternatives.
  Skills on the Sheet:
    summary: Heal Wound goes with Intellect, and Discern Lies with Perception.
    reason: The sheet on page 24 says otherwise, but pages 6 and 7 and both example heroes agree.
  Slips in Names:
    summary: '"Light Blades" is Light Swords, "Sing (Ranged)" is the sling, and "Initiative score" is Reaction.'
    reason: They can mean nothing else.
  Unarmed Skill:
    summary: >-
      Unarmed strikes add Coordination and Brawler but no expertise; an enemy's are 2 below its first
      attack. Grapple rolls add the best melee expertise too. A fighter with full paws can still kick.
    reason: No group lists Unarmed, and on Coordination alone Bladeborn could never grab a warrior.
  Grips:
    summary: >-
      A "1 or 2" weapon is held in two paws unless there is a shield, an off-paw weapon or a `grip`.
      Changing grip is free. Two paws enable Two Handed Fighting; one allows a shield, a second
      weapon or Duelist.
    reason: The table lists only one die for both.
  Weapons with Two Rows:
    summary: >-
      A dagger, javelin or sling is one item, and upgrades and Focus cover both its rows. Power adds
      to ranged damage too. Prompt attacks and charges use the melee row.
    reason: Zherae's one speed upgrade explains both of her sling lines.
  Refunds:
    summary: >-
      A weapon takes each boost once (see the setting Boosts Per Weapon) and each drawback once. A
      drawback must have something to lower, and its refund pays only for that weapon.
    reason: Otherwise free spare weapons are an endless source of points.
  Free Gear:
    summary: Stock weapons, one armor and one shield cost nothing. Equipment points buy only upgrades.
    reason: There are no prices, and Bladeborn goes without for the sake of his story.
  Budgets:
    summary: >-
      Unspent points are legal, with a warning. Bought ranks stay capped after advancing. New Stamina
      raises every health level.
    reason: Zherae leaves a point of Expertise unspent.
  Specialties:
    summary: Imitate and Play are one skill each, with an optional species or instrument in brackets.
    reason: The sheet has one line for each.
  Draining Health:
    summary: >-
      Damage empties the 0 level first and spills downwards; healing runs the other way. The penalty
      is that of the first level with Hit Points left, and never applies to damage.
    reason: It is the simplest reading of page 13.
  No Hit Points:
    summary: >-
      At 0 a hero is unconscious, open to a Killing Blow, and wakes when healed. An enemy is defeated.
      Those who are down are in nobody's way.
    reason: The Killing Blow is the only death in the book.
  Stun and Stunned:
    summary: >-
      Stun damage costs Hit Points, and its test is against the damage after Resistance. The
      unconscious count as Stunned, and lose every opposed roll. The pinned do not, and still struggle.
    reason: Otherwise nothing but the GM leads to Stunned.
  The Joint Attack:
    summary: >-
      Its members are the hero's adjacent foes with a half action left this round, and it takes all
      their turns. It rolls the best member's attack with flanking, adds no Power or talents, and
      cannot be parried. If too few remain by the lowest count, they attack singly. Once it is made,
      nobody else around that hero attacks until the next round, prompt attacks and manoeuvres aside.
      See the setting Joint Attacks On.
    reason: Page 21 gives neither its bonus nor its cost. Note that three foes can hurt less than two.
  The Grid:
    summary: >-
      A square is one pace and holds one creature. Diagonals cost 1, and all melee reaches 1. One may
      pass through allies but not foes. Walls stop shots; creatures do not. Height has no effect.
    reason: The book has no map rules, and this keeps paces whole.
  Movement Ceiling:
    summary: >-
      Nobody moves more than twice Speed in a turn. Stepping out of a foe's reach provokes (see the
      setting Leaving Provokes). Obstacles hinder only charges and pushbacks.
    reason: Eight one-pace steps would outrun a slow beast's sprint.
  Manoeuvres:
    summary: >-
      Destroy, Disarm, Grapple, pin, throw, Pushback and Trip each take a half action. Those that roll
      against Defense can be parried. What provokes, provokes every adjacent foe.
    reason: The book gives no cost, and this is that of a basic attack.
  Length of a Charge's Penalty:
    summary: The lower Defense lasts until the charger's next turn. The penalty to hit is for the charge alone.
    reason: Ending it with the round would spare whoever acts last.
  Pushing:
    summary: >-
      The foe goes straight back, two paces for each point of margin, and stops at the first creature
      or object. Any hedgehog in the way has its back turned.
    reason: The formula on page 22 is clearer than the sentence before it, and nobody has a facing.
  Ledges and Pits:
    summary: >-
      Catching an edge is a climbing test of Athletics, and leaves one prone at the top. Climbing out
      is the same test, for a whole action. No melee attack reaches into or out of a pit.
    reason: Page 22 calls for an "Aim test", and there is no such skill.
  Aiming:
    summary: Only for ranged attacks, and two aims are no better than one.
    reason: The entry speaks of lining up a shot.
  In a Grapple:
    summary: >-
      Grapplers cannot move, shoot, dodge or take prompt attacks, and strike only with a dagger, a dirk
      or bare paws. They struggle as each round starts; winning it breaks a pin. The thrown land prone
      a pace away, free of the hold. Each grappler has one face of an outsider's d10, from 1 up.
    reason: The book leaves these to the GM, and this invents the least.
  Dodging:
    summary: >-
      It is declared before the shot, with the better of the two skills, and fails if the attack
      reaches the roll. The dodger moves either way. Four dodges use up a turn; the prone and the
      surprised cannot dodge.
    reason: The roll takes the place of Defense.
  Far Shot Steps:
    summary: The further penalty counts only full steps of four paces past the weapon's range.
    reason: The entry does not say where they begin.
  Being Prone:
    summary: >-
      The modifiers are for the prone creature's own attacks, and its Defense is unchanged. It cannot
      move. Lying down takes an eighth. Failing the Acrobatics test means rising the slow way, if the
      whole action is there to spend.
    reason: The same attacks are said to provoke.
  Using Cover:
    summary: >-
      Only shots heed it. A fighter has the cover of its own square or of the next one towards the
      shooter, whichever is better. Total cover stops shots both ways.
    reason: The entry is about missiles.
  Enemy Blocks:
    summary: >-
      Their figures are final, flat talents included. They parry only if the block gives a Parry.
      Surprise or a grapple takes their `other` figure off Defense.
    reason: They break the heroes' formulas, and page 23 wants them simple.
  Readying:
    summary: >-
      Drawing or stowing a weapon or shield takes a quarter action, and dropping is free. Picking up
      one's own weapon takes a half, and provokes. A disarmed weapon lands a pace away, a thrown one at
      its target. Arrows and stones never run out. A shield counts only while a paw is free for it.
    reason: A Disarm must cost something, and one dagger can be thrown only once.
  Prepared Actions:
    summary: >-
      One that has not fired lapses when the next turn comes. One that fires in the next round is that
      round's turn. The interrupted fighter then chooses its action afresh.
    reason: Page 21 puts the prepared action on an earlier initiative count.
  Draws:
    summary: A fight is drawn at the round limit (a setting), or when all sides fall together.
    reason: Wounds can leave nobody able to hit.
