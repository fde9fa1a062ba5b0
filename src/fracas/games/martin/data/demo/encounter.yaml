game: martin
name: Vermin at the old chapel
party: Heroes
fog: true
map:
  rows:
    - "oooooooo.........o"
    - "ooooo...o...o..o.o"
    - "ooooo............o"
    - "ooo.....o..o.o...o"
    - "o................o"
    - "...o.oo..........o"
    - ".........--...--.."
    - ".................."
    - ".................."
    - "o................."
    - "o...~~~~..o......o"
    - "ooo.~~~~~..o...ooo"
    - "ooo.~~~~~....ooooo"
  legend: {"~": drop 10, "o": obstacle, "-": quarter cover}
  walls:
    - [[12, 5], [10, 5], [10, 4]]
    - [[10, 3], [10, 1], [16, 1], [16, 5], [13, 5]]
    - [[14, 1], [14, 2]]
    - [[14, 3], [14, 5]]
  doors:
    - {from: [12, 5], to: [13, 5]}
    - {from: [14, 2], to: [14, 3], state: secret}
    - {from: [10, 3], to: [10, 4], state: window}
  notes:
    - {at: [15.5, 2.5], text: A hidden vestry. The vermin keep their plunder here.}
sides:
  Heroes:
    - {character: bladeborn, at: [5, 7]}
    - {character: zherae, at: [4, 8]}
  Vermin:
    - {enemy: Warrior, at: [10, 7]}
    - {enemy: Searat Corsair, at: [11, 9]}
    - {enemy: Rat Slinger, at: [14, 7]}
    - {enemy: Grunt, at: [15, 3]}
