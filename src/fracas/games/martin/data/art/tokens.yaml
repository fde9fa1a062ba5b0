# Icons, by their names in gamekit/icons.json. All of these choices are ours.

hero: paw-print
enemy: rat

creatures:
  Badger: badger
  Hare: rabbit-head
  Hedgehog: hedgehog
  Mole: mole
  Mouse: mouse
  Otter: beaver
  Shrew: seated-mouse
  Squirrel: squirrel

  Grunt: spear-hook
  Warrior: barbute
  Warlord: overlord-helm
  Rat Scavenger: rat
  Rat Slinger: slingshot
  Marsh Toad: frog
  Rat Firebrand: torch
  Vixen Seer: fox
  Searat Captain: pirate-hat
  Searat Corsair: rat
  Ferret Archer: bowman
  Weasel Skirmisher: barbed-spear
  Stoat Shieldbearer: round-shield
  Fox Duelist: fox-head
  Monitor Lizard: gecko
  Giant Adder: snake
  Wildcat Tyrant: lynx-head

effects:
  Blessed: angel-wings
  Poisoned: poison-bottle
  Burning: flame
  Frightened: screaming
  Entangled: fishing-net
  Rallied: flying-flag
  Heartened: hearts
  Proof Against Poison: health-potion

conditions:
  Prone: {icon: falling, rule: [combat, Prone]}
  Surprised:
    icon: surprised
    means: Loses a turn, though not its prompt attacks, and has no Grace in its Defense.
  Bloodwrath: {icon: enrage, rule: [combat, Bloodwrath]}
  Stunned: {icon: knocked-out-stars, rule: [combat, Stunned]}
  Dazed:
    icon: vortex
    means: >-
      Has failed a test against stun damage, so takes a penalty on d10 rolls for the rest of the
      fight. Failing another knocks it out.
  Unconscious: {icon: night-sleep, means: "Knocked out, helpless, and open to a Killing Blow."}
  Grappling:
    icon: grab
    means: >-
      Locked with a foe. It has no Grace in its Defense, can strike only with a small weapon or a
      paw, and may be hit by a blow meant for the other.
  Pinned: {icon: pin, means: "Held down in a grapple. It can neither move nor act."}
  Down a drop:
    icon: hole
    means: By our ruling, no melee attack reaches in or out, and climbing out is a whole action of Athletics.
  Quarter Cover:
    icon: wooden-fence
    means: Adds to its Defense and Resistance against shots, and hinders its own shots.
  Half Cover:
    icon: broken-wall
    means: Adds to its Defense and Resistance against shots, and hinders its own shots.
  Three-Quarter Cover:
    icon: brick-wall
    means: Adds to its Defense and Resistance against shots, and hinders its own shots.
  Total Cover: {icon: stone-wall, means: No shot gets through.}
