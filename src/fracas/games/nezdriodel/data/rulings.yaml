# Where the surviving pages are silent, these are our answers, not the author's.

settings:
  Sure Naturals:
    value: yes
    choices: [no, yes]
    summary: Whether the top and bottom faces of the d20 decide a roll, whatever its total.
  Prone Matters:
    value: yes
    choices: [no, yes]
    summary: Whether being Prone brings Advantage and Disadvantage. It stops movement either way.
  Guns Add Agility:
    value: no
    choices: [no, yes]
    summary: >-
      Whether every ranged weapon adds Agility to damage, as Phase Three says, even if its own entry
      shows no modifier.
  Round Limit:
    value: 100
    plausible: {value: fixed}
    summary: A fight that has lasted this many rounds is a draw.

rulings:
  The Core Roll:
    summary: >-
      The d20 roll, Advantage, Triumphs and Blunders, retries, and rolling initiative only once
      all follow the sibling game, Dave Rules.
    reason: >-
      Nezdriodel's own page of basics is lost, and the two games agree closely wherever both
      survive.
  Modifiers:
    summary: >-
      Take 5 from the score. House rules can replace the modifiers table row by row.
    reason: >-
      All that survives is that an 8 gives +3.
  The Four Stats:
    summary: >-
      We call the fourth Charm, and read the chapter's Intelligence as Smarts. No score passes 10,
      and no Skill 5. Points left over earn a warning.
    reason: >-
      Only three are named, and 10 is as far as the sibling game's prices go.
  Attack Rolls:
    summary: >-
      Add Close Combat or Ranged Combat, and the modifier that the same attack would add to
      damage. Meeting Defense is a hit.
    reason: >-
      The chapter never gives the roll, but Finesse ties it to the damage modifier.
  Sure Naturals:
    summary: >-
      A kept 20 succeeds whatever the target, and a kept 1 fails. See the setting of this name.
    reason: >-
      The sibling game calls them the best and the worst that can happen.
  Cancelling Out:
    summary: >-
      Two sources of Advantage are no better than one, and one Disadvantage undoes them all.
    reason: >-
      Neither game says.
  Initiative Ties:
    summary: >-
      Between two heroes or two enemies, the more agile goes first, and then whoever is listed
      first.
    reason: >-
      The chapter settles only ties between a player and the GM.
  Counting Rounds:
    summary: >-
      An effect of so many rounds ends after its victim has had that many more turns. Being hit
      with it again restarts the count if that is longer. The GM's word sets it exactly, and
      counts a turn that is under way.
    reason: >-
      It is then the same wherever the victim stands in the order.
  The Step:
    summary: >-
      It comes before the attack, and only if you are free to move. Nobody strikes at a passing
      foe.
    reason: >-
      The chapter's example has Dave either fight or run.
  Being Prone:
    summary: >-
      From the ground you go nowhere and fight at Disadvantage, while a foe standing over you
      gains Advantage. You can get up even while Tangled or Impaled. See the setting Prone Matters.
    reason: >-
      The chapter gives Prone no effect, and then nobody would spend a turn standing.
  Least and Most Damage:
    summary: >-
      A hit always does 1. A Triumph does the dice's highest total with every modifier added.
    reason: >-
      Otherwise a feeble punch would heal.
  Weapons with No Modifier:
    summary: >-
      The Whip and the guns add no Stat to damage, though they do to hit. The setting Guns Add
      Agility gives the guns theirs, and a house rule of `adds_modifier: yes` does so for any one
      weapon.
    reason: >-
      The chapter conflicts with itself. Phase Three adds Agility to the damage of any ranged weapon,
      and Vigor in melee. The entries for the guns and the Whip leave the modifier out, where all the
      others spell it out. We follow the entries, as the more specific.
  Hands:
    summary: >-
      Only Two Handed weapons need both, so a Crossbow or Blunderbuss needs one. Bucklers and Fist
      weapons need none. A Versatile weapon gains its bonus whenever a hand is spare; with a
      shield, `basic` leaves it in one. Potions, reloading and an unarmed attack need no hand.
      With a Heavy Shield, nothing is in the off hand, not even a Fist weapon.
    reason: >-
      Only two qualities say anything about hands.
  Reloading:
    summary: >-
      Guns and crossbows start a fight loaded, and nobody counts shot. Since an attack fills a
      turn, they fire every other turn at best.
    reason: >-
      Ordinary supplies are free.
  Range Bands:
    summary: >-
      Point blank is 5 feet, close 15, medium 30 and long 120, with no penalty for distance. Walls
      and total cover stop a shot; lesser cover and height change nothing.
    reason: >-
      Impact names the bands, and nothing defines them.
  The Cone:
    summary: >-
      It reaches medium range, and its width at any point equals the distance there. One roll is
      made against everyone in it, with Advantage or Disadvantage judged for each. Where they differ,
      roll two d20s: the first counts against a target with neither, and the higher or lower against
      the rest. Only a Blunder against the chosen target makes the shooter fumble, or the gun
      backfire.
    reason: >-
      Impale and Defend speak of attacks on one creature. A single roll keeps the risk of a backfire
      the same as for other guns.
  Fighting Hand to Hand:
    summary: >-
      A shot is hindered only by its own target, and only if that target holds a melee weapon or
      holds nothing.
    reason: >-
      Unarmed is on the list of weapons.
  Brutal Rerolls:
    summary: >-
      Keep rolling until the die shows something else.
    reason: >-
      The entry says all 1s, and a rerolled 1 is still one.
  Pulling Free:
    summary: >-
      Trying costs no action and may be skipped. It hurts only if it works. The attacker is not
      disarmed.
    reason: >-
      The damage is put down to yanking the weapon out.
  Backfires:
    summary: >-
      The damage is rolled once, and the shooter takes it too. The Blunder also gives its usual
      Advantage. The gun leaves the hand at no cost, and repairing it needs Repair Tools.
    reason: >-
      The entry says all beings.
  Hefty Armor:
    summary: >-
      Plate needs Vigor 6, just as a Hefty weapon does.
    reason: >-
      The quality is described for weapons, but two armors have it.
  Training:
    summary: >-
      Heavy Weapon, Heavy Armor and Tech Training are our names for the Edges. Untrained heroes
      can own such things, under `gear`, but not use them. No shield needs training, and no enemy
      does.
    reason: >-
      The chapter requires Edges without naming them.
  Double Strike:
    summary: >-
      The two attacks are rolled and aimed separately, at no penalty. Both need the Light quality,
      not the Light category, and one weapon can make both if it needs no reloading.
    reason: >-
      The Edge's own text is lost.
  Third Wind:
    summary: >-
      It gives a second use in each Adventure.
    reason: >-
      The Edge's own text is lost, so we go by its name.
  Free Actions:
    summary: >-
      A Second Wind is taken on your own turn, before its last action, or whenever the GM allows.
      The Knocked Out cannot take one.
    reason: >-
      The chapter calls it a Free Action, and does not say when those happen.
  Using Items:
    summary: >-
      For the same Half-Action, a potion can go to a friend who is beside you and awake. The level
      in Heal that a Brew adds is then yours, not the drinker's. Food is for between fights.
    reason: >-
      The Brew's entry heals the imbiber but adds "your" level, which leaves room for two people.
  Swinging:
    summary: >-
      In a fight it is a Full Action, and carries you as far as your Speed, over drops and other
      creatures. If the roll fails you stay where you are.
    reason: >-
      The chapter gives the roll, but no time or distance. Every other attack roll is a Full Action.
  Fire:
    summary: >-
      A Secret, special or effect marked `fire` does nothing to the immune, nor does damage that the GM calls fire.
      A backfire hurts them like anyone else.
    reason: >-
      The chapter grants the immunity but has no source of fire, and calls a backfire concussive.
  Things with No Figures:
    summary: >-
      Sonar, shrinking, breathing water and a Lantern's light are timed and shown, but change no
      roll. The Sack, the Compass and the Crier are for the GM to tell.
    reason: >-
      The chapter has no rules for darkness, size, drowning, load or travel.
  Fleeing:
    summary: >-
      Whoever flees is out of the fight at once, unharmed. The Tangled and the Impaled cannot.
    reason: >-
      The chapter lets you run, but has no rule for getting away.
  While Knocked Out:
    summary: >-
      Potions, Secrets and rest do nothing until you wake, and your conditions end. Whoever
      revives you must be beside you. You wake Prone, and act if your count is still to come.
    reason: >-
      The chapter has everyone wake with 1 Hit Point.
  Rest and Care:
    summary: >-
      Only full hours count, and only the best carer, who is somebody else. Lodging is priced by
      the head. A night is 8 hours, and the cheapest is too foul to heal in.
    reason: >-
      Healing needs a place that is clean and peaceful.
  Sharing a Campfire:
    summary: >-
      One Luck lights it for everyone who is awake, and one roll says how long they all sit. Only a
      hero that it heals has had that day's benefit.
    reason: >-
      We take "An Adventure can only benefit" to mean an Adventurer.
  Luck:
    summary: >-
      It returns in full with each Adventure. Campfires and Secrets are its only uses here.
    reason: >-
      Any others are lost.
  Food:
    summary: >-
      Waffles without Mystical Blood, and Hot Wings for a Firbolg, are plain meals, and do not end
      the effect of an earlier one.
    reason: >-
      Only a food that imparts an effect ends the last, and to those eaters these impart none.
  The Feast's Gift:
    summary: >-
      The extra Hit Point is permanent, and other meals neither cancel it nor are cancelled by it.
    reason: >-
      Alone among the special foods, it is given no duration.
  Mounts:
    summary: >-
      For a chase, the slug's Speed is 40 feet and the others' 60. Nobody fights from the saddle.
    reason: >-
      The chapter has them for travel, and says only which is slower.
  Buying, Selling and Making:
    summary: >-
      Unmarked prices are in gold. Selling returns half, and an Artisan's materials cost half,
      with no roll. A broken gun sells for nothing.
    reason: >-
      The chapter gives only shop prices.
  Species Traits:
    summary: >-
      A Species decides a hero's mount and Craft, and a Firbolg cannot be burned. Nothing else
      differs.
    reason: >-
      The rest is lost.
  Growing Stronger:
    summary: >-
      Raising Vigor raises Hit Points with it.
    reason: >-
      The formula is given only for a new hero.
  Secrets in a Fight:
    summary: >-
      A Secret with a `stat` is an attack roll, with the usual Triumphs and Blunders but no
      trouble at point blank. One with none always works. Buying a repeatable one again adds its
      dice again. A special's attack roll works in the same way, and with an area it is made for
      each target.
    reason: >-
      No Secret's text survives.
  Effects:
    summary: >-
      Resistance comes off every kind of damage, after the least that a hit deals, and so can stop
      all of it. A Triumph makes an effect's damage dice their highest too. A save is a roll of a
      Stat or a Skill. Ranges and areas round down to squares, but to at least one. A mount's
      effects and specials work for as long as it is owned.
    reason: >-
      The chapter has no rules for magic weapons, poison or monsters' powers.
  Enemies:
    summary: >-
      They are built like heroes, with no budgets and whatever Hit Points the GM likes. They have
      no Second Wind, no Luck unless given some, and are finished at 0.
    reason: >-
      The game has no bestiary.
  Surprise:
    summary: >-
      The surprised lose their first turn.
    reason: >-
      The chapter has no rule for it.
  Hiding:
    summary: >-
      Being hidden gives no bonus, but foes on autopilot act as if the creature were not there. It is
      revealed when it attacks or uses a Secret on a foe, when it is hit or caught in a cone or a
      backfire, and when a foe walks into it.
    reason: >-
      The chapter mentions sneaking, but has no rule for it in a fight.
  The Grid:
    summary: >-
      Squares are 5 feet, diagonals too, and hold one creature each. Friends let each other by;
      foes do not. A shot whose line runs exactly between two squares needs only one of them open.
    reason: >-
      The chapter counts in steps of 5 feet, but has no rules for a map.
  Doors:
    summary: >-
      Opening or shutting a door that you are at takes a Half-Action, and provokes nothing. A locked
      or secret door opens only when the GM says so. A window lets sight through, but no shot.
    reason: >-
      The book has no rule for doors.
  Exploring:
    summary: >-
      In fog, there are no turns until foes meet. Each who sneaks rolls Sneak against the Smarts of
      the nearest foe in sight, and if all of a side win, those foes are Surprised.
    reason: >-
      The chapter mentions rolls to sneak, but not what opposes them.
  Draws:
    summary: >-
      Nobody wins if the last fighters drop at once, or if the setting Round Limit is reached.
    reason: >-
      One explosion can catch them both.
