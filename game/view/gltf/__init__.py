"""Reads glTF 2.0 into checked numbers and pixels. Panda3D trusts what it is given, so it sees no file."""
