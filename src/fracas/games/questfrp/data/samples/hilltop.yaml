game: questfrp
name: Archers on the hilltop
notes: The opening of the handbook's example fight.
party: Travellers
distance: 100
sides:
  Travellers:
    surprised: true
    members:
      - {character: baltar, conditions: [Shield Slung, Holding Spear]}
      - character: wally
  Archers:
    elevation: 20
    members:
      - character: dirk
      - character: guido
