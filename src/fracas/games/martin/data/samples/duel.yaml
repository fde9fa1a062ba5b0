game: martin
name: Bladeborn meets a warrior
sides:
  Heroes:
    - character: bladeborn.yaml
  Vermin:
    - enemy: Warrior
