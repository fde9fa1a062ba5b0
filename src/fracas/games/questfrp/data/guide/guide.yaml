# For a new player, in our words. gamekit/guide.py explains the blanks, which quote the tables.

turn:
  - title: A clock, not turns
    text: >-
      Time runs in subphases, ten to a second. Whoever is ready next acts. You start after your
      Assessment + {combat.Assessment.assessment_dice}d{combat.Assessment.assessment_die} subphases.
  - title: Choose a plan
    text: >-
      Move, attack, or ready a weapon. When things change, you keep to that plan until you react:
      d{combat.Reaction.reaction_die} + your Reaction Modifier, in subphases.
  - title: Blows
    text: >-
      Each melee attack or parry costs a Blow. Yours come at set times in each Round of
      {combat.Round.round_subphases} subphases. Bows take seconds to reload instead.
    ruling: You can keep one unused Blow for later.
  - title: Attacking
    text: >-
      Roll d100. The further your CR is above the target's DR, the better your chance. The roll also
      says where you hit, and the armor there comes off the damage.
    ruling: The book's charts are lost, so these chances are ours.
  - title: Parrying
    text: >-
      When hit in melee, you can spend a Blow to try to block, with your PR against their CR. Using
      your next Blow early delays your own attack.
  - title: Getting hurt
    ruling: >-
      You fall at 0 Hit Points, or when a vital part of your body reaches its limit. A limb at its
      limit is useless.

gauges:
  assessing until: "Assessing until: subphase {}{wait}"
  reacting until: "Reacting until: subphase {}{wait}"
  weapon ready at: "Weapon ready at: subphase {}{wait}"
  loaded at: "Loaded at: subphase {}{wait}"
  shield ready at: "Shield ready at: subphase {}{wait}"
  arrives at: "Arrives at: subphase {}{wait}"
  next Blow at: "Next Blow at: subphase {}{wait}"
  height: "Height: {} m"

terms:
  Subphase, Subphases, Cost: A tenth of a second. The fight's clock counts these.
  Round: The Blows repeat every {combat.Round.round_subphases} subphases. That is one Round.
  CR: >-
    Your skill at attacking. The further it is above the target's DR, the more likely your d100 roll
    is to hit.
  DR: >-
    How hard you are to hit. It is taken off the attacker's CR. A weapon's DR counts only in melee,
    and none counts if you are unaware of the attack.
  PR: Your skill at parrying. The further it is above the attacker's CR, the more likely you are to block.
  Blow, Blows, Next Blow at: >-
    Each melee attack or parry costs one Blow. They come at set subphases in each Round, and training
    gives you more. By our ruling, you can hold one unused Blow for later.
  Blows in Attack: >-
    How many attacks or parries this weapon gives you in a Round, with the subphases at which they
    come. For a weapon that reloads, it is the seconds between shots.
  Pull, Pulled Blow: Spending your next Blow early, to parry. You then lose the attack that it would have paid for.
  Assessing until: "It is still taking in the fight. {combat.Assessment}"
  Reacting until: "{combat.Reaction}"
  Reaction Modifier, Reaction: >-
    Changing your plan takes d{combat.Reaction.reaction_die} + this many subphases, so lower is
    better. Until then, the old plan goes on.
  Equip, Weapon ready at, Shield ready at: "Getting it ready takes time, counted in subphases. {combat.Equip Time}"
  Equip Time Modifier: Added to the subphases that it takes to get something ready. High Dexterity lowers it.
  Loaded at: When the weapon can shoot again.
  Arrives at: When the move ends, unless the plan changes.
  In hand: The weapon and shield that are ready, or are being readied.
  Shield, Shield over: >-
    A shield adds its absorption on the shield arm. Against missiles, it also covers the other
    locations that you choose.
  Dodging DR: "{combat.Dodging}"
  Armor DR: What the weight of your armor does to your DR.
  Hit Points, HP, Health, Wounds: >-
    Each hit wounds one location, and also comes off your Hit Points. By our ruling, you fall at 0,
    or when a vital location reaches its limit.
  Location: A part of the body. The attack roll says which one is hit.
  Limit: >-
    The wounds that a location can take. By our ruling, a limb at its limit is useless, and a vital
    location at its limit takes you out of the fight.
  Armor, Absorption: Taken off the damage of each hit in that location.
  Thrust, Thrusting, Against a thrust: "{combat.Chain}"
  Damage: Rolled after a hit. The armor on the location that was hit is taken off it.
  Short range: "How far it reaches with no penalty. {combat.Range}"
  Gait, Movement: How fast you move. Your Agility sets the metres a second for each gait.
  DoM, Degree of Mastery: "Degree of Mastery: your rank in a skill, in Roman numerals."
  Next rank: The XP that the skill's next rank costs you.
  D100 at or under: "{basics.Saves}"
  Statistics: >-
    The eight scores that describe a hero, each from {basics.Statistics.lowest_statistic} to
    {basics.Statistics.highest_statistic}.
  XP, XP earned: "Experience points, which buy ranks in skills. {basics.Experience}"
  Learning Rate: How easily you learn this skill, worked out from your Statistics. By our ruling, higher is cheaper.
  Acrobatics rank: "{combat.Acrobatics}"
  Race: By our ruling it changes nothing, unless house rules say so.
  Strength: Physical power. It speeds up learning most weapons. By our formula, it adds to Hit Points.
  Dexterity: Skill with your hands. It speeds up drawing a weapon, and learning to use one.
  Agility: Quickness on your feet. It sets how fast you move, and how well you dodge missiles.
  Constitution: Toughness. By our formula, it adds to Hit Points.
  Intellect: Quick thinking. The higher it is, the sooner you start to act, and the faster you react.
  Magic Talent: A gift for magic. It speeds up learning Mage CR and Manipulation Blows.
  Faith: None of the rules that survive uses it.
  Will: Determination. It speeds up learning bows, mechanical weapons and several other skills.
