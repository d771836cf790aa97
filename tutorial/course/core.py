"""The core path, and the check that closes it."""

from tutorial.words.language import N_

from .steps import Drill, Position, Show, Slip, Step, Task

# fmt: off
CARDS: tuple[Step, ...] = (
    Show("aim", "going-out players",
         N_("The cards at the bottom are yours: they are your hand. Get rid of them all before anyone else does, and you win. The game is best with three to five players."),
         (Position("|||", seed=11),), covered=True),
    Show("deal", "deal direction",
         N_("Eko dealt seven cards to each player. You see only your own. The rest lie face down in the middle: that pile is the stock. Turns go clockwise, as the arrow shows. The player after the dealer starts: that is you."),
         (Position("|||", seed=11),), covered=True),
    Show("suits", "rank",
         N_("The 52 cards come in four families, called suits. Each suit has its own shape."),
         rows=((N_("spades"), "2S 7S 10S KS"), (N_("hearts"), "3H 6H JH AH"), (N_("clubs"), "4C 5C 9C QC"), (N_("diamonds"), "2D 8D JD AD"))),
    Drill("find-suit", "rank", Task.SUIT, N_("Look at the shape, not the colour."),
          Position("4H QH 9S 3C JD 7D 10H | 2C")),
    Show("rank", "rank",
         N_("In each suit the 2 is lowest. After the 10 come the jack (J), the queen (Q) and the king (K). The ace (A) is highest of all."),
         rows=((N_("From low to high"), "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH"),)),
    Drill("highest-court", "rank", Task.HIGHEST, N_("J, Q and K beat the numbers."), Position("JC 10C QC 4C | 2H")),
    Drill("highest-ace", "rank", Task.HIGHEST, N_("One of these is higher than it looks."), Position("KD AD 9D 2D | 2H")),
)

TRICKS: tuple[Step, ...] = (
    Show("trick", "lead follow trick",
         N_("Press Next, and watch each player put down one card. Such a round is called a trick. The first card is the lead. The others follow suit: they play the same shape. A ★ marks the highest so far."),
         (Position("5H 9S 2D | 8H 4C KD | 3H JS 7C", then="5H, 8H, 3H"),)),
    Drill("lead-any", "lead", Task.PLAY, N_("You start this trick, so you choose the suit."),
          Position("6S JH 4C | 9S 2H 8C | 3S 5H KC", stock="2D 7D 9D"), pointer=True),
    Drill("follow-one", "follow", Task.PLAY, N_("Dewi has led a club. If you have a club, you must follow suit and play it."),
          Position("KS 7H 5C | 2C 9D 4H | 9C 3D 8S", "9C", stock="2D 7D 6S", lead=2), pointer=True),
    Drill("follow-low", "follow", Task.PLAY, N_("You cannot beat that king, and you do not have to. But you must still follow suit."),
          Position("AS 3D QC 9H | KD 4S 6H | 8D 2C JS", "KD, 8D", stock="2D 7C 6S", lead=1)),
    Drill("follow-all", "follow", Task.MARK, N_("Sometimes you have a choice."),
          Position("2S 9S AS 5H KC 8D | 7S 4H 3C | 10S 6D JC", "7S, 10S", stock="2D 7C 6H", lead=1)),
    Drill("wins-high", "trick", Task.WINS, N_("The highest card wins the trick."),
          Position("6D 4S | JD 9C | 9D 2H | 3D 8S", "6D, JD, 9D, 3D", stock="2C 7C")),
    Drill("leads-winner", "trick", Task.LEADS, N_("The winner does not take these cards: they are set aside. The prize is to lead the next trick."),
          Position("KS 4H | 2S 9C | AS 2H | QS 8D", "2S, AS, QS, KS", stock="2C 7C", lead=1)),
    Drill("win-it", "trick follow", Task.WIN, N_("Everyone's cards are face up here. Budi still has to play."),
          Position("4H 10H KH 6C | 2H QH 5S | 8H 3D 9C", "8H", stock="2C 7C", lead=2)),
    Drill("spot-follow", "follow", Task.SPOT, N_("Check each move against that player's cards."),
          Position("7C 2H 9D | 4C KH 5S | JC 3D 8S", "7C, 4C, JC", stock="2C 6H"), slip=Slip(1, "KH")),
)

