"""A TrueType font in which each letter is a filled block."""

from struct import pack

EM = 1000


def tiny_font(widths, family="Tiny"):
    """`widths` gives each letter's width, in thousandths of an em."""
    letters = sorted(widths)
    advances = [500, *(widths[letter] for letter in letters)]
    glyphs = [b"", *(_block(widths[letter]) for letter in letters)]
    offsets = [sum(map(len, glyphs[:count])) for count in range(len(glyphs) + 1)]
    groups = b"".join(pack(">III", ord(x), ord(x), index) for index, x in enumerate(letters, start=1))
    tables = {
        b"cmap": pack(">HHHHIHHIII", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(letters)) + groups,
        b"glyf": b"".join(glyphs),
        b"head": pack(">4I2H2Q4h2H3h", 1 << 16, 0, 0, 0x5F0F3CF5, 0, EM, 0, 0, 0, 0, EM, EM, 0, 8, 2, 1, 0),
        b"hhea": pack(">I3hH11hH", 1 << 16, 800, -200, 0, EM, 0, 0, EM, 1, *[0] * 7, len(glyphs)),
        b"hmtx": b"".join(pack(">Hh", advance, 0) for advance in advances),
        b"loca": pack(f">{len(offsets)}I", *offsets),
        b"maxp": pack(">I14H", 1 << 16, len(glyphs), 4, 1, 0, 0, 2, *[0] * 8),
    }
    name = family.encode("utf-16-be")
    tables[b"name"] = pack(">9H", 0, 1, 18, 3, 1, 0x409, 1, len(name), 0) + name
    index, body = pack(">I4H", 1 << 16, len(tables), 128, 3, 0), b""
    for tag, data in tables.items():
        index += pack(">4s3I", tag, 0, 12 + 16 * len(tables) + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    return index + body


def _block(width):
    outline = pack(">5h2H", 1, 0, 0, width, 700, 3, 0) + bytes([1] * 4)
    return outline + pack(">8h", 0, 0, width, 0, 0, 700, 0, -700) + bytes(2)
