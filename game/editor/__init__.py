"""The level editor with no window: a draft, the tools that change it, its file and its verdict."""