DIGGING: tuple[Step, ...] = (
    Show("dig", "dig",
         N_("Budi has no hearts. So Budi must dig: take cards from the stock, one at a time, until a heart comes. Press Next to watch."),
         (Position("6H 9S 2D | KS 4C | 3H JS 7C", "6H", then="draw, draw, draw, 9H", stock="5D 8C 9H 2S QD 4S"),)),
    Drill("dig-once", "dig", Task.PLAY, N_("You have no spades. Tap the stock to dig, then play the spade that you find."),
          Position("7H 5C QD | 2S 9D 4H | 9S 3D 8C", "9S", stock="4S 7D 6C 2H", lead=2), pointer=True),
    Drill("dig-long", "dig", Task.PLAY, N_("It can take longer. Every card that does not fit stays in your hand."),
          Position("7H 5C | 8D 9S 4H | 3D JS 8C", "8D, 3D", stock="4S KC 2H 6C JD 10S 5D", lead=1)),
    Drill("dig-or-follow", "dig follow", Task.DECIDE, N_("You would like to keep your ace."),
          Position("AC 5H 9D | 3C 9S 4H | 6C JS 8D", "3C, 6C", stock="4S 2C 2H", lead=1)),
    Drill("dig-stop", "dig", Task.PLAY, N_("You have already dug twice. Look at what came up."),
          Position("7S 5C | 8H 9S 4D | 3H JS 8C", "8H, 3H, draw, draw", stock="KD 2H AH 6C", lead=1)),
    Drill("dig-wins", "dig trick", Task.WINS, N_("Dewi had to dig. A card that was dug up counts like any other."),
          Position("10C 4S | 5C 9D | 2H 8S", "10C, 5C, draw, draw, QC", stock="3D QC 7H")),
    Drill("spot-dig", "dig", Task.SPOT, N_("Check each move against that player's cards."),
          Position("9D 2H 6S | 4D KH 5S | JD 3C 8S", "9D, 4D, JD", stock="2C AD"), slip=Slip(2, "draw")),
)

PASSING: tuple[Step, ...] = (
    Show("pass", "pass pickup",
         N_("The stock has run out, and Budi has no diamonds. Budi can only pass: play nothing. Press Next to see what that costs."),
         (Position("6D 9S 2H | KS 4C | 10D JS 7C", "6D", then="pass, 10D"),)),
    Drill("pass-now", "pass", Task.PLAY, N_("You have no clubs, and there is nothing to dig."),
          Position("7H 5S QD | 2C 9D 4H | 9C 3D 8S", "9C", lead=2), pointer=True),
    Drill("pass-or-dig", "pass dig", Task.DECIDE, N_("Look at the stock before you answer."),
          Position("7H 5S | 8D 9S 4H | 3D JS 8C", "8D, 3D", stock="KC", lead=1)),
    Drill("pass-mid-dig", "pass", Task.PLAY, N_("The stock may run out while you dig."),
          Position("7H 5C | 8S 9D 4H | 3S JD 8C", "3S", stock="KC 2D", lead=2)),
    Drill("picks-one", "pickup", Task.PICKS, N_("A trick with a pass in it is not set aside."),
          Position("5H 4S | KH 9C | 2C 8S | 7H 3D", "5H, KH, pass, 7H")),
    Drill("leads-after-pass", "lead-after-pickup", Task.LEADS, N_("Picking up does not win the lead. The highest card still does."),
          Position("8C 4S | 2H 9D | 3C 8S | JC 3D", "8C, pass, 3C, JC")),
    Show("share", "shared-pickup lead-after-pickup",
         N_("When several pass, they share the trick: one card each in turn until none is left, starting with the first who passed. Each chooses which card to take (the old rules do not say, so that is our own ruling). Press Next."),
         (Position("4S 9H | 2C 6D | QS 7C | 5D JH", "4S, pass, QS", then="pass, take QS, take 4S"),)),
    Drill("share-take", "shared-pickup", Task.PLAY, N_("You and Dewi both passed, and you were first."),
          Position("7S 3C | KH 4D | 2C 6D | 5H JC", "5H, pass, KH, pass", lead=3)),
    Drill("share-count", "shared-pickup", Task.COUNT, N_("There are three cards to share between two players."),
          Position("6C 4S | 2H 9D | 9C 8S | 5H 3D | KC 7D", "6C, pass, 9C, pass, KC")),
    Drill("share-one-card", "shared-pickup", Task.PICKS, N_("Three players passed, but there is only one card."),
          Position("4S 2H | 9C 5H | 8D 3S | 7C JH", "8D, pass, pass, pass", lead=2)),
)

