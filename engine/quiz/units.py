"""The units that can follow a number, and which spellings mean the same one."""

import re

_SPELLINGS = """
    % percent per-cent prozent procent
    ° deg degree degrees grad graad graden
    °C celsius degrees-celsius degrees-c grad-celsius graden-celsius
    °F fahrenheit degrees-fahrenheit degrees-f
    $ dollar dollars usd
    £ gbp
    € euro euros eur
    p pence
    mm millimetre millimetres millimeter millimeters
    cm centimetre centimetres centimeter centimeters zentimeter
    m metre metres meter meters
    km kilometre kilometres kilometer kilometers
    in inch inches
    ft foot feet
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
    m/s metres-per-second meters-per-second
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
"""Words that are part of the answer, so that `4` is not right for `4 July` or `4 million`."""
_WORD = r"[^\W\d_]+(\^-?[123])?"


def unit_called(text: str) -> str | None:
    """The usual spelling. It is None if this is no unit, as the `x` of `2x` is not."""
    key = text.replace(" ", "").casefold()
    if key in _USUAL and not (key == "a" and text == "a") and not (key == "n" and text == "n"):
        return _USUAL[key]
    if found := re.fullmatch(r"(\w+?)\^?([23])", key):  # as in cm² and cm2
        return f"{_USUAL[found[1]]}^{found[2]}" if found[1] in _USUAL else None
    if not key or key in ("¥", "₹"):
        return key
    is_a_word = re.fullmatch(rf" {_WORD}( ?/ ?{_WORD})?", text) and len(key) > 1
    is_a_symbol = re.fullmatch(rf"{_WORD}/{_WORD}|[kMG]?(Hz|Pa|[JWNVB])|mol", text)
    return key if (is_a_word or is_a_symbol) and not _NO_UNITS.fullmatch(key) else None


def units_in(sentence: str) -> set[str]:
    """Every word of a question that could be the unit of its answer."""
    words = re.findall(r"[%$£€¥₹]|°[CF]?|[^\W\d_]+(?:/[^\W\d_]+)?(?:\^?[23²³])?", sentence)
    plain = (word.replace("²", "^2").replace("³", "^3") for word in words)
    found = {unit for word in plain if (unit := unit_called(f" {word}"))}
    return found | ({"%"} if re.search("percent|prozent|procent", sentence.lower()) else set())
