"""Spanish Burro, and Portuguese Burro Deitado and Burro em Pé."""

from tutorial.words.language import N_

from .steps import Drill, Position, Show, Step, Task

FLAT, STANDING = "burro-deitado", "burro-em-pe"

# fmt: off
BURRO: tuple[Step, ...] = (
    Show("spanish-suits", "spanish-pack",
         N_("The Spanish pack has its own four suits. In Spanish they are oros, copas, espadas and bastos."),
         rows=((N_("coins"), "1O 4O 7O 12O"), (N_("cups"), "1C 3C 6C 11C"), (N_("swords"), "1E 2E 5E 10E"), (N_("wooden clubs"), "1B 3B 4B 12B")), game="burro"),
    Drill("spanish-find-suit", "spanish-pack", Task.SUIT, N_("The small picture under the number shows the suit."),
          Position("3C 11C 5O 2E 10B 7C 12O | 1B", game="burro")),
    Show("spanish-rank", "spanish-pack",
         N_("The 1 is lowest. At the top come the sota (10, a page), the caballo (11, a horse) and the rey (12, a king). The pack of 40 has no 8s or 9s."),
         rows=((N_("The pack of 48, from low to high"), "1O 2O 3O 4O 5O 6O 7O 8O 9O 10O 11O 12O"), (N_("The pack of 40, from low to high"), "1C 2C 3C 4C 5C 6C 7C 10C 11C 12C")), game="burro"),
    Drill("spanish-highest", "spanish-pack", Task.HIGHEST, N_("Here the ace is no help."), Position("1E 7E 11E 10E | 2O", game="burro-40")),
    Show("burro-deal", "burro-players burro-deal",
         N_("Up to eight can play, and everything goes anticlockwise. Eko shuffled. Dewi, on Eko's left, cut the pack: split it and swapped the halves. Eko dealt four cards each, one at a time. You lead, on Eko's right."),
         (Position("|||", seed=3, game="burro"),), covered=True),
    Drill("burro-first", "burro-deal burro-play", Task.DEALER, N_("Remember which way the play goes."), Position("|||", seed=5, lead=1, game="burro")),
    Drill("burro-follow", "burro-play", Task.MARK, N_("Following suit is as in Cangkul."),
          Position("2B 12B 5E 7O | 6B 3C | 9B 4O", "6B, 9B", stock="1C 8E", lead=1, game="burro")),
    Drill("burro-dig", "burro-play", Task.PLAY, N_("So is digging."),
          Position("5E 7O | 6C 3B | 10C 4O", "6C, 10C", stock="2B 12E 11C 1O", lead=1, game="burro-40")),
    Show("free-pass", "burro-play free-pass",
         N_("Here is the big difference. In Cangkul a pass makes you pick up. In Burro it costs nothing. Press Next, and compare."),
         (Position("6D 9S | 4C 2H | 7D 5C", "6D", then="pass, 7D"), Position("6O 9E | 4B 2C | 7O 5B", "6O", then="pass, 7O", game="burro"))),
    Drill("burro-picks", "free-pass", Task.PICKS, N_("This is Burro."),
          Position("5C 4E | 3O 9B | 11C 2O", "5C, pass, 11C", game="burro")),
    Show("burro-out", "dropping-out",
         N_("A player with no cards drops out, and the rest play on. The last one holding cards is the burro: the donkey. By our house ruling, the hand stops at that moment. Press Next."),
         (Position("5O | 12O 3B | 2O", then="5O, 12O, 2O", game="burro"),)),
    Drill("burro-loser", "dropping-out", Task.ENDS, N_("Winning the trick is no comfort."),
          Position("12E 4C | 3E | 6E", "12E, 3E", then="6E", game="burro")),
    Drill("burro-lead-on", "dropping-out", Task.LEADS, N_("Dewi won with a last card. The old rules do not say who leads then, so the answer is our house ruling. The play goes anticlockwise."),
          Position("5B 9C | 2B 4O | 12B | 7B 3E", "5B, 2B, 12B, 7B", game="burro")),
    Show("burro-match", "penalty-points",
         N_("The loser of each hand gets a penalty point. The first to reach an agreed number of points loses the match. Our house rulings: play to five, and move the deal on one seat each time."),
         (Position("5O | 12O 3B | 2O", "5O, 12O, 2O", game="burro"),)),
    Drill("burro-points", "penalty-points", Task.MATCH, N_("Keep the score of a short match."), Position("||", seed=2, game="burro")),
)

