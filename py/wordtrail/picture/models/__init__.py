"""The two networks, and what each can name. `python -m training.train` writes their files."""

from pathlib import Path

from wordtrail.picture.glyph import DIE_SIDE, INPUTS
from wordtrail.picture.network import JUNK, Network

CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
SMALL_LETTERS = "abdefghijlmnqrty"
"""The rest have the shape of a capital, and count as that capital."""
ACCENTED = "ÀÁÂÃÄÅÆÇÈÉÊËÍÎÑÓÔÕÖØÚÜĄĘŁŞ"
DIGITS = "123456789"
"""A nought counts as an O."""
BADGES = ("DL", "TL", "DW", "TW")
PAIRS = ("Qu", "An", "Er", "He", "In", "Th")
BLOCK = "."

_FOLDER = Path(__file__).parent
GLYPHS = Network(
    _FOLDER / "glyphs.bin",
    (INPUTS, 288, 128),
    (*CAPITALS, *SMALL_LETTERS, *ACCENTED, *DIGITS, *BADGES, "/", "?", JUNK),
)
"""Names an upright glyph that has been parted from all else."""
DICE = Network(_FOLDER / "dice.bin", (DIE_SIDE**2, 384, 160), (*CAPITALS, *PAIRS, BLOCK, JUNK))
"""Names the face in the middle of a patch of a tray, any way up and with its underline."""
