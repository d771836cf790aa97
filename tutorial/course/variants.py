"""Cangkul's house rules."""

from dataclasses import replace

from tutorial.words.language import N_

from .steps import Drill, Position, Show, Step, Task

ON: dict[str, object] = {"play_on": True}
CASUAL: dict[str, object] = {"pickup": "casual"}
AT_ONCE: dict[str, object] = {"pickup": "at-once"}
ANYTIME: dict[str, object] = {"joker": "anytime"}
VOID: dict[str, object] = {"joker": "void"}
FORCED: dict[str, object] = {"joker": "forced"}
FIVE: dict[str, object] = {"hand_size": 5}
TURNED: dict[str, object] = {"opening": "turned"}
FEWEST: dict[str, object] = {"ending": "fewest-cards"}

_DRY = Position("5H 9C 4S | KH 2D | 7H 4C 8S", "5H, KH", then="7H")
_LAST_CARD = Position("5H 9C | KH | 7H 4C", "5H", then="KH")
_TWO_PASS = Position("4S 9H | 2C 6D | QS 7C | 5D JH", "4S, pass, QS", then="pass")
_ONE_PASSES = Position("4S 9H | 2C 6D | QS 7C", "4S", then="pass")
_WITH_SUIT = Position("JK 4H 9C | 2H 6D | KH 7C", "KH", stock="3S 8H", lead=2)
_WITHOUT_SUIT = replace(_WITH_SUIT, hands="JK 4S 9C | 2H 6D | KH 7C")

# fmt: off
VARIANTS: tuple[Step, ...] = (
    Show("play-on", "play-on",
         N_("Some groups play on after the first player is out, to find a loser: the last one holding cards. Press Next, and compare."),
         (_LAST_CARD, replace(_LAST_CARD, then="KH, 7H", options=ON))),
    Drill("on-loser", "play-on", Task.ENDS, N_("This table plays on. By our house ruling, the hand stops when only one player holds cards."),
          Position("5H | KH 2C | 7H", "5H, KH", then="7H", options=ON)),
    Drill("on-lead", "play-on", Task.LEADS, N_("Budi won this trick with a last card, and has dropped out. The old rules do not say who leads then, so the answer is our house ruling."),
          Position("5D 9C | AD | 7D 4C | JD 2S", "5D, AD, 7D, JD", options=ON)),
    Drill("on-escape", "play-on", Task.OUT, N_("Dewi is out already. Do not be the one left holding cards."),
          Position("3S QS | 2S 9H 4H | 8S | 5S 6H 7H", "8S, 5S", lead=2, options=ON)),
    Show("casual", "casual-pickup",
         N_("Friends often do not stop to choose cards. Our own ruling, or house ruling, is to deal the trick round those who passed, in the order played. Press Next."),
         (replace(_TWO_PASS, then="pass, take QS, take 4S"), replace(_TWO_PASS, options=CASUAL))),
    Drill("casual-count", "casual-pickup", Task.COUNT, N_("This table deals the trick round."),
          Position("6H 4S | 9H 9D | 2C 8S | KH 3D | 5C 7D", "6H, 9H, pass, KH, pass", options=CASUAL)),
    Drill("casual-picks", "casual-pickup", Task.PICKS, N_("This table deals the trick round."),
          Position("6D 4S | 9H 9C | 2C 8S | JD 3H | 5C 7S", "6D, pass, pass, JD, pass", options=CASUAL)),
    Show("at-once", "pickup-at-once",
         N_("One Indonesian computer version is quicker: the first player to pass picks up at once, and the rest do not play. Press Next."),
         (replace(_ONE_PASSES, then="pass, QS"), replace(_ONE_PASSES, options=AT_ONCE))),
    Drill("at-once-leads", "pickup-at-once", Task.LEADS, N_("Dewi's pass ended this trick at once. Eko never got to play the ace."),
          Position("6C 4S | 9C 9D | 2H 8S | AC 3D", "6C, 9C, pass", options=AT_ONCE)),
    Show("hand-size", "hand-size",
         N_("Seven cards each is the usual deal. Some tables have a house rule: they deal another number, such as five. That leaves more in the stock. Our house ruling allows any number from 2 to 13."),
         (Position("||", seed=11), Position("||", seed=11, options=FIVE)), covered=True),
    Drill("hand-size-stock", "hand-size", Task.STOCK, N_("This table has a house rule for the deal."),
          Position("|||", seed=4, options=FIVE)),
    Show("turned", "turned-opening",
         N_("By another house rule, nobody leads the first trick. The top card of the stock is turned up, and everyone follows it. By our house ruling, that card cannot win. Press Next."),
         (Position("5H 9S 2D | 8H 4C KD | 3H JS 7C", then="5H, 8H, 3H", stock="KH 6C 2S", options=TURNED),)),
    Drill("turned-follow", "turned-opening", Task.MARK, N_("You go first, but this table turns up a card."),
          Position("3S QS 7H 5C KD | 8S 4H 9C | 2S JH 6D", stock="9S 2C 7D", options=TURNED)),
    Drill("turned-wins", "turned-opening", Task.WINS, N_("The ace was turned up from the stock."),
          Position("4D 9S | 10D 4C | 7D JS", "4D, 10D, 7D", stock="AD 6C 2S", options=TURNED)),
    Show("fewest", "fewest-cards",
         N_("A third house rule makes a shorter game. If the stock is empty when a trick ends, the hand ends too, and the fewest cards win. Press Next, and compare."),
         (_DRY, replace(_DRY, options=FEWEST))),
    Drill("fewest-wins", "fewest-cards", Task.ENDS, N_("At this table the fewest cards win. Count them after the pickup."),
          Position("6D 9S 2H 5C | KS 4C | 10D JS 7C", "6D, pass", options=FEWEST)),
    Drill("fewest-tie", "fewest-cards", Task.ENDS, N_("By our house ruling, a tie goes to the one who would lead next, or else to the first after that seat."),
          Position("4C 9S 2H | KC 5D 8H | 7C JS 3D", "4C, KC", options=FEWEST)),
)

