"""The Last Marble game: its rules of play, screens and command line."""
