"""Other people's code inside Python's and Panda3D's binaries, for which their packages have no licence text.

The list is from the binaries' own strings and links. Go through them again for a new series of Panda3D.
"""

from typing import NamedTuple


class Embedded(NamedTuple):
    name: str
    terms: str
    package: str = ""  # of conda-forge, which has the licence's text
    platform: str = "linux-64"  # of that package


IN_PANDA3D = (
    Embedded("Eigen", "MPL 2.0. Its source is at https://eigen.tuxfamily.org", "eigen"),
    Embedded(
        "FreeType", "FreeType License. Parts of this game are copyright The FreeType Project", "freetype"
    ),
    Embedded("HarfBuzz", "MIT", "harfbuzz"),
    Embedded("libjpeg", "IJG. This game relies in part on the Independent JPEG Group's work", "jpeg"),
    Embedded("libjpeg-turbo", "IJG, BSD 3-Clause and Zlib", "libjpeg-turbo"),
    Embedded("libpng", "libpng", "libpng"),
    Embedded("LibTIFF", "libtiff", "libtiff"),
    Embedded("Ogg", "BSD 3-Clause", "libogg"),
    Embedded("OpenEXR and IlmBase", "BSD 3-Clause", "ilmbase"),
    Embedded(
        "OpenSSL 1.0.2",
        "OpenSSL and SSLeay. This game includes software by the OpenSSL Project, Eric Young and Tim Hudson",
        "openssl=1.0.2",
    ),
    Embedded("Opus", "BSD 3-Clause", "libopus"),
    Embedded("opusfile", "BSD 3-Clause", "opusfile"),
    Embedded("TinyXML", "Zlib", "tinyxml"),
    Embedded("Vorbis", "BSD 3-Clause", "libvorbis"),
    Embedded("zlib", "Zlib", "zlib"),
    Embedded(
        "NVIDIA Cg runtime",
        "Copyright 2002-2012 NVIDIA Corp. It is shipped unchanged, under the Cg Toolkit's licence:"
        " https://developer.nvidia.com/cg-toolkit",
    ),
    Embedded("libsquish", "Copyright 2006 Simon Brown. MIT, as worded in expat/COPYING"),
    Embedded("TinyGL", "Copyright Fabrice Bellard. It is the base of Panda3D's software renderer"),
    Embedded(
        "Picture readers from Netpbm",
        "Copyright 1989, 1991 Jef Poskanzer, 1992 David W. Sanderson and 1994 Ingo Wilken. Each may be used,"
        " copied, changed and passed on with this notice, and comes with no warranty",
    ),
    Embedded("stb_image and dlmalloc", "public domain"),
)
IN_PYTHON = (Embedded("Expat", "MIT", "expat"), Embedded("zlib", "Zlib", "zlib"))
IN_PYTHON_ON_WINDOWS = (
    Embedded("libffi", "MIT", "libffi"),
    Embedded("Microsoft Visual C++ runtime", "Microsoft's terms for it", "vc14_runtime", "win-64"),
)
IN_PYDANTIC = (Embedded("Rust crates", "each as THIRDPARTY.yml has it", "pydantic-core"),)
