game: questfrp
name: Outlaws at the standing stones
party: Travellers
map:
  size: [24, 16]
sides:
  Travellers:
    - {character: baltar, at: [6, 11]}
    - {character: wally, at: [4, 13]}
  Outlaws:
    - {enemy: Ogre, at: [13, 8]}
    - {enemy: Wolf, at: [16, 9]}
    - {enemy: Poacher, at: [15, 5]}
