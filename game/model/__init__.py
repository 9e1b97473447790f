"""What the game knows and keeps, with no pygame in it."""
