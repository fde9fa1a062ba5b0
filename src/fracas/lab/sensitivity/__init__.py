"""How far our stand-ins and rulings could move a forecast."""
