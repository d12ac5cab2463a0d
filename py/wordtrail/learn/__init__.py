"""The textbook ways to search a board, stepped through and counted: for showing, not for speed."""
