game: questfrp
name: Swords in the courtyard
distance: 5
sides:
  Heroes:
    - character: baltar
    - character: wally
  Guards:
    - enemy: Man-at-Arms
    - enemy: Duelist
