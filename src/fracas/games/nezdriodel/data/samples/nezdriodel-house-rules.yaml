game: nezdriodel
name: An example of house rules
house_rules:
  edges:
    Tough: {hit_points: 10, needs: {Vigor: 6}}
    Fleet: {speed: 10, initiative: 2}
  secrets:
    Frost Nail: {action: Half, uses: 2, per: day, luck: 1, range: 30, stat: Smarts, damage: 2d6, condition: Stunned, rounds: 2}
  skills:
    Sailing: {stat: Agility}
  species:
    Dwarf: {least: {Vigor: 6}}
  modifiers:
    10: 4
  weapons:
    Pike: {like: Trident, cost: 120}
