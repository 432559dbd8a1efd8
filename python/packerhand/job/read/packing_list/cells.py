"""The syntax of numbers, measures, sizes and carton ranges in a cell."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from packerhand.errors import JobError, format_value
from packerhand.job.read.packing_list.cache import cache_in_scope
from packerhand.job.read.packing_list.headings import SIDE_BY_LETTER, UNITS, normalize_text, parse_heading
from packerhand.job.read.packing_list.sheets import Cell, format_cell
from packerhand.job.read.packing_list.vocabulary import NO_VALUE, PHRASES, split_phrases

_MAX_CELL_LENGTH = 80
_NO_VALUE = split_phrases(NO_VALUE) | {""}
_UNITS = UNITS | {"'": "ft", "''": "in", "#": "lb"}
_VULGAR_FRACTION = re.compile("(?=[\u00bc-\u00be\u2150-\u215e])")
_PUNCTUATION = str.maketrans("\u2044\u2212\u2019\u2032\u201c", "/-''\"", "\u200b\ufeff")

_DIGITS = r"(?:\d{1,3}(?:[ ']\d{3})+(?![\d/])(?:[.,]\d+)?|[.,]?\d+(?:[.,]\d+)*[.,]?(?:e[-+]?\d{1,2})?)"
_FRACTION = r"(?:\d+[ -]+)?\d+/(?:64|32|16|10|[2-68])"
_MEASURE = rf"""(-?(?:{_FRACTION}|{_DIGITS})) *(''|["'#]|[^\W\d]+\.?)?"""
_MEASURES = re.compile(rf"(?:(?:ca|approx)\.? *|~ *)?{_MEASURE}(?:(?<=['a-z])[ -]*{_MEASURE})?")
_BOX_WORDS = "|".join(split_phrases(PHRASES["carton"]) | split_phrases(PHRASES["carton plural"]))
_PER_BOX = re.compile(
    rf"^(?:@|je|a ) *(?=\d)| *(?:(?:/|\b(?:per|pro|je|par|por)\b) *(?:{_BOX_WORDS})|\b(?:each|ea))\.?$"
)
_METRIC = ("mm", "cm", "kg", "kgs")
_SYMBOL = "|".join((*_METRIC, "in", '"', "lb", "lbs"))
_OTHER_SYSTEM = re.compile(rf"(?P<first>{_SYMBOL}) *[(/] *\d[\d .,/x*\u00d7\"]*(?P<second>{_SYMBOL})\)?$")
_UNIT_IN_FRONT = re.compile(rf"^({'|'.join(_METRIC)})[ .]+(\d.*)")
_UNIT_IN_BRACKETS = re.compile(r" *\(([^\d()]{2,})\)$")
_TIMES = re.compile(r" *(?:[x*\u00d7\u2715\u0445]|\bby\b) *")
_SEPARATORS = (
    _TIMES,
    re.compile(r" */ *"),
    re.compile(r"(?<=\d)-"),
    re.compile(r"[,;]? (?=[^\W\d]+[ :=.]*\d)"),
)
_LEGEND = re.compile(r" *\(?\b([lwbhdtp]) ?[x*\u00d7] ?([lwbhdtp]) ?[x*\u00d7] ?([lwbhdtp])\b\)?:? *")
_WORD = re.compile(r"\(?([^\W\d]+)\)?[ :=.]*")
_GROUPED = {
    separator: re.compile(rf"-?[1-9]\d{{0,2}}(?:\{separator}\d{{2,3}})*\{separator}\d{{3}}")
    for separator in ".,"
}
_AMBIGUOUS_NUMBER = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
_CURRENCY = r"(?:[A-Z]{0,2}[$\u00a2-\u00a5\u20a0-\u20c0]|[A-Z]{3})"  # such as $, US$ or EUR
_CURRENCY_AFFIX = re.compile(rf"^{_CURRENCY}\s*|\s*{_CURRENCY}$")
_RANGE = re.compile(r"\D{0,8}?(\d{1,9})(?: *(?:-+|~|\u2013|\u2014|to|bis|al?|至|到) *\D{0,8}?(\d{1,9}))?#?")


class Measure(NamedTuple):
    number: Cell
    word: str = ""  # the suffix: a unit symbol, or any other word


@cache_in_scope
def normalize_cell(cell: str) -> str:
    spaced = unicodedata.normalize(
        "NFKC", _VULGAR_FRACTION.sub(" ", cell[: _MAX_CELL_LENGTH + 1].replace("\u2033", '"'))
    )
    return " ".join(normalize_text(spaced).translate(_PUNCTUATION).split())


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and not cell[:1].isdecimal() and normalize_cell(cell) in _NO_VALUE


def make_cell_error(cell: Cell, expected: str) -> JobError:
    if text := format_cell(cell):
        return JobError(f"should be {expected}, not {format_value(text)}", "invalid_value")
    return JobError("is empty", "empty_cell")


def strip_currency(text: str) -> str:
    return _CURRENCY_AFFIX.sub("", text)


def is_per_box(cell: Cell) -> bool:
    """Whether `cell` is written like `@9.5`, `9.5 kg/ctn` or `6 pcs per box`."""
    return isinstance(cell, str) and _PER_BOX.search(normalize_cell(cell)) is not None


def _strip_annotations(cell: str) -> str:
    """Remove per-box markers and a second unit system, and move the unit to the end."""
    text = _OTHER_SYSTEM.sub(_keep_first_unit_system, _PER_BOX.sub("", normalize_cell(cell)))
    return _UNIT_IN_BRACKETS.sub(r" \1", _UNIT_IN_FRONT.sub(r"\2 \1", text))


def _keep_first_unit_system(match: re.Match[str]) -> str:
    return match["first"] if (match["first"] in _METRIC) != (match["second"] in _METRIC) else match[0]


@cache_in_scope
def parse_measures(cell: Cell) -> tuple[Measure, ...]:
    """Return one measure for `35,5 cm`, two for `4' 6"`, and none if `cell` is not a measure."""
    if not isinstance(cell, str):
        return (Measure(cell),)
    if cell.replace(".", "", 1).isdecimal() and cell.isascii() and len(cell) <= _MAX_CELL_LENGTH:
        return (Measure(cell),)
    match = _MEASURES.fullmatch(_strip_annotations(cell)) if len(cell.strip()) <= _MAX_CELL_LENGTH else None
    if not match:
        return ()
    pairs = ((match[1], match[2]), (match[3], match[4]))
    words = [(number, (word or "").rstrip(".")) for number, word in pairs if number]
    return tuple(Measure(number, _UNITS.get(word, word)) for number, word in words)


@cache_in_scope
def parse_size_parts(cell: Cell) -> tuple[tuple[str | None, str], ...]:
    """Return three (side or None, measure text) for `60*40*35.5` or `L60 x W40 x H35 cm`, else ()."""
    if not isinstance(cell, str):
        return ()
    if legend := _LEGEND.search(text := normalize_cell(cell)):
        text = _LEGEND.sub(" ", text)
    text = _strip_annotations(text)
    for separator in _SEPARATORS:
        if len(parts := separator.split(text)) == 3:
            sides, amounts = zip(*map(_split_side_name, parts), strict=True)
            if all(map(parse_measures, amounts)):
                named = [SIDE_BY_LETTER[letter] for letter in legend.groups()] if legend else sides
                return tuple(zip(named, amounts, strict=True))
    return ()


def is_unambiguous_size(cell: Cell) -> bool:
    """Whether `cell` is a size under any heading; 12/03/26 could be a date."""
    return bool(parse_size_parts(cell)) and not re.fullmatch(r"[\d ./-]+", str(cell))


def contains_size(text: str) -> bool:
    """Whether `text` has three numbers joined by multiplication signs, anywhere."""
    return (
        re.search(r"\d(?:\D{0,8}[x*\u00d7]\D{0,8}\d[\d.,]{0,8}){2}", normalize_text(text[:500])) is not None
    )


def _split_side_name(part: str) -> tuple[str | None, str]:
    """Split `L60`, `Width: 40` or `35(H) cm` into the side and the measure text."""
    for word in _WORD.finditer(part):
        if side := SIDE_BY_LETTER.get(word[1]) or next(iter(parse_heading(word[1]).sides), None):
            return side, f"{part[: word.start()]} {part[word.end() :]}".strip()
    return None, part


def parse_carton_range(cell: Cell) -> tuple[int, int] | None:
    """Return the first and last carton number of `7`, `1-120` or `A1~A40`."""
    match = _RANGE.fullmatch(normalize_cell(cell) if isinstance(cell, str) else f"{cell:g}")
    return (int(match[1]), int(match[2] or match[1])) if match else None


def is_ambiguous_number(number: str) -> bool:
    """Whether `number` is like 1.200, which is either 1.2 or 1200."""
    return _AMBIGUOUS_NUMBER.fullmatch(number) is not None


def infer_decimal_separator(number: str) -> str | None:
    """Return the decimal separator that `number` implies, or None if it is ambiguous or absent."""
    separators = re.findall(r"[.,](?=\d)", number)
    if not separators or is_ambiguous_number(number):
        return None
    return (
        get_other_separator(separators[0])
        if len(separators) > 1 and len(set(separators)) == 1
        else separators[-1]
    )


def get_other_separator(separator: str) -> str:
    return "," if separator == "." else "."


def to_fraction(number: str, separator: str) -> Fraction | None:
    """Return the exact value of `number`, or None if it is malformed, as 1.2.3 and 9/8 are."""
    if "/" in number:
        *units, part = map(Fraction, re.split("[ -]+", number.lstrip("-")))
        value = sum(units, part)
        return None if part >= 1 else -value if number.startswith("-") else value
    whole, _, decimals = number.replace(" ", "").replace("'", "").rstrip(".,").partition(separator)
    grouping = get_other_separator(separator)
    if "." in decimals or "," in decimals or (grouping in whole and not _GROUPED[grouping].fullmatch(whole)):
        return None
    return Fraction(whole.replace(grouping, "") + (f".{decimals}" if decimals else ""))
