"""Rewrites every generated picture and model in the checkout."""

from pathlib import Path

from tools.art.export import write_art

write_art(Path(__file__).resolve().parents[2])
