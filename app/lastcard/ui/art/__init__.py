"""Pictures, which are the only things painted by hand: cards, portraits, lettering and the table."""
