"""Writing games to a file: as CSV, as text, or one of them as a sheet to print."""
