# Where the surviving pages are silent, these are our answers, not the author's.

settings:
  Sure Naturals:
    value: yes
    choices: [no, yes]
    summary: >-
      Whether a 20 on the die always succeeds and a 1 always fails, whatever the total.
  Prone Matters:
    value: yes
    choices: [no, yes]
    summary: >-
      Whether being Prone gives your attacks Disadvantage, and melee attacks on you Advantage.
      Either way, you cannot move while Prone.
  Guns Add Agility:
    value: no
    choices: [no, yes]
    summary: >-
      Whether every ranged weapon adds Agility to damage, as the chapter's Phase Three says, even if
      the weapon's own entry shows no modifier.
  Round Limit:
    value: 100
    plausible: {value: fixed}
    summary: A fight that has lasted this many rounds is a draw.

rulings:
  The Core Roll:
    summary: >-
      We take these rules from the author's other game, Dave Rules: the d20 roll, Advantage,
      Triumphs and Blunders, trying again after a failure, and rolling initiative only once in a
      fight.
    reason: >-
      Nezdriodel's own page of basic rules is lost. The pages that we have from both games are much
      alike, though many figures differ.
  Modifiers:
    summary: >-
      A Stat's modifier is its score minus 5. House rules can change each row of the modifiers
      table.
    reason: >-
      The only modifier that survives is +3 for a score of 8.
  The Four Stats:
    summary: >-
      The Stats are Vigor, Agility, Smarts and Charm. Charm is our name for the fourth, and we read
      the chapter's "Intelligence" as Smarts. A Stat can be at most 10, and a Skill at most 5. A
      hero can leave points unspent; Fracas only warns about it.
    reason: >-
      Only three Stats are named. In the author's other game, the prices for raising a Stat stop at
      10.
  Attack Rolls:
    summary: >-
      Roll d20, and add Close Combat or Ranged Combat, plus the Stat modifier that the attack would
      add to damage. A total that equals or beats Defense hits.
    reason: >-
      The chapter never gives the roll, but Finesse ties it to the damage modifier.
  Sure Naturals:
    summary: >-
      A 20 on the die always succeeds, and a 1 always fails. If you roll two dice, only the one that
      you keep counts. The setting Sure Naturals turns this off.
    reason: >-
      The author's other game calls them the best and the worst that can happen.
  Cancelling Out:
    summary: >-
      Two sources of Advantage are no better than one. Any Disadvantage cancels all Advantage, so
      you roll one die.
    reason: >-
      Neither this game nor the author's other one says how they combine.
  Initiative Ties:
    summary: >-
      If two heroes or two enemies tie for initiative, the higher Agility goes first. If that is
      tied too, whoever is listed first does.
    reason: >-
      The chapter settles only ties between a player and the GM.
  Counting Rounds:
    summary: >-
      When Stunned or Tangled lasts a number of rounds, it ends after its victim has had that many
      more turns. Being hit with it again restarts the count, if that makes it last longer. When the
      GM sets the count, it replaces the old one, and a turn that is under way counts as one. An
      effect with `rounds` is different: it counts the fight's rounds, starting with the one under
      way.
    reason: >-
      This way, the condition lasts equally long wherever the victim is in the turn order.
  The Step:
    summary: >-
      An attack's 5-foot step comes before the attack, and only if you are able to move. Moving past
      a foe does not give it a free attack.
    reason: >-
      In the chapter's example, Dave can either fight or run, but not both.
  Being Prone:
    summary: >-
      While Prone you cannot move, and you attack with Disadvantage. Melee attacks on you have
      Advantage. You can get up even while Tangled or Impaled. See the setting Prone Matters.
    reason: >-
      The chapter does not say what Prone does. If it did nothing, nobody would spend a turn getting
      up.
  Least and Most Damage:
    summary: >-
      A hit always deals at least 1 damage. A Triumph deals the most that the dice could roll, plus
      every modifier.
    reason: >-
      Otherwise a weak punch with a negative modifier would heal its target.
  Weapons with No Modifier:
    summary: >-
      The Whip and the guns add a Stat modifier to hit, but not to damage. The setting Guns Add
      Agility adds it to the guns' damage. To add it for any one weapon, give that weapon the house
      rule `adds_modifier: yes`.
    reason: >-
      The chapter conflicts with itself. Phase Three adds Agility to the damage of any ranged weapon,
      and Vigor in melee. The entries for the guns and the Whip leave the modifier out, where all the
      others spell it out. We follow the entries, as the more specific.
  Hands:
    summary: >-
      Only Two Handed weapons need both hands, so a Crossbow or Blunderbuss needs one. Bucklers and
      Fist weapons leave the hand free. You can attack two-handed with a Versatile weapon whenever
      your other hand is free. If you have a shield, even a Buckler, the default is one hand, which
      is what the `basic` tactic uses. You need no free hand for a potion, reloading or an unarmed
      attack. With a Heavy Shield, that hand can hold nothing else, not even a Fist weapon.
    reason: >-
      Only two qualities say anything about hands.
  Reloading:
    summary: >-
      Guns and crossbows start a fight loaded, and ammunition is not counted. An attack takes a
      whole turn, so they can fire at most every other turn.
    reason: >-
      Ordinary supplies are free.
  Range Bands:
    summary: >-
      Point blank is up to 5 feet, close 15 feet, medium 30 feet and long 120 feet. There is no
      penalty for distance. Walls and total cover block a shot; lesser cover and height make no
      difference.
    reason: >-
      The Impact quality names these ranges, but nothing says how far they are.
  The Cone:
    summary: >-
      A Spread weapon's cone reaches to medium range. At any distance from the shooter, it is as
      wide as that distance. Make one attack roll against everyone in it, but work out Advantage or
      Disadvantage for each target. If that differs between targets, roll two d20s. Use the higher
      where you have Advantage, the lower where you have Disadvantage, and the first where you have
      neither. The shooter fumbles, or the gun backfires, only on a Blunder against the chosen
      target.
    reason: >-
      Impale and Defend affect attacks on one creature, not the whole cone. With a single roll, a
      backfire is as likely as with other guns.
  Fighting Hand to Hand:
    summary: >-
      Being too close gives a shot Disadvantage only if its own target is next to you, and holds a
      melee weapon or nothing at all. Other foes next to you do not matter.
    reason: >-
      The chapter lists Unarmed as a weapon, so empty hands count as one.
  Brutal Rerolls:
    summary: >-
      With a Brutal weapon, keep rerolling a damage die until it shows something other than 1.
    reason: >-
      The chapter says to reroll all 1s, and a reroll can be a 1 too.
  Pulling Free:
    summary: >-
      At the start of its turn, an Impaled creature can try once to pull free without spending an
      action, or choose not to try. It takes the damage only if it succeeds. The attacker keeps the
      weapon.
    reason: >-
      The chapter says that the damage comes from yanking the weapon out.
  Backfires:
    summary: >-
      Roll a backfire's damage once for everyone caught in it, including the shooter. Foes also get
      the usual Advantage from the Blunder. The shooter stops holding the gun, which takes no
      action. Repairing it needs Repair Tools.
    reason: >-
      The chapter says that a backfire hurts all beings nearby.
  Hefty Armor:
    summary: >-
      Plate armor needs Vigor 6, just as a Hefty weapon does.
    reason: >-
      The quality is described for weapons, but two armors have it.
  Training:
    summary: >-
      Heavy Weapon, Heavy Armor and Tech Training are our names for the Edges that such gear needs.
      A hero without the Edge can carry the item in their pack (`gear`), but cannot use it. Shields
      need no training, and enemies need none for anything.
    reason: >-
      The chapter requires Edges without naming them.
  Double Strike:
    summary: >-
      Each of the two attacks has its own roll and can have its own target, with no penalty. Each
      needs a weapon with the Light quality; being in the Light category is not enough. One weapon
      can make both attacks, unless it needs reloading.
    reason: >-
      The Edge's own text is lost.
  Third Wind:
    summary: >-
      This Edge lets you take Second Wind twice in each Adventure.
    reason: >-
      The Edge's own text is lost, so we go by its name.
  Free Actions:
    summary: >-
      You can take a Second Wind on your own turn, before your last action, or whenever the GM
      allows. You cannot take one while Knocked Out.
    reason: >-
      The chapter calls it a Free Action, and does not say when those happen.
  Using Items:
    summary: >-
      With one Half-Action, you can have a conscious friend next to you drink one of your potions. A
      Bravehold Brew then adds your level in Heal, not the drinker's. Food can be eaten only between
      fights.
    reason: >-
      The Brew's entry heals "the imbiber" but adds "your" level, so they can be two different
      people.
  Swinging:
    summary: >-
      In a fight, swinging takes a Full Action. It carries you up to your Speed, over drops and
      other creatures. If the roll fails, you stay where you are.
    reason: >-
      The chapter gives the roll, but no time or distance. Every other attack roll is a Full Action.
  Fire:
    summary: >-
      A creature that is immune to fire ignores any Secret, special or effect marked `fire`, and any
      damage that the GM calls fire. A gun's backfire still hurts it.
    reason: >-
      The chapter grants the immunity but has no source of fire, and calls a backfire concussive.
  Things with No Figures:
    summary: >-
      Fracas shows sonar, shrinking, breathing water and a Lantern's light, and tracks how long they
      last, but they change no roll. The GM decides what the Sack, the Compass and the Crier do.
    reason: >-
      The chapter has no rules for darkness, size, drowning, load or travel.
  Fleeing:
    summary: >-
      Anyone who flees is out of the fight at once, unharmed. You cannot flee while Prone, Tangled
      or Impaled.
    reason: >-
      The chapter lets you run, but has no rule for getting away.
  While Knocked Out:
    summary: >-
      Being Knocked Out ends your other conditions. Potions, Secrets and rest do nothing for you
      until you wake. Whoever revives you must be next to you. You wake Prone, and can act in that
      round if your turn has not yet passed.
    reason: >-
      The chapter has everyone wake with 1 Hit Point.
  Rest and Care:
    summary: >-
      Only full hours of rest heal. Only one carer's Heal is added: the hero who is named as carer,
      or an outside healer if that is better. You cannot care for yourself. Lodging is priced for
      each person. A night is 8 hours. The cheapest lodging is too dirty to heal in.
    reason: >-
      The chapter says that healing needs a clean and peaceful place.
  Sharing a Campfire:
    summary: >-
      One hero spends one Luck to light a Campfire for everyone who is conscious, and one roll
      decides how many hours they all rest. It uses up a hero's one Campfire for the day only if it
      heals that hero.
    reason: >-
      Where the chapter says "An Adventure can only benefit", we take it to mean an Adventurer.
  Luck:
    summary: >-
      Luck is fully restored at the start of each Adventure. In Fracas, it is spent only on
      Campfires and Secrets.
    reason: >-
      The rules for any other uses are lost.
  Food:
    summary: >-
      Waffles do nothing special for a hero without Mystical Blood, nor do Hot Wings for a Firbolg.
      For them it is a plain meal, which does not end the effect of an earlier one.
    reason: >-
      Only a food that gives an effect ends the previous one, and these foods give those eaters
      none.
  The Feast's Gift:
    summary: >-
      The extra Hit Point from a Feast is permanent. Later meals do not cancel it, and it does not
      cancel an earlier meal's effect.
    reason: >-
      It is the only special food that has no duration.
  Mounts:
    summary: >-
      In a chase, the slug's Speed is 40 feet, and any other mount's is 60 feet. There are no rules
      for fighting while mounted.
    reason: >-
      The chapter uses mounts only for travel. It says which is slower, but gives no Speeds.
  Buying, Selling and Making:
    summary: >-
      A price with no unit is in gold. You sell an item for half its price. An Artisan makes an item
      for half its price, with no roll. A broken gun sells for nothing.
    reason: >-
      The chapter gives only shop prices.
  Species Traits:
    summary: >-
      A hero's Species decides their mount and their Craft, and a Firbolg is immune to fire. It
      changes nothing else.
    reason: >-
      The other rules for Species are lost.
  Growing Stronger:
    summary: >-
      When Vigor goes up, so do the hero's maximum Hit Points.
    reason: >-
      The formula for Hit Points is given only for a new hero.
  Secrets in a Fight:
    summary: >-
      A Secret that names a Stat (`stat`) needs an attack roll. It has the usual Triumphs and
      Blunders, but no Disadvantage at point blank. A Secret that names no Stat always works. Each
      time that you buy a repeatable Secret again, add its dice again. A special's attack roll works
      in the same way; if it covers an area, roll for each target.
    reason: >-
      No Secret's text survives.
  Effects:
    summary: >-
      Resistance is subtracted from every kind of damage. It applies after a hit's minimum damage,
      so it can reduce the damage to 0. A Triumph also gives an effect's damage dice their maximum.
      A save is a roll of a Stat or a Skill. Ranges and areas are rounded down to whole squares,
      with a minimum of one. A mount's effects and specials work for as long as the hero owns it.
    reason: >-
      The chapter has no rules for magic weapons, poison or monsters' powers.
  Enemies:
    summary: >-
      Enemies are built like heroes, but with no limits on points, and with any Hit Points that the
      GM likes. They have no Second Wind, and no Luck unless they are given some. At 0 Hit Points
      they are out of the fight for good.
    reason: >-
      The game has no bestiary.
  Surprise:
    summary: >-
      Anyone who is Surprised loses their first turn.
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
      Each square is 5 feet, even diagonally, and holds one creature. You can move through friends,
      but not foes. If a shot's line runs exactly between two squares, only one of them needs to be
      clear.
    reason: >-
      The chapter counts in steps of 5 feet, but has no rules for a map.
  Doors:
    summary: >-
      Opening or shutting a door next to you takes a Half-Action, and gives foes no free attack. A
      locked or secret door opens only when the GM says so. You can see through a window, but not
      shoot through it.
    reason: >-
      The book has no rule for doors.
  Exploring:
    summary: >-
      With fog of war on, there are no turns until the two sides meet. When a side sneaks, each
      member who has a foe in sight rolls Sneak against the nearest one's Smarts. If they all win,
      every foe in their sight is Surprised.
    reason: >-
      The chapter mentions rolls to sneak, but not what opposes them.
  Draws:
    summary: >-
      A fight is a draw if the last fighters fall at the same time, or if it reaches the setting
      Round Limit.
    reason: >-
      One backfire can knock out the last fighter on each side.
