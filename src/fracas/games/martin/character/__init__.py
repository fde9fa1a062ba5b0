"""Characters: their files, legality, fighting profiles, sheets and builder."""