JOKER: tuple[Step, ...] = (
    Show("joker", "joker-anytime",
         N_("Some groups add one joker. It has no suit, and it wins any trick. Press Next."),
         (Position("JK 4H 9C | AH 6D | 8H 7C", "AH, 8H", then="JK", lead=1, options=ANYTIME),)),
    Drill("joker-wins", "joker-anytime", Task.WINS, N_("Even an ace can lose."),
          Position("AS 4H | JK 9C | KS 2D", "AS, JK, KS", options=ANYTIME)),
    Show("joker-void", "joker-anytime joker-void",
         N_("Groups differ on when you may play it. Here you hold a heart. One rule lets you play the joker instead, at any turn (our house ruling); the other does not. The legal cards are lit."),
         (replace(_WITH_SUIT, options=ANYTIME), replace(_WITH_SUIT, options=VOID)), lit=True),
    Drill("joker-anytime-mark", "joker-anytime", Task.MARK, N_("At this table the joker may be played at any time."),
          Position("JK 3D 9D 5S QC | 8D 4H | JD 2C", "8D, JD", stock="2H 7C", lead=1, options=ANYTIME)),
    Drill("joker-void-mark", "joker-void", Task.MARK, N_("At this table the joker is only for a player without the suit."),
          Position("JK 3C 9C 5S QH | 8C 4H | JC 2D", "8C, JC", stock="2H 7D", lead=1, options=VOID)),
    Show("joker-forced", "joker-void joker-forced",
         N_("Now you have no hearts. The old rules forbid digging while you hold the joker. Our house ruling keeps that ban for the strictest table. At the others you may keep the joker and dig."),
         (replace(_WITHOUT_SUIT, options=VOID), replace(_WITHOUT_SUIT, options=FORCED)), lit=True),
    Drill("joker-void-decide", "joker-void", Task.DECIDE, N_("This table lets you keep the joker. More than one answer may be right."),
          Position("JK 5S | 8D 4H | JD 2C", "8D, JD", stock="2H 7D", lead=1, options=VOID)),
    Drill("joker-forced-play", "joker-forced", Task.PLAY, N_("At this table nobody digs while holding the joker, even one that was just dug up."),
          Position("5S 9C | 8H 4D | JH 2C", "8H, JH", stock="3D JK 2H", lead=1, options=FORCED)),
    Show("joker-led", "joker-anytime",
         N_("When the joker is led, the second player plays any card. Everyone else must follow that card's suit. By our house ruling it may be led at all three tables. Press Next."),
         (Position("JK 4H | 6D 9S | QD 7C", then="JK, 6D, QD", options=ANYTIME),)),
    Drill("joker-led-mark", "joker-anytime", Task.MARK, N_("Budi led the joker, and Dewi played next."),
          Position("3S KS 9D 5H | JK 4H | 7S 2C", "JK, 7S", stock="2H", lead=1, options=ANYTIME)),
    Drill("joker-out", "joker-anytime", Task.OUT, N_("The joker can win you the lead just when you need it."),
          Position("JK 4H | 9C 5H 2D | KC 8S 6D", "9C, KC", stock="3C", lead=1, options=VOID)),
)
# fmt: on
