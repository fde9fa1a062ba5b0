basics:
  Kids:
    summary: Share {points} points between Aim and Dodge. Everyone starts with {warmth} Hit Points.
    points: 3
    warmth: 3
  Moving: {summary: "A move is up to {stride} squares.", stride: 3}
  Throwing:
    summary: Within {range} squares, d6 + Aim must reach {target} + Dodge. Once a fight, you may duck a hit.
    range: 4
    target: 4
enemies:
  Scamp: {aim: 1, warmth: 2}
  Snowman: {warmth: 6}
settings:
  Round Limit: {summary: After this many rounds it is a draw., value: 50}
rulings: {}
