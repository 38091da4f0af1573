"""Folders, zips, text and JSON, read safely whoever wrote them."""
