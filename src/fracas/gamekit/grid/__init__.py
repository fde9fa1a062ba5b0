"""For the games that are played in turns on a grid."""
