"""A forecast as bars. It has its own background, so it reads on a dark theme or a light one."""

import io
import unicodedata

from PIL import Image, ImageDraw, ImageFont

from bot.cards.chart import BACKGROUND, INK, MARGIN, WIDTH
from bot.cards.turns import METHODS
from bot.forecasting.pool import Forecast
from bot.layout import text
from bot.layout.text import chance

_ROW, _BAR, _LABELS, _FIGURES = 44, 28, 190, 90  # in pixels
_TRACK, _FAINT = "#404249", "#b5bac1"
_MOST_PEOPLE = 8

Bar = tuple[str, float, int]  # its label, share and colour


def picture(forecast: Forecast) -> bytes:
    sections = _sections(forecast)
    rows = sum(1 + len(bars) for bars in sections.values())
    image = Image.new("RGB", (WIDTH, rows * _ROW + MARGIN), BACKGROUND)
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(26)
    left, right, middle = MARGIN + _LABELS, WIDTH - MARGIN - _FIGURES, (MARGIN + _ROW) // 2
    for title, bars in sections.items():
        draw.text((MARGIN, middle), title, _FAINT, font, anchor="lm")
        for label, share, colour in bars:
            middle += _ROW
            while font.getlength(label) > _LABELS - 10:
                label = label[:-1]
            top, bottom = middle - _BAR // 2, middle + _BAR // 2
            draw.text((MARGIN, middle), label, INK, font, anchor="lm")
            draw.rectangle((left, top, right, bottom), _TRACK)
            if share:
                draw.rectangle((left, top, left + share * (right - left), bottom), f"#{colour:06x}")
            draw.text((WIDTH - MARGIN, middle), chance(share), INK, font, anchor="rm")
        middle += _ROW
    image.save(output := io.BytesIO(), "PNG")
    return output.getvalue()


def _sections(forecast: Forecast) -> dict[str, list[Bar]]:
    tally, posed = forecast.tally, forecast.scenario
    if len(forecast.tallies) > 1:
        each = [(METHODS[m].removesuffix(" initiative"), t) for m, t in forecast.tallies.items()]
        return {
            "The party wins": [(name, t.share(t.wins), text.GREEN) for name, t in each],
            "Someone falls before their first turn": [
                (name, t.share(t.early_falls), text.RED) for name, t in each
            ],
        }
    ending: list[Bar] = [("Party wins", tally.share(tally.wins), text.GREEN)]
    if tally.stalemates:
        ending.append(("Stalemate", tally.share(tally.stalemates), text.GREY))
    if not posed.deathless:
        ending.append(("Someone dies", tally.share(tally.deaths), text.RED))
    falling = [
        (_legible(who.name) or f"No. {at}", tally.share(tally.falls[who.id]), text.colour_of(who))
        for at, who in enumerate(posed.party[:_MOST_PEOPLE], 1)
    ]
    return {"How it ends": ending, "Who falls": falling}


def _legible(name: str) -> str:
    """The built-in font has only ASCII."""
    return unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().strip()
