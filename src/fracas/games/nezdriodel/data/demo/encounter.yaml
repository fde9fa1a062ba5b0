game: nezdriodel
name: Bandits hold the bridge
party: Heroes
fog: true
map:
  rows:
    - "ooooo..~~~........"
    - "ooo..o.~~~....o.o."
    - "ooo....~~~........"
    - "o......~~~........"
    - ".o...o.~~~........"
    - ".......~~~.o...o.."
    - ".................."
    - ".................."
    - ".......~~~........"
    - "...oo..~~~........"
    - "o......~~~.o.....o"
    - "oo.....~~~.......o"
    - "oooo...~~~.o...ooo"
  legend: {"~": drop 10, "o": obstacle}
  walls:
    - [[13, 5], [12, 5], [12, 4]]
    - [[12, 3], [12, 1], [17, 1], [17, 5], [14, 5]]
    - [[15, 1], [15, 3]]
    - [[15, 4], [15, 5]]
  doors:
    - {from: [13, 5], to: [14, 5]}
    - {from: [15, 3], to: [15, 4], state: locked}
    - {from: [12, 3], to: [12, 4], state: window}
  notes:
    - {at: [16.5, 2.5], text: The strongroom. A month of stolen tolls is in the chest.}
sides:
  Heroes:
    - {character: brunna, at: [5, 6]}
    - {character: pim, at: [4, 7]}
  Bandits:
    - {enemy: Bandit, at: [10, 6]}
    - {enemy: Bandit Captain, at: [12, 7]}
    - {enemy: Goblin Slinger, at: [13, 9]}
    - {enemy: Cutpurse, at: [16, 3]}
