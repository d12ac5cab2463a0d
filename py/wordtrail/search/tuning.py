"""When each method pauses or hands over to the next. These change the time, never the answer."""

from typing import Literal, NamedTuple


class Tuning(NamedTuple):
    first: Literal["paths", "frontier"] | None = None
    """The method to begin with. With None, the plan chooses by the board and the list."""

    large_board: int = 300
    """Past this many places, the walk takes one first letter after another."""
    starts_at_once: int = 32
    vertices_per_turn: int = 1000
    # The walk's work is counted in visits, each of which tries every way to go on by two tiles.
    visits_per_turn: int = 600
    visits_without_trails: int = 6000
    """The longest stretch that the walk makes with no means of pausing."""
    free_visits: int = 500
    visits_per_place: int = 70
    visits_per_word: int = 40
    """The walk gives up when it has spent its free visits, and those for places and words."""

    line_steps_per_turn: int = 1000
    free_line_steps: int = 20_000
    line_steps_per_place: int = 8

    layer_bits: int = 4000
    """The most that the frontier spends on a layer for each number of blanks."""
    subset_bits: int = 60_000
    """The same, for a layer for each subset of the blanks."""

    backtrack_steps: int = 300
    backtrack_steps_per_letter: int = 8

    greedy_steps_per_letter: int = 16
    proof_steps_per_letter: int = 16
    first_proof_turn: int = 1500
    held_proof_bits: int = 20_000_000
    """Past this, a proof is not kept between its turns."""


USUAL = Tuning()
