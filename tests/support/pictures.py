"""Picture files and colour profiles written byte by byte, in kinds that Pillow can't save."""

import io
import struct
import zlib

import numpy as np
from PIL import Image, ImageCms

_D50 = 0.9642, 1, 0.8249
_PRIMARIES = (0.4361, 0.2225, 0.0139), (0.3851, 0.7169, 0.0971), (0.1431, 0.0606, 0.7141)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def stripes(values, dtype="u1"):
    """A square of upright stripes, one for each value."""
    row = np.repeat(np.array(values, dtype), 96 // len(values), axis=0)
    return np.stack([row] * 96)


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def painted(mode, values):
    return Image.frombytes(mode, (96, 96), stripes(values).tobytes())


def _packed(pixels, bits):
    """Each row's bytes, with so many bits to a value."""
    if not bits:
        return [row.tobytes() for row in pixels]
    places = np.arange(bits)[::-1]
    return [np.packbits(row[:, None].astype(int) >> places & 1).tobytes() for row in pixels]


def tiff(pixels, photometric=1, bits=None, deflate=False, tags=None):
    """In the array's own type and byte order. `tags` are further ones, each a number."""
    order = ">" if pixels.dtype.byteorder == ">" else "<"
    data = b"".join(_packed(pixels, bits))
    data = zlib.compress(data) if deflate else data
    data += bytes(len(data) % 2)
    entries = {
        256: pixels.shape[1],
        257: pixels.shape[0],
        258: bits or 8 * pixels.itemsize,
        259: 8 if deflate else 1,
        262: photometric,
        273: 8,
        277: np.atleast_3d(pixels).shape[2],
        278: pixels.shape[0],
        279: len(data),
        339: "uif".index(pixels.dtype.kind) + 1,
    } | (tags or {})
    listed = b"".join(
        struct.pack(f"{order}HHII", tag, 4, 1, value)
        if value > 0xFFFF
        else struct.pack(f"{order}HHIHH", tag, 3, 1, value, 0)
        for tag, value in sorted(entries.items())
    )
    head = (b"II" if order == "<" else b"MM") + struct.pack(f"{order}HI", 42, 8 + len(data))
    return head + data + struct.pack(f"{order}H", len(entries)) + listed + bytes(4)


def png(pixels, bits=None, key=(), profile=None):
    """`key` is the colour that stands for clear."""

    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + zlib.crc32(name + data).to_bytes(4)

    height, width, channels = np.atleast_3d(pixels).shape
    kind = {1: 0, 2: 4, 3: 2, 4: 6}[channels]
    head = struct.pack(">IIBBxxx", width, height, bits or 8 * pixels.itemsize, kind)
    chunks = [chunk(b"IHDR", head)]
    if profile:
        chunks.append(chunk(b"iCCP", b"own\0\0" + zlib.compress(profile)))
    if key:
        chunks.append(chunk(b"tRNS", struct.pack(f">{len(key)}H", *key)))
    rows = _packed(pixels.astype(pixels.dtype.newbyteorder(">")), bits)
    chunks.append(chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows))))
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks) + chunk(b"IEND", b"")


def linear_profile(space):
    """For "GRAY" or "RGB " whose values are amounts of light: its 128 is sRGB's 188."""

    def xyz(values):
        return b"XYZ " + struct.pack(">4x3i", *(round(each * 2**16) for each in values))

    straight = b"curv" + bytes(8)
    tags = {"wtpt": xyz(_D50)}
    if space == "GRAY":
        tags["kTRC"] = straight
    else:
        for name, primary in zip("rgb", _PRIMARIES, strict=True):
            tags |= {f"{name}XYZ": xyz(primary), f"{name}TRC": straight}
    at = 132 + 12 * len(tags)
    listed = b""
    for name, data in tags.items():
        listed += name.encode() + struct.pack(">II", at, len(data))
        at += len(data)
    head = struct.pack(">I4xI", at, 0x02100000) + f"mntr{space}XYZ ".encode() + bytes(12) + b"acsp"
    head = (head.ljust(68, b"\0") + xyz(_D50)[8:]).ljust(128, b"\0")
    return head + struct.pack(">I", len(tags)) + listed + b"".join(tags.values())
