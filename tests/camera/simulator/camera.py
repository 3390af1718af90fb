"""A phone's photograph of things on a table."""

import io
import math

import numpy as np
from PIL import ExifTags, Image, ImageChops, ImageDraw, ImageFilter

from tests.camera.simulator.kit import moved

TABLES = ("wood", "cloth", "white")
_FOCAL_LENGTH = 0.75
"""In widths of the photo, as a phone's main camera has."""
_STORED = {
    3: Image.Transpose.ROTATE_180,
    6: Image.Transpose.ROTATE_90,
    8: Image.Transpose.ROTATE_270,
}


def photograph(things, chance, megapixels=12, tilt=30, table=None, margin=None):
    """JPEG bytes, from any side, tilted by up to so many degrees, and maybe stored on its side."""
    width = round(math.sqrt(megapixels * 1e6 * 4 / 3))
    size, noise = (width, width * 3 // 4), np.random.default_rng(chance.getrandbits(32))
    things = moved(things, turn=chance.choice([0, 90, 180, 270]) + chance.uniform(-25, 25))
    margin = chance.uniform(15, 70) if margin is None else margin
    to_table = _aim(things, size, math.radians(chance.uniform(tilt / 6, tilt)), margin)
    frame = _through(to_table, np.array([0, size[0], complex(*size), size[1] * 1j]))
    corner = complex(frame.real.min(), frame.imag.min())
    extent = np.ptp(frame.real), np.ptp(frame.imag)
    per_mm = 1.1 * math.sqrt(size[0] * size[1] / extent[0] / extent[1])
    top = _table_top(table or chance.choice(TABLES), extent, per_mm, chance, noise)
    for thing in things:
        _put_down(thing, top, corner, per_mm)
    to_top = np.array([[1, 0, -corner.real], [0, 1, -corner.imag], [0, 0, 1 / per_mm]]) @ to_table
    numbers = (to_top / to_top[2, 2]).ravel()[:8].tolist()
    photo = top.transform(size, Image.Transform.PERSPECTIVE, numbers, Image.Resampling.BILINEAR)
    photo = ImageChops.multiply(photo, _light(size, chance))
    photo = photo.filter(ImageFilter.GaussianBlur(chance.uniform(0.6, 1.8) * (width / 4000) ** 0.7))
    grain = noise.normal(128, chance.uniform(2, 7), (256, 256, 3)).astype(np.uint8)
    grain = np.tile(grain, (size[1] // 256 + 1, size[0] // 256 + 1, 1))[: size[1], : size[0]]
    photo = ImageChops.add(photo, Image.fromarray(grain), offset=-128)
    exif, file = Image.Exif(), io.BytesIO()
    if (orientation := chance.choice([1, *_STORED])) in _STORED:
        photo, exif[ExifTags.Base.Orientation] = photo.transpose(_STORED[orientation]), orientation
    photo.save(file, "JPEG", quality=chance.randint(75, 92), exif=exif)
    return file.getvalue()


def _aim(things, size, tilt, margin):
    """The matrix from pixels to the table, for the nearest camera that sees them all."""
    corners = np.array([corner for thing in things for corner in thing.corners])
    corners = (corners[:, None] + margin * np.array([1, 1j, -1, -1j])).ravel()
    x, y = ((part.min() + part.max()) / 2 for part in (corners.real, corners.imag))
    focal, distance = _FOCAL_LENGTH * size[0], 100
    lens = np.array([[focal, 0, size[0] / 2], [0, focal, size[1] / 2], [0, 0, 1]])
    while True:
        pose = [[1, 0, 0], [0, math.cos(tilt), 0], [0, -math.sin(tilt), distance]]
        to_photo = lens @ pose @ [[1, 0, -x], [0, 1, -y], [0, 0, 1]]
        seen = _through(to_photo, corners) - complex(*size) / 2
        if abs(seen.real).max() < size[0] / 2 and abs(seen.imag).max() < size[1] / 2:
            return np.linalg.inv(to_photo)
        distance *= 1.03


def _through(matrix, points):
    x, y, depth = matrix @ [points.real, points.imag, np.ones(len(points))]
    return (x + 1j * y) / depth


def _table_top(kind, extent, per_mm, chance, noise):
    """Drawn at two pixels a millimetre, and enlarged."""
    across, down = (int(2 * side) + 1 for side in extent)
    x, y = np.arange(across, dtype=np.float32), np.arange(down, dtype=np.float32)[:, None]

    def blotches(wide, tall):
        cells = noise.random((down // tall + 2, across // wide + 2), np.float32)
        return np.asarray(Image.fromarray(cells).resize((across, down), Image.Resampling.BILINEAR))

    if kind == "wood":
        colour = chance.choice([(176, 128, 82), (104, 66, 40), (214, 180, 132)])
        shade = 0.75 + 0.12 * np.sin(y / 5 + 14 * blotches(300, 60)) + 0.25 * blotches(60, 2)
    elif kind == "cloth":
        colour = chance.choice([(40, 96, 64), (150, 40, 44), (52, 60, 110), (190, 184, 170)])
        checks = chance.choice([0, 0.2]) * (x // 30 % 2 + y // 30 % 2)
        shade = 0.8 + 0.1 * np.sin(x * 1.9) * np.sin(y * 1.9) + 0.15 * blotches(2, 2) + checks
    else:
        colour, shade = (244, 243, 240), 0.97 + 0.03 * blotches(80, 80)
    top = Image.fromarray((shade[..., None] * np.float32(colour)).clip(0, 255).astype(np.uint8))
    return top.resize([round(side * per_mm) for side in extent], Image.Resampling.BILINEAR)


def _put_down(thing, top, corner, per_mm):
    size = round(thing.width * per_mm), round(thing.height * per_mm)
    picture = thing.picture.resize(size, Image.Resampling.LANCZOS).convert("RGBA")
    picture = picture.rotate(-thing.turn, Image.Resampling.BILINEAR, expand=True)
    at = (thing.middle - corner) * per_mm - complex(*picture.size) / 2
    x, y, drop = round(at.real), round(at.imag), round(0.3 * per_mm)
    top.paste((30, 24, 20), (x + drop, y + drop), picture.getchannel("A").point(lambda a: a // 3))
    top.paste(picture, (x, y), picture)


def _light(size, chance):
    """A warm lamp off to one side, and the shadow of the phone or of an arm."""
    x, y = np.linspace(0, 1, 160), np.linspace(0, 1, 120)[:, None]
    away = np.hypot(x - chance.uniform(-0.2, 1.2), y - chance.uniform(-0.2, 1.2))
    level = chance.uniform(0.8, 1) * (1 - chance.uniform(0.15, 0.5) * (away / away.max()) ** 1.5)
    shadow = Image.new("L", (160, 120), 255)
    arm = [(chance.uniform(0, 160), 130), (chance.uniform(0, 160), chance.uniform(0, 100))]
    ImageDraw.Draw(shadow).line(arm, chance.randint(150, 240), chance.randint(15, 50))
    level = level * np.asarray(shadow.filter(ImageFilter.GaussianBlur(chance.uniform(0.6, 5))))
    warmth = chance.uniform(0, 1)
    light = level[..., None] * (1, 1 - 0.14 * warmth, 1 - 0.38 * warmth)
    return Image.fromarray(light.astype(np.uint8)).resize(size, Image.Resampling.BILINEAR)
