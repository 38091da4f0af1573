"""The edge at which a message becomes the letters that the window draws."""

from game.messages import ENGLISH, Language, Words, rendered
from game.view.paint.theme import SIDEBAR_WIDTH


class _WindowLanguage:
    """Change it through `Services.change_language`, which has everything drawn again."""

    current: Language = ENGLISH

    def render(self, words: Words) -> str:
        return rendered(words, self.current)


LANGUAGE = _WindowLanguage()


def roomier(width: float) -> int:
    """Of a panel that has this width in English, which is among the shortest of languages."""
    return round(width if LANGUAGE.current is ENGLISH else width * 1.2)


def sidebar_width() -> int:
    return roomier(SIDEBAR_WIDTH)
