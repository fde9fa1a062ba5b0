game: nezdriodel
name: Oswin
species: Human
stats: {Vigor: 7, Agility: 5, Smarts: 8, Charm: 5}
skills: {Lore: 5, Heal: 4, Close Combat: 3, Athletics: 2, Primal: 3}
edges: [Mystical Blood, Third Wind, Heavy Armor, Artisan (Alchemy), Artisan (Cooking)]
secrets: [Spark, Mending Touch, Grasping Roots]
weapons: [Mace]
armor: Chainmail
shield: Heavy Shield
mount: Unicorn
gear: {Bravehold Brew: 1}
