"""The edge at which a message becomes the letters that the window draws."""

from game.messages import ENGLISH, Language, Words, rendered


class _WindowLanguage:
    """Change it through `Services.change_language`, which has everything drawn again."""

    current: Language = ENGLISH

    def render(self, words: Words) -> str:
        return rendered(words, self.current)


LANGUAGE = _WindowLanguage()
