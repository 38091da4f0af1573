"""The edge at which a message becomes the letters that the window draws."""

from game.messages import ENGLISH, Language, Words, rendered


class _WindowLanguage:
    """Change it through `Services.change_language`, which has everything drawn again."""

    current: Language = ENGLISH

    def roomier(self, width: float) -> float:
        """For a panel that was made to hold English, which is among the shortest of languages."""
        return width if self.current is ENGLISH else width * 1.25

    def render(self, words: Words) -> str:
        return rendered(words, self.current)


LANGUAGE = _WindowLanguage()
