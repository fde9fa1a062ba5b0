effects: {}
specials: {}
