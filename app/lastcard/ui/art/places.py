"""These functions paint the places of the circuit, each with its host, and the trophy."""

from functools import lru_cache

from lastcard.bots.characters.ladder import Rung
from lastcard.bots.characters.likenesses import palette, pixels_of, text_face_of
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.sprites import enlarged, sheet

WIDTH = 32
HEIGHT = 8
"""A place is this many cells wide and high, before it is enlarged."""


@lru_cache(32)
def place_picture(rung: Rung, mood: str, scale: int, paints: Paints) -> Picture:
    picture = Picture(WIDTH * scale, HEIGHT * scale)
    if not paints.has_pixels:
        picture.write_centred(text_face_of(rung.host, mood), picture.height - 2, paints["text"], bold=True)
        return picture
    scenery = tuple(line.rjust(WIDTH, line[0]) for line in sheet("places")[rung.scene])
    picture.draw(enlarged(scenery, scale), 0, 0, palette(paints.has_sixteen))
    host = pixels_of(rung.host, mood, "large", paints.has_sixteen)
    for y, row in enumerate(host, len(scenery) - len(host)):
        for x, colour in enumerate(row, 1):
            if colour:
                picture.fill(x * scale, y * scale, scale, scale, colour)
    return picture


@lru_cache(8)
def trophy_picture(scale: int, paints: Paints) -> Picture:
    if not paints.has_pixels:
        drawing = ("      _o_", "__  .'   '.__", "\\ \\/       \\ )", " \\_    1   //", "   '._____.'", "    [_____]")
        picture = Picture(max(map(len, drawing)), len(drawing))
        for row, line in enumerate(drawing):
            picture.write(line, 0, row, paints["felt-accent"], bold=True)
        return picture
    sprite = enlarged(sheet("places")["teapot"], scale)
    picture = Picture(len(sprite[0]), len(sprite) // 2)
    picture.draw(sprite, 0, 0, palette(paints.has_sixteen))
    return picture
