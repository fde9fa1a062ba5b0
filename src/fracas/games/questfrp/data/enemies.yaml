# The handbook has no bestiary. All of these are ours. A Statistic that is left out is 10.

enemies:
  Footpad:
    summary: A cudgel, a knife and no armor to speak of.
    stand_in: all
    statistics: {Dexterity: 11, Agility: 12}
    weapons: [{name: Mace, cr: 2, dr: 1, pr: 1, blows: 2}, {name: Dagger, cr: 1, dr: 0, pr: 0}]
    armor: [Leather Cuirass]
  Poacher:
    summary: Shoots well, and hopes that nobody reaches him.
    stand_in: all
    statistics: {Dexterity: 13, Agility: 13, Intellect: 12}
    weapons: [{name: Short Bow, cr: 5, blows: 6}, {name: Dagger, cr: 2, dr: 1, pr: 1, blows: 2}]
    armor: [Leather Cuirass, Reinforced Buskins]
  Crossbowman:
    summary: One hard shot every nine seconds.
    stand_in: all
    statistics: {Strength: 12, Dexterity: 12, Constitution: 12}
    weapons: [{name: Light Crossbow, cr: 5, blows: 4}, {name: Mace, cr: 3, dr: 2, pr: 2, blows: 2}]
    armor: [Norman Helm, Leather Cuirass, Reinforced Buskins]
  Man-at-Arms:
    summary: Mail, shield and drill.
    stand_in: all
    statistics: {Strength: 14, Dexterity: 12, Agility: 12, Constitution: 13}
    weapons: [{name: Longsword, cr: 4, dr: 3, pr: 3, blows: 3}, {name: Mace, cr: 2, dr: 1, pr: 1, blows: 2}]
    armor: [Iron Chain Hauberk, Norman Helm]
    shield: Kite Shield
  Duelist:
    summary: Quick, lightly armored and hard to hit.
    stand_in: all
    statistics: {Strength: 11, Dexterity: 17, Agility: 17, Constitution: 12, Intellect: 14}
    skills: {Initiative: 2, Quick Draw: 1, Side step: 1, Parry Thrown Weapons: 1}
    acrobatics: {rank: 3, skill: 80}
    weapons: [{name: Rapier, cr: 7, dr: 5, pr: 6, blows: 5}, {name: Dagger, cr: 4, dr: 3, pr: 3, blows: 3}]
    armor: [Norman Helm, Leather Cuirass, Splinted Bracer]
  Hedge Mage:
    summary: Flings stones with a word, once a Round.
    stand_in: all
    statistics: {Strength: 8, Intellect: 16, Magic Talent: 16}
    skills: {Mage CR: 4}
    weapons: [Stone Bolt, {name: Dagger, cr: 0, dr: 0, pr: 0}]
  Wolf:
    summary: Very fast, and little use against mail.
    stand_in: all
    statistics: {Strength: 8, Dexterity: 14, Agility: 24, Constitution: 8, Intellect: 6}
    assessment: 4
    hide: 2
    weapons: [{name: Bite, damage: 2d6, thrusting: yes, cr: 4, dr: 3, pr: -2, blows: 3}]
  Ogre:
    summary: Slow of wit and arm, but mail is no answer to that club.
    stand_in: all
    statistics: {Strength: 30, Dexterity: 7, Agility: 9, Constitution: 28, Intellect: 4}
    hide: 5
    weapons: [{name: Mace, damage: 4d10+8, cr: 5, dr: 0, pr: 0, blows: 2}, {name: Fist, damage: 2d10+4, cr: 3, dr: 0, pr: 0, blows: 2}]
  Fen Troll:
    summary: Its wounds close every Round, so it must be brought down quickly.
    stand_in: all
    statistics: {Strength: 24, Dexterity: 9, Agility: 11, Constitution: 40, Intellect: 5}
    hide: 6
    effects: [Regeneration]
    weapons: [{name: Claws, damage: 4d8+6, cr: 5, dr: 2, pr: 0, blows: 3}]
  Ember Drake:
    summary: Breathes fire as its prey closes in, and again every third Round.
    stand_in: all
    statistics: {Strength: 22, Dexterity: 12, Agility: 14, Constitution: 30, Intellect: 8}
    hide: 8
    effects: [Fireproof]
    specials: [Fire Breath]
    weapons: [{name: Bite, damage: 2d10+6, thrusting: yes, cr: 5, dr: 3, pr: -2, blows: 2}]
  Barrow Spider:
    summary: Webs its prey from a distance. Its venom needs no wound, so mail is little help.
    stand_in: all
    statistics: {Strength: 12, Dexterity: 15, Agility: 18, Constitution: 14, Intellect: 7}
    hide: 4
    specials: [Web]
    weapons: [{name: Fangs, damage: 2d6+3, thrusting: yes, cr: 4, dr: 3, pr: -2, blows: 3, on_hit: [Poisoned]}]
  Fell Berserker:
    summary: Works himself into a fury on the way in.
    stand_in: all
    statistics: {Strength: 17, Dexterity: 11, Agility: 13, Constitution: 17, Intellect: 8}
    specials: [Rage]
    weapons: [{name: Battle Axe, cr: 4, dr: 2, pr: 1, blows: 3}, {name: Mace, cr: 2, dr: 1, pr: 0, blows: 2}]
    armor: [Norman Helm, Leather Cuirass]
  Banner Priest:
    summary: Blesses his side, and gets its fallen back on their feet.
    stand_in: all
    statistics: {Strength: 12, Constitution: 13, Intellect: 12, Faith: 17}
    specials: [War Cry, Healing Touch]
    weapons: [{name: Mace, cr: 3, dr: 3, pr: 2, blows: 2}, {name: Mace, cr: 3, dr: 3, pr: 2, blows: 2}]
    armor: [Iron Chain Hauberk, Norman Helm]
    gear: {Antidote: 1}

stand-ins in enemies:
  invented: yes
  plausible:
    {statistics: ±2, assessment: ±2, hide: ±2, acrobatics: {skill: ±10},
     weapons: {cr: ±1, dr: ±1, pr: ±1, blows: ±1, damage: ±25%}}
  fixed: [skills, armor, shield, gear, effects, specials]
  words: {statistics: Statistics, cr: CR, dr: DR, pr: PR, blows: Blows, skill: Acrobatics}