GOING_OUT: tuple[Step, ...] = (
    Show("out", "going-out",
         N_("Playing your last card is called going out. You win at that moment, and the trick is not even finished. Press Next."),
         (Position("2C | AC 9D | 8C 4H 6S", "8C", then="2C", lead=2),)),
    Drill("out-last", "going-out", Task.ENDS, N_("Count the cards that each player holds."),
          Position("KD 4S | 3D | 9D 2H", "KD", then="3D")),
    Drill("out-not-yet", "going-out pass", Task.DECIDE, N_("One card left! But the rules still hold."),
          Position("AS | 7H 9C | 4H 2D", "7H, 4H", lead=1)),
    Drill("out-keep-lead", "going-out trick", Task.OUT, N_("If you win the first trick, you can lead your last card, whatever it is."),
          Position("AS 3H | 5S 9H 2C 6D | 8S JH 4D 7C")),
    Drill("out-grab-lead", "going-out follow", Task.OUT, N_("Either of your cards follows suit. Only one gets you out."),
          Position("4D KD | 9D 2S 6C | 7D 8C JS", "9D, 7D", lead=1)),
    Drill("out-lacking", "going-out lead-after-pickup", Task.OUT, N_("Even a 2 wins a trick when nobody else can follow."),
          Position("2C QH | KH 5S 6S | 4H 9D 10D")),
)

CHECK: tuple[Step, ...] = (
    Drill("check-deal", "deal", Task.DEALT, "", Position("||||", seed=1)),
    Drill("check-lead", "lead direction", Task.DEALER, "", Position("|||", seed=2, lead=2)),
    Drill("check-follow", "follow", Task.MARK, "", Position("3D JD 5H AS 8C | QD 4H 3C | 6D 7S JC", "QD, 6D", stock="2D 7C", lead=1)),
    Drill("check-trick", "trick", Task.LEADS, "", Position("10H 4S | JH 9C | 2H 6D | 9H 8D", "9H, 10H, JH, 2H", stock="2C", lead=3)),
    Drill("check-dig", "dig", Task.PLAY, "", Position("AH 5D | 8C 9S 4H | 3C JS 8D", "8C, 3C", stock="KS 6C 9C", lead=1)),
    Drill("check-pass", "pass", Task.DECIDE, "", Position("AD 5C | 8S 9D 4H | 3S JD 8C", "8S, 3S, draw", stock="2H", lead=1)),
    Drill("check-pickup", "pickup", Task.COUNT, "", Position("QS 4H | 3S 9C | 8S 2D | 7H 3D", "QS, 3S, 8S, pass")),
    Drill("check-share", "shared-pickup", Task.PICKS, "", Position("4S 2H | 9C 5H | 8H 3S | 7D JC", "7D, pass, pass, pass", lead=3)),
    Drill("check-lone-card", "lead-after-pickup", Task.LEADS, "", Position("AS 9H | 2C 5H | KH 3S", "2C, pass, pass", lead=1)),
    Drill("check-out", "going-out", Task.ENDS, "", Position("AH 4S | 9H 6C | 2H | KH", "AH, 9H", then="2H")),
)
# fmt: on
