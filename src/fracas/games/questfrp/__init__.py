"""QuestFRP: fighter skills, and a fight on a timeline of subphases."""
