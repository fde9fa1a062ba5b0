game: martin
name: The ruined gatehouse
map:
  rows:
    - "......#######...."
    - "..o...#.....#...."
    - "......#..=..#.O.."
    - "....-....=....O.."
    - "....-.#.......O.."
    - "......#..o..#...."
    - "......###.###...."
    - "................."
  legend:
    ".": open
    "#": wall
    "o": obstacle
    "-": quarter cover
    "=": half cover
    "O": drop 20
sides:
  Heroes:
    - {character: bladeborn.yaml, at: [1, 3]}
    - {character: zherae.yaml, at: [0, 4]}
    - {character: tansel.yaml, at: [1, 5]}
  Vermin:
    - {enemy: Stoat Shieldbearer, at: [7, 3]}
    - {enemy: Ferret Archer, count: 2, at: [10, 3]}
    - {enemy: Searat Corsair, count: 2, at: [9, 7]}
    - {enemy: Fox Duelist, at: [13, 4]}
