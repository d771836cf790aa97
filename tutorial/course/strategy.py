"""The strategy lesson. Its notebook backs each claim with a simulation."""

from tutorial.words.language import N_

from .steps import Drill, Position, Show, Step, Task

# fmt: off
STRATEGY: tuple[Step, ...] = (
    Show("longest-suit", "",
         N_("Lead your longest suit. The more of it you hold, the fewer the others have, and the likelier they are to dig. Press Next."),
         (Position("3C 6C 9C QC 5H | 8H KS 4D | 7C 2S JD", then="3C, draw, draw, draw, 4C", stock="9S 6D 4C 2H"),)),
    Show("low-early", "",
         N_("Play low early. With many cards left, the lead is not worth much yet, so keep your king for later. Press Next."),
         (Position("2D KD 5S 9S 4H JC 7C | 8D 3S 6H QH 2C 9C AS | 6D 4S 8H 10H 3C 5C JS", "8D, 6D", then="2D", stock="3D 7S KH", lead=1),)),
    Drill("look-ahead", "", Task.OUT, N_("Near the end, habits are not enough. Look ahead: who will lead next?"),
          Position("5S QS | 9S 2H 7D | 3S 8H JC", "9S, 3S", lead=1)),
    Drill("watch-passes", "", Task.OUT, N_("Look ahead again: which suit do the others lack? In a real hand, their digs and passes would tell you."),
          Position("4D KS | AS 5H 6H | 2S 9C 10C")),
)
# fmt: on
