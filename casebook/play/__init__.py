"""What can happen to the cards: the rule book, the searches and their answers. No law numbers, no prose."""
