"""What can be asked of a puzzle, besides which words it holds."""
