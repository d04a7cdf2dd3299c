"""A PNG or JPEG as a PDF's image. A PDF compresses as both do, so most need no decoding."""

import io
import struct

from PIL import Image as Pillow

from printkit.write.pdf_content import COMPRESSION_LEVEL
from printkit.write.reportlab_private import Keys

Stream = tuple[Keys, bytes]
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}
_PNG_SIGNATURE = 8  # bytes
_PNG_DEPTH, _PNG_INTERLACING = 24, 28  # where the header has them


def image_streams(data: bytes) -> tuple[Stream, Stream | None]:
    """The picture's colours, and its transparency if it has any."""
    with Pillow.open(io.BytesIO(data), formats=("JPEG", "PNG")) as picture:
        if picture.mode in _SPACES and not picture.has_transparency_data:
            if picture.format == "JPEG":
                return ({**_keys(picture), "Filter": "/DCTDecode"}, data), None
            if data[_PNG_DEPTH] == 8 and not data[_PNG_INTERLACING]:
                return _from_png(picture, data), None
        whole = picture.convert("RGBA")
        alpha = _compressed(whole.getchannel("A")) if picture.has_transparency_data else None
        return _compressed(whole.convert("RGB")), alpha


def _keys(picture: Pillow.Image) -> Keys:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": picture.width,
        "Height": picture.height,
        "ColorSpace": _SPACES[picture.mode],
        "BitsPerComponent": 8,
    }


def _compressed(picture: Pillow.Image) -> Stream:
    file = io.BytesIO()
    picture.info.clear()
    picture.save(file, "PNG", compress_level=COMPRESSION_LEVEL)
    return _from_png(picture, file.getvalue())


def _from_png(picture: Pillow.Image, png: bytes) -> Stream:
    # Predictor 15 says that each row starts with the number of its filter, as in a PNG.
    rows = {"Predictor": 15, "Colors": len(picture.mode), "Columns": picture.width}
    return {**_keys(picture), "Filter": "/FlateDecode", "DecodeParms": rows}, _pixel_chunks(png)


def _pixel_chunks(png: bytes) -> bytes:
    """Each chunk of a PNG is its length, its kind, its data and a checksum."""
    chunks = []
    at = _PNG_SIGNATURE
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            chunks.append(png[at + 8 : at + 8 + length])
        at += length + 12
    return b"".join(chunks)
