"""A small bar chart. It draws no user's text, so the built-in font is enough."""

import io
import math

from PIL import Image, ImageDraw, ImageFont

from engine.views.odds import Spread

WIDTH, HEIGHT, MARGIN = 600, 280, 20
TOP, BASE = 84, 236
BACKGROUND, INK, BAR = "#2b2d31", "#f2f3f5", "#aa8ed6"
MOST_LABELS = 8


def bars(title: str, spread: Spread) -> bytes:
    image = Image.new("RGB", (WIDTH, HEIGHT), BACKGROUND)
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(24)
    draw.text((MARGIN, 14), title, INK, font)
    width, tallest = (WIDTH - 2 * MARGIN) / len(spread), max(spread.values())
    every, peak_labelled = math.ceil(len(spread) / MOST_LABELS), False
    for index, (value, chance) in enumerate(spread.items()):
        middle, half = MARGIN + (index + 0.5) * width, min(0.4 * width, 50)
        top = BASE - float(chance / tallest) * (BASE - TOP)
        draw.rectangle((middle - half, top, middle + half, BASE), BAR)
        if index % every == 0:
            draw.text((middle, BASE + 8), str(value), INK, font, anchor="mt")
        if every == 1 or (chance == tallest and not peak_labelled):
            label = f"{float(chance):.0%}" if chance >= 0.005 else "<1%"
            draw.text((max(middle, 30), top - 6), label, INK, font, anchor="mb")
            peak_labelled = True
    output = io.BytesIO()
    image.save(output, "PNG")
    return output.getvalue()
