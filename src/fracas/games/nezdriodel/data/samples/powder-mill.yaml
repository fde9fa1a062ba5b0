game: nezdriodel
name: Raid on the powder mill
map:
  rows:
    - "....OO..########"
    - "....OO..#......#"
    - "...........##..#"
    - "...........##..#"
    - "....OO..#......#"
    - "....OO..###..###"
    - "....OO.........."
  legend: {"O": drop 10}
sides:
  Heroes:
    - {character: brunna.yaml, at: [2, 2]}
    - {character: oswin.yaml, at: [2, 3]}
    - {character: pim.yaml, at: [0, 3]}
  Bandits:
    - {enemy: Powder Rat, at: [9, 2]}
    - {enemy: Bandit, count: 2, at: [9, 6]}
    - {enemy: Hedge Witch, at: [13, 1]}
    - {enemy: Bandit Captain, at: [14, 3]}
