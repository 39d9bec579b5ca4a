"""The words in the built-in games' files, listed so that they get into the catalogue."""

from engine.words.translation import N_

WORDS = (
    N_("Classic"),
    N_("United States"),
    N_("United Kingdom"),
    N_("Netherlands"),
    N_("Germany"),
    N_("Australia"),
    N_("Boss"),
    N_("One card: $10 for an ace"),
    N_("an ace"),
    N_("Twins"),
    N_("Two cards: $50 if they are the very same card"),
    N_("twins"),
    N_("Biggie"),
    N_("Two cards: $2 if the second outranks the first"),
    N_("a higher second card"),
    N_("Sweethearts"),
    N_("Three cards: $1 for each heart"),
    N_("three hearts"),
    N_("two hearts"),
    N_("one heart"),
    N_("Runny"),
    N_("Five cards: $5 if any three ranks are in a row"),
    N_("a run of three"),
    N_("Zebra"),
    N_("Five cards: up to $8 while red and black alternate"),
    N_("five stripes"),
    N_("four stripes"),
    N_("three stripes"),
)
