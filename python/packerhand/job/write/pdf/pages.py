"""A4 pages that fill from the top, over ReportLab's canvas."""

from functools import cache, partial
from itertools import zip_longest

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont, TTFontFile
from reportlab.pdfgen.canvas import Canvas

from packerhand.job.write.fonts import (
    CJK_FONT_NAME,
    build_cjk_subset,
    get_cjk_widths,
    get_font_path,
    split_by_font,
    wrap_text,
)
from packerhand.job.write.style import LINE_COLOUR, MUTED_COLOUR, TEXT_COLOUR

LEFT, RIGHT, TOP, BOTTOM = 42, A4[0] - 42, A4[1] - 42, 52
CHECKBOX_SIZE = 9

rl_config.useA85 = 0  # by default streams are spelled in ASCII, which is slow and a quarter larger
parse_colour = cache(HexColor)  # parsing a colour costs more than drawing with it


FONT = "PackerHand"
pdfmetrics.registerFont(TTFont(FONT, get_font_path()))


@cache
def _register_cjk_font() -> str:
    """Register a font that has every CJK width, but converts only the outlines that a document embeds."""
    font = TTFont(CJK_FONT_NAME, build_cjk_subset(()), asciiReadable=False)
    font.face.charWidths = get_cjk_widths()
    font.face.charToGlyph = get_cjk_widths()  # used only for membership tests
    font.face.makeSubset = lambda codes: TTFontFile(build_cjk_subset(codes)).makeSubset(codes)
    pdfmetrics.registerFont(font)
    return CJK_FONT_NAME


def _split_by_font(text: str) -> list[tuple[str, str]]:
    """Split `text` into (substring, font name) runs."""
    return [(part, _register_cjk_font() if is_cjk else FONT) for part, is_cjk in split_by_font(text)]


def measure_page_text(text: str, size: float) -> float:
    return sum(pdfmetrics.stringWidth(part, font, size) for part, font in _split_by_font(text))


def wrap_page_text(text: str, size: float, max_width: float) -> list[str]:
    return wrap_text(text, max_width, partial(measure_page_text, size=size))


class PageWriter:
    """A page cursor. `y` is the top of the blank area, in points; `footer` follows `title` on each page."""

    def __init__(self, title: str, date: str) -> None:
        self.canvas = Canvas(None, A4, initialFontName=FONT, pageCompression=1)
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("PackerHand")
        self.y = TOP
        self.title, self.date, self.footer = title, date, ""
        self._bookmark_count = 0

    def draw_text(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 9,
        text_colour: str = TEXT_COLOUR,
        right: float = RIGHT,
    ) -> None:
        """Draw one line on the baseline `y`, reducing `size` if it would extend past `right`."""
        if not text:
            return
        runs = _split_by_font(text)
        if not text.isascii() or len(text) * size > right - x:
            size = min(size, (right - x) / max(measure_page_text(text, 1), 1))
        self.canvas.setFillColor(parse_colour(text_colour))
        line = self.canvas.beginText(x, y)
        for part, font in runs:
            line.setFont(font, size)
            line.textOut(part)
        self.canvas.drawText(line)

    def reserve_height(self, height: float) -> None:
        if self.y - height < BOTTOM:
            self.end_page()

    def advance_line(self, height: float) -> float:
        """Advance by `height`, with a page break if needed, and return the baseline."""
        self.reserve_height(height)
        self.y -= height
        return self.y + 0.28 * height

    def write_line(self, text: str, size: float = 9, text_colour: str = TEXT_COLOUR) -> None:
        """Write `text`, wrapped at the right margin."""
        for line in wrap_page_text(text, size, RIGHT - LEFT):
            self.draw_text(LEFT, self.advance_line(size * 1.5), line, size, text_colour)

    def write_row(
        self,
        columns: tuple[float, ...],
        cells: tuple[str, ...],
        first_colour: str = TEXT_COLOUR,
        swatch_colour: str = "",
        has_checkbox: bool = False,
    ) -> None:
        """Write a table row with wrapped cells. `columns` are offsets from the left margin."""
        ends = (*columns[1:], RIGHT - LEFT + (-CHECKBOX_SIZE if has_checkbox else 8))
        wrapped = [
            wrap_page_text(cell, 9, end - start - 8)
            for cell, start, end in zip(cells, columns, ends, strict=True)
        ]
        self.y -= 3
        self.reserve_height(11 * min(4, max(map(len, wrapped))))
        for index, lines in enumerate(zip_longest(*wrapped, fillvalue="")):
            y = self.advance_line(11)
            for column, (start, line) in enumerate(zip(columns, lines, strict=True)):
                self.draw_text(LEFT + start, y, line, 9, TEXT_COLOUR if column else first_colour)
            if index == 0 and swatch_colour:
                self.canvas.setFillColor(parse_colour(swatch_colour))
                self.canvas.rect(LEFT, y - 1, 9, 9, stroke=0, fill=1)
            if index == 0 and has_checkbox:
                self.draw_checkbox(RIGHT - CHECKBOX_SIZE, y)

    def add_bookmark(self, title: str, level: int = 0) -> None:
        self._bookmark_count += 1
        self.canvas.bookmarkHorizontalAbsolute(key := f"bookmark {self._bookmark_count}", self.y)
        self.canvas.addOutlineEntry(title, key, level)

    def draw_checkbox(self, x: float, y: float) -> None:
        self.canvas.setStrokeColor(parse_colour(MUTED_COLOUR))
        self.canvas.setLineWidth(0.5)
        self.canvas.rect(x, y - 1, CHECKBOX_SIZE, CHECKBOX_SIZE)

    def write_signature_line(self, label: str) -> None:
        self.y -= 14
        self.write_line(f"{label} {'_' * 40}   Date {'_' * 20}")

    def write_heading(self, text: str, text_colour: str = TEXT_COLOUR) -> None:
        self.y -= 12
        self.reserve_height(48)
        self.write_line(text, 12, text_colour)
        self.draw_rule()

    def draw_rule(self) -> None:
        self.canvas.setStrokeColor(parse_colour(LINE_COLOUR))
        self.canvas.setLineWidth(0.5)
        self.canvas.line(LEFT, self.y, RIGHT, self.y)
        self.y -= 4

    def end_page(self) -> None:
        self.draw_text(
            LEFT,
            30,
            " | ".join(filter(None, (self.title, self.date, self.footer))),
            8,
            MUTED_COLOUR,
            RIGHT - 60,
        )
        self.canvas.setFont(FONT, 8)
        self.canvas.drawRightString(RIGHT, 30, f"Page {self.canvas.getPageNumber()}")
        self.canvas.showPage()
        self.y = TOP