PORTUGAL: tuple[Step, ...] = (
    Show("portuguese-rank", "portuguese-rank",
         N_("Portuguese children play with 40 cards. The ace is lowest, and the jack (valete) is above the queen (dama). The king (rei) is highest. Our source only lists the cards: this order and these suits are our house ruling."),
         rows=((N_("From low to high"), "AS 2S 3S 4S 5S 6S 7S QS JS KS"),), game=FLAT),
    Drill("portuguese-highest", "portuguese-rank", Task.HIGHEST, N_("Forget the order that you learnt for Cangkul."), Position("QH JH AH 7H | 2S", game=FLAT)),
    Drill("portuguese-wins", "portuguese-rank", Task.WINS, N_("This is a Portuguese trick."),
          Position("AC 4S | QC 5D | 7C 2H", "AC, QC, 7C", game=FLAT)),
    Show("deitado", "portuguese-deal flat-stock first-out",
         N_("Each player gets five cards. Deitado means lying down: the stock lies flat. Play goes as in Burro, but the first player out wins, and the hand ends there."),
         (Position("|||", seed=4, game=FLAT),), covered=True),
    Drill("portuguese-dealt", "portuguese-deal", Task.DEALT, "", Position("||", seed=1, game=FLAT)),
    Drill("portuguese-ends", "first-out", Task.ENDS, N_("Nobody plays on to find a donkey here."),
          Position("KD 4S | 2D | 5D", "KD", then="2D", game=FLAT)),
    Show("free-draw", "free-draw",
         N_("You may dig even when you could follow suit, and go on for as long as you like. Our house ruling: not when you lead. Compare what is lit."),
         (Position("2H 5C | 3H 4D | 7H 6S", "7H", stock="KH 3S", lead=2), Position("2H 5C | 3H 4D | 7H 6S", "7H", stock="KH 3S", lead=2, game=FLAT)), lit=True),
    Drill("free-draw-decide", "free-draw", Task.DECIDE, N_("More than one answer may be right."),
          Position("3S 6D | 5S 4H | QS 2C", "5S, QS", stock="KS 7D", lead=1, game=FLAT)),
    Drill("free-draw-win", "free-draw", Task.WIN, N_("Your diamond is too low. There may be a better one in the stock."),
          Position("3D 6C | 5D 4H | QD 2C", "5D, QD", stock="4S JD 7H", lead=1, game=FLAT)),
    Show("em-pe", "standing-stock",
         N_("Em pé means standing. The stock stands in two halves that lean together like a tent: Λ. Whoever topples it takes it all. By our house ruling, that player then finishes the turn. Press Next."),
         (Position("6H 4S | 5C 2D | 3H 7C", "6H", then="draw, topple, JH", stock="QS 3C JH 7D KS AC", game=STANDING),)),
    Drill("em-pe-draw", "standing-stock", Task.PLAY, N_("Now you try. Tap the stock, and ease a card out with a steady hand."),
          Position("5C 2D | 6S 4H | 3S 7C", "6S, 3S", stock="4D KS 7H QC 2H AD", lead=1, game=STANDING)),
    Drill("em-pe-toppled", "standing-stock", Task.MARK, N_("You have just toppled the stock, and it is still your turn."),
          Position("5C 2D | 6H 4S | 3H 7C", "6H, 3H, topple", stock="4D KH 7S 2H", lead=1, game=STANDING)),
)
# fmt: on
