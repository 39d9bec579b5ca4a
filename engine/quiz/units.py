"""The units that can follow a number, and which spellings mean the same one."""

import re

_SPELLINGS = """
    % percent per-cent prozent procent
    ° deg degree degrees grad graad graden
    °C c celsius degrees-celsius degrees-c grad-celsius graden-celsius
    °F f fahrenheit degrees-fahrenheit degrees-f
    $ dollar dollars usd
    £ gbp pound pounds
    € euro euros eur
    p pence
    mm millimetre millimetres millimeter millimeters
    cm centimetre centimetres centimeter centimeters zentimeter
    m metre metres meter meters
    km kilometre kilometres kilometer kilometers
    in inch inches
    ft foot feet
    mi mile miles
    mg milligram milligrams milligramm
    g gram grams gramm
    kg kilogram kilograms kilogramm kilo kilos
    ml millilitre millilitres milliliter milliliters
    l litre litres liter liters
    s sec secs second seconds sekunde sekunden seconde seconden
    min mins minute minutes minuten minuut
    h hr hrs hour hours std stunde stunden uur uren
    km/h kph kmh km/u
    mph miles-per-hour
    N newton newtons
    J joule joules
    W watt watts
    V volt volts
    A amp amps ampere amperes
    Ω ohm ohms
    K kelvin
"""
_USUAL = {
    spelling.replace("-", "").casefold(): line.split()[0]
    for line in _SPELLINGS.strip().splitlines()
    for spelling in line.split()
}
_NO_UNITS = re.compile(
    r"(jan|feb|mar|mär|maa|apr|aug|sep|o[ck]t|nov|de[cz])(uar[iy]?|ruar[iy]?|ch|z|rt|il|ust(us)?"
    r"|t?ember|ober)?|ma[iy]|mei|ju[nl][eiy]?|bce?|[ap]m|ad|ce|st|nd|rd|th|pi|and|or|und|en"
    r"|(hundred|thousand|dozen|[mb]illion|trillion|half|third|quarter|fifth|tenth)s?"
    r"|hundert|tausend|million(en)?|milliarden?|honderd|duizend|miljoen|miljard"
)
"""Matches words that are part of an answer, so that `4` is wrong for `4 July` or `4 million`."""
_WORD = r"[^\W\d_]+(\^-?[123]|[23])?"
_POWERS = {"square": 2, "sq": 2, "quadrat": 2, "vierkante": 2, "cubic": 3, "kubik": 3, "kubieke": 3}
_LENGTHS = {"mm", "cm", "m", "km", "in", "ft", "mi"}
_MEASURES = (_LENGTHS, {"mg", "g", "kg"}, {"ml", "l"}, {"s", "min", "h"}, {"£", "p"}, {"°C", "°F"})


def unit_called(text: str) -> str | None:
    """A unit's usual spelling, or None if the text is no unit, like the `x` of `2x`."""
    key = text.replace(" ", "").casefold()
    if key in _USUAL and text not in ("a", "c", "f", "n"):
        return _USUAL[key]
    found = re.fullmatch(rf"({'|'.join(_POWERS)})\.?(\w+)", key)
    if found and _USUAL.get(found[2]) in _LENGTHS:
        return f"{_USUAL[found[2]]}^{_POWERS[found[1]]}"
    above, *below = re.split("/| per | pro ", text, maxsplit=1)
    if (
        below
        and above.strip()
        and all(units := [unit_called(f" {one.strip()}") for one in (above, *below)])
    ):
        return "/".join(map(str, units))
    if found := re.fullmatch(r"(\w+?)\^?([23])", key):  # as in cm² and cm2
        return f"{_USUAL[found[1]]}^{found[2]}" if found[1] in _USUAL else None
    if not key or key in ("¥", "₹"):
        return key
    is_a_word = re.fullmatch(rf" {_WORD}( ?/ ?{_WORD})?", text) and len(key) > 1
    is_a_symbol = re.fullmatch(rf"{_WORD}/{_WORD}|[kMG]?(Hz|Pa|[JWNVB])|mol", text)
    if not (is_a_word or is_a_symbol) or _NO_UNITS.fullmatch(key):
        return None
    return re.sub("(?<=...)s$", "", key)  # a day and days are the same unit


def units_in(sentence: str) -> set[str]:
    """Every word of a question that could be the unit of its answer."""
    sentence = sentence.replace("²", "^2").replace("³", "^3")
    sentence = re.sub(r"(?<![\d ]) in\b|\b(?:the|a) second\b|['’]s\b", " ", sentence)
    word = r"[%$£€¥₹]|°[CF]?|(?:square |cubic )?[^\W\d_]+(?:/[^\W\d_]+)?(?:\^?[23])?"
    given, bare = set[str](), set[str]()
    for found in re.finditer(rf"(\d ?)?({word})(?=(\d)?)", sentence):
        if unit := unit_called(f" {found[2]}"):
            (given if found[1] or found[3] else bare).add(unit)
    for units in _MEASURES:
        if bare & units:  # "How many cm are 2 m?" is not answered in m
            given -= units
    if re.search(r"(?i)\barea\b|fläche|oppervlakte", sentence) and "^" not in "".join(given | bare):
        given |= {f"{one}^2" for one in given & _LENGTHS}
    if re.search("percent|prozent|procent", sentence.lower()):
        bare.add("%")
    return given | bare
