# Icons, by their names in gamekit/icons.json. All of these choices are ours.

creatures:
  Human: swordman
  Elf: elf-helmet
  Dwarf: dwarf-face
  Gnome: bad-gnome
  Firbolg: giant

  # Mounts have no tokens of their own. These are for a group's enemies of the same names.
  Horse: horse-head
  Unicorn: unicorn
  Gladestag: stag-head
  Slimewinder: snail
  Frokling: frog
  Goreboar: boar

  Cutpurse: robber
  Goblin Slinger: goblin-head
  Wolf: wolf-head
  Bandit: cowled
  Bandit Archer: bowman
  Town Guard: light-helm
  Powder Rat: blunderbuss
  Hedge Witch: witch-face
  Ogre: ogre
  Bandit Captain: bandit
  Clockwork Tyrant: robot-golem
  Watch Sergeant: visored-helm
  Tunnel Spider: long-legged-spider
  Marsh Troll: troll
  Cinder Drake: dragon-head

effects:
  Blessed: angel-wings
  Poisoned: poison-bottle
  Burning: flame
  Frightened: screaming
  Hastened: wingfoot
  Slowed: snail
  Stone Skin: stone-block
  Knitting Flesh: healing
  Closed Ranks: shield-echoes

conditions:
  Prone: {icon: falling, rule: [combat, Prone]}
  Stunned: {icon: knocked-out-stars, rule: [qualities, Stun]}
  Tangled: {icon: fishing-net, means: "Cannot move until it wears off, but fights on."}
  Impaled: {icon: pierced-body, rule: [qualities, Impale]}
  Defending: {icon: shield, means: "Until its next turn, attacks on it have Disadvantage."}
  Fumbling:
    icon: tripwire
    means: Has rolled a Blunder. Until its next turn, foes have Advantage against it.
  Surprised: {icon: surprised, means: "By our ruling, it loses its first turn."}
  Knocked Out: {icon: night-sleep, rule: [combat, Knocked Out]}
