game: martin
name: An example of house rules
house_rules:
  weapons:
    Claymore: {damage: d10}  # changes one cell, and keeps the rest
    War Hammer: {like: Mace, damage: d10, speed: -3}  # a new weapon
  armor:
    Quilted Coat: {resistance: 2, expertise_penalty: 0, reaction_penalty: 2}
  health:
    B: {levels: [15, 10, 8, 5]}
  combat:
    Flanking: {flanking: 3}
  enemies:
    Warrior: {hit_points: 20}
    Rat Captain: {like: Warrior, hit_points: 35, parry: 6}
  settings:
    Shortest Attack: 1/8
