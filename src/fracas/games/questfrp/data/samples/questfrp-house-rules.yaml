game: questfrp
name: A General skill, a spell, and one column of a chart
notes: All of these figures are made up, to show the form.
house_rules:
  skills:
    Stop Thrust: {available: yes, needs: {Handheld Weapon CR: 3}, applies_to: handheld, damage: 1}
  weapons:
    Flame Lash: {kind: spell, manipulation: yes, base_cr: 2, damage: 2d8, range: 5, hands: 0}
  parry chart:
    0: {block: 46-100, break: 1-2}
