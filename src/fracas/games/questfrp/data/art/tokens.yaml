# Icons, by their names in gamekit/icons.json. All of these choices are ours.

species_key: race
hero: swordman

creatures:
  Human: swordman
  Dwarf: dwarf-face

  Footpad: cowled
  Poacher: bowman
  Crossbowman: crossbow
  Man-at-Arms: light-helm
  Duelist: fencer
  Hedge Mage: wizard-face
  Wolf: wolf-head
  Ogre: ogre
  Fen Troll: troll
  Ember Drake: dragon-head
  Barrow Spider: long-legged-spider
  Fell Berserker: viking-head
  Banner Priest: knight-banner

effects:
  Blessed: angel-wings
  Poisoned: poison-bottle
  Burning: flame
  Entangled: fishing-net
  Hasted: wingfoot
  Enraged: enrage
  Warded: magic-shield
  Regeneration: healing
  Fireproof: fire-shield
  Antivenom: health-potion

conditions:
  Surprised:
    icon: surprised
    means: By our ruling, it makes its Assessment only after the first attack or at melee zero, and cannot parry until that is over.
  Unconscious: {icon: night-sleep, means: Knocked out and out of the fight.}
  Acrobatic: {icon: acrobatic, rule: [combat, Acrobatics]}
  Dodging: {icon: dodging, rule: [combat, Dodging]}
  Walk: {icon: walk, means: On the move at this gait.}
  Trot: {icon: walk, means: On the move at this gait.}
  Broken Field Sprint: {icon: run, means: On the move at this gait.}
  Run: {icon: run, means: On the move at this gait.}
  Sprint: {icon: sprint, means: On the move at this gait.}
  useless head: &vital
    icon: broken-bone
    means: The wounds to that vital part have reached its limit. By our ruling, that takes a fighter out of the fight.
  useless chest: *vital
  useless abdomen: *vital
  useless groin: *vital
  useless weapon arm: &arm
    icon: arm-sling
    means: The arm's wounds have reached the limit. By our ruling, it drops what it holds. A beast's forelimbs count as its arms.
  useless shield arm: *arm
  useless left leg: &leg
    icon: leg
    means: The leg's wounds have reached the limit. By our ruling, one leg allows only a walk, with no Dodging or acrobatics.
  useless right leg: *leg
