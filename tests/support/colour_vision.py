"""How colours look to a person with deuteranopia."""

import numpy as np

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
_DEUTERANOPIA = np.array(
    [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]]
)
_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def _linear(srgb):
    srgb = np.asarray(srgb, float)[..., :3]
    return np.where(srgb > 0.04045, ((srgb + 0.055) / 1.055) ** 2.4, srgb / 12.92)


def deuteranopic(srgb):
    """Takes a colour or a picture, with channels from 0 to 1."""
    seen = np.clip(_linear(srgb) @ _DEUTERANOPIA.T, 0, 1)
    return np.where(seen > 0.0031308, 1.055 * seen ** (1 / 2.4) - 0.055, seen * 12.92)


def difference(first, second):
    """The distance in CIELAB. About 2 can just be seen side by side."""

    def lab(srgb):
        x, y, z = np.cbrt(np.maximum(_XYZ @ _linear(srgb) / _XYZ.sum(axis=1), 0.008856))
        return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])

    return float(np.linalg.norm(lab(first) - lab(second)))
