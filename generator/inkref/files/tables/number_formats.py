"""Writes a number, a date or a time as a spreadsheet's format shows it, in English."""

import datetime
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

When = datetime.datetime | datetime.date | datetime.time | datetime.timedelta

_LITERAL = r'"[^"]*"|[\\_*].|\[[^\]]*\]'
_SECTION = re.compile(f"((?:{_LITERAL}|[^;])*);")
_NUMBER_TOKEN = re.compile(
    rf"{_LITERAL}|(?P<digits>General|@|(?:[#0?]+ +)?[#0?]+/(?:\?+|\d+)|\.?[#0?][#0?,.]*)|.", re.I
)
_TIME_TOKEN = re.compile(rf"{_LITERAL}|AM/PM|y+|m+|d+|h+|s+|.", re.I)
_FRACTION = re.compile(r"([#0?]+ +)?[#0?]+/(\?{1,4}|[1-9]\d*)")
_DECIMAL = re.compile(r"([#0?,]*?)(?:(\.)(0*)([#?]*))?(,*)")
_LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
"""These two look different in each country, so they are written in the way that all can read."""
_MONTHS = """
    January February March April May June July August September October November December
""".split()  # noqa: SIM905
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()  # noqa: SIM905
_DAY_ZERO = datetime.datetime(1899, 12, 30)


def shown_number(value: float, number_format: str) -> str | None:
    """None for a format with conditions, an exponent or several runs of digits."""
    sections = _SECTION.findall(f"{number_format};")[:3]
    which = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
    tokens = list(_NUMBER_TOKEN.finditer(sections[which]))
    patterns = [token["digits"] for token in tokens if token["digits"]]
    if patterns[1:] or re.search(r"\[[<>=]", number_format):
        return None
    # A spreadsheet rounds the 15 digits that it shows.
    size = Decimal(f"{abs(value):.15g}") * 100 ** sum(token[0] == "%" for token in tokens)
    if (digits := _digits(size, patterns[0]) if patterns else "") is None:
        return None
    sign = "-" * (value < 0 and which == 0 and bool(digits.strip("0.,")))
    return sign + "".join(digits if token["digits"] else _literal(token[0]) for token in tokens)


def _digits(size: Decimal, pattern: str) -> str | None:
    if pattern.casefold() in ("general", "@"):
        return f"{float(size):.15g}"
    if fraction := _FRACTION.fullmatch(pattern):
        return _fraction(Fraction(size), bool(fraction[1]), fraction[2])
    if not (decimal := _DECIMAL.fullmatch(pattern)):
        return None
    before, point, fixed, optional, thousands = decimal.groups("")
    places, least = len(fixed + optional), before.count("0")
    with localcontext(rounding=ROUND_HALF_UP):
        text = f"{size / 1000 ** len(thousands):{',' * (',' in before)}.{places}f}"
    whole, _, rest = text.partition(".")
    rest = rest.rstrip("0").ljust(len(fixed), "0")
    return whole.lstrip("0").zfill(least) + point * bool(rest) + rest


def _fraction(size: Fraction, is_mixed: bool, below: str) -> str:
    if below.isdecimal():
        above, parts = int(size * int(below) + Fraction(1, 2)), int(below)
    else:
        above, parts = size.limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    whole, above = divmod(above, parts) if is_mixed else (0, above)
    return f"{whole or ''} {above}/{parts}".strip() if above else str(whole)


def shown_time(value: When, number_format: str) -> str:
    pattern = _SECTION.findall(f"{_LOCAL_DATES.get(number_format, number_format)};")[0]
    tokens = _TIME_TOKEN.findall(pattern)
    codes = [token.casefold() for token in tokens]
    moment = _moment(value)
    known = _codes(moment, twelve_hours="am/pm" in codes)
    units = {at: code.lstrip("[")[0] for at, code in enumerate(codes) if code in known}
    letters = "".join(units.values())
    for number, at in enumerate(units):
        # “m” is the month, unless it follows hours or comes before seconds.
        is_in_a_time = letters[:number].endswith("h") or letters[number + 1 :].startswith("s")
        if codes[at] in ("m", "mm") and is_in_a_time:
            tokens[at] = str(moment.minute).zfill(len(codes[at]))
        else:
            tokens[at] = known[codes[at]]
    return "".join(text if at in units else _literal(text) for at, text in enumerate(tokens))


def _moment(value: When) -> datetime.datetime:
    match value:
        case datetime.timedelta():
            return _DAY_ZERO + value
        case datetime.time():
            return datetime.datetime.combine(_DAY_ZERO, value)
        case datetime.datetime():
            return value
    return datetime.datetime.combine(value, datetime.time())


def _codes(moment: datetime.datetime, twelve_hours: bool) -> dict[str, str]:
    elapsed = int((moment - _DAY_ZERO).total_seconds())
    hour = (moment.hour % 12 or 12) if twelve_hours else moment.hour
    month, day = _MONTHS[moment.month - 1], _DAYS[moment.weekday()]
    codes = {"yy": f"{moment.year % 100:02}", "yyyy": str(moment.year)}
    codes |= {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": day[:3], "dddd": day}
    codes["am/pm"] = "AM" if moment.hour < 12 else "PM"
    for width in (1, 2):
        for letter, count in zip(
            "mdhs", (moment.month, moment.day, hour, moment.second), strict=True
        ):
            codes[letter * width] = f"{count:0{width}}"
        for letter, seconds in (("h", 3600), ("m", 60), ("s", 1)):
            codes[f"[{letter * width}]"] = f"{elapsed // seconds:0{width}}"
    return codes


def _literal(token: str) -> str:
    if len(token) == 1:
        return token
    if token.startswith("[$"):  # A currency, and then its country.
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1], "[": "", "_": " ", "*": ""}.get(token[0], token)
