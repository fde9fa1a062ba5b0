game: snowballs
name: New kid
aim: 0    # 3 points in all
dodge: 0
