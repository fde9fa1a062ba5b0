game: snowballs
name: The playground
distance: 4
sides:
  Kids:
    - character: mittens
  Scamps:
    - {enemy: Scamp, count: 2}
