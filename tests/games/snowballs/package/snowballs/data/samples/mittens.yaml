game: snowballs
name: Mittens
aim: 2
dodge: 1
