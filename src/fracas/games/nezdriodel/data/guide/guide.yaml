# For a new player, in our words. gamekit/guide.py explains the blanks, which quote the tables.

turn:
  - title: Who goes first
    text: Everyone makes an Agility roll, and the highest goes first. Heroes win ties.
  - title: Your turn
    text: >-
      Take one Full Action or two Half-Actions. Attacking is a Full Action, and includes a 5-foot
      step. So is defending, without the step. A Half-Action moves you your Speed, draws a weapon,
      uses an item or stands you up.
  - title: Attacking
    ruling: Roll d20 + your bonus to hit, and try to reach the target's Defense.
  - title: Damage
    text: On a hit, roll the weapon's dice. Most add your Vigor modifier in melee, or Agility for a shot.
  - title: Triumphs and Blunders
    text: >-
      A Triumph deals full damage and knocks the target Prone. After a Blunder, foes have Advantage
      against you until your next turn.
    ruling: >-
      A 20 on the die is a Triumph, and a 1 is a Blunder. With Advantage, roll two d20s and keep the
      higher. With Disadvantage, keep the lower.
  - title: Getting hurt
    text: >-
      A Second Wind heals {combat.Second Wind.wind_dice}d{combat.Second Wind.wind_die} Hit Points and
      takes no action. You get {combat.Second Wind.wind_uses} each Adventure, or more with an Edge. At 0
      Hit Points you are Knocked Out, and a friend with Heal can try to revive you.

gauges:
  action: "Action left: {}"
  Stunned turns: "Turns left Stunned: {}"
  Tangled turns: "Turns left Tangled: {}"

terms:
  Action, Action left, Full, Half, Full Action, Half-Action, Cost: >-
    A turn is one Full Action, such as an attack, or two Half-Actions, such as moving or drawing a
    weapon.
  Free Action, Free: Takes no part of your turn.
  In hand: The weapons and shield that are ready to use. An empty one must be reloaded first.
  Luck: Points to spend on Campfires and on some Secrets. By our ruling, they come back each Adventure.
  Second Winds: "{combat.Second Wind}"
  Backfired: "A gun that has exploded, and needs repair. {qualities.Volatile}"
  Turns left Stunned: "{qualities.Stun}"
  Turns left Tangled: It cannot move for this many more turns, but can still attack.
  Hit Points, HP, Health: >-
    How much damage you can take: {basics.Hit Points.per_vigor} for each point of Vigor. At 0, a
    hero is Knocked Out.
  Defense: "The total that an attack on you must reach. It is {basics.Defense}"
  Advantage: Roll two d20s and keep the higher. We take this from the author's other game.
  Disadvantage: Roll two d20s and keep the lower. We take this from the author's other game.
  Adventure: One whole quest, however many evenings it takes. The GM says when the next begins.
  To hit: >-
    Added to your d20 attack roll, which must reach the target's Defense. By our ruling, it is a
    Stat's modifier + Close Combat or Ranged Combat.
  Damage: Rolled after a hit, and taken off the target's Hit Points. Your modifier is already included.
  Qualities: The special rules of a weapon or of armor.
  Grip: How many hands hold the weapon. It matters for a Versatile one.
  Armor, Shield: Adds to your Defense.
  Species: Your people. By our ruling, it decides little more than your mount and your kind of magic.
  XP earned: "{basics.Experience}"
  Skills, Skill: >-
    Roll d20 + the Skill's total, and try to reach the Difficulty that the GM sets. We take this
    from the author's other game.
  Level: Your training in the Skill, which is added to your roll. By our ruling, 5 is the most.
  Total: "Added to your d20 roll: the Skill's level + its Stat's modifier + any bonuses."
  Vig, Agi, Sma, Cha: The Stat whose modifier is added to this Skill, shortened to three letters.
  Modifier: What a Stat's score adds to your rolls.
  Edges, Edge: Special training or talents. A new hero has {basics.Edges.starting_edges}.
  Secrets, Secret: Magic spells. A hero needs the Mystical Blood Edge to learn any.
  Price, Left in the purse: In gold (g), silver (s) and copper (c). 1g is 10s, or 100c.
