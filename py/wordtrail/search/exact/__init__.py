"""The exact search, for the words that the quick methods leave undecided."""
