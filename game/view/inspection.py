"""The faults of a mod that only Panda3D can find. It is not loaded for a mod that has nothing to try."""

from collections.abc import Iterator
from functools import cache, partial

from game.content import ContentError, Fault
from game.content.files.tree import on_disk
from game.content.forms.shapes import KeyPath
from game.content.review import Review
from game.content.user_text import quoted
from game.translation.review import translation_faults

_LETTERS_NAMED = 20


def all_faults(review: Review) -> list[Fault]:
    faults = [
        *review.faults,
        *translation_faults(review),
        *_model_faults(review),
        *_icon_faults(review),
        *_font_faults(review),
        *_letter_faults(review),
    ]
    return sorted(dict.fromkeys(faults), key=lambda fault: (str(fault.path), fault.line or 0))


def _model_faults(review: Review) -> Iterator[Fault]:
    for use in (use for use in review.models if use.model.mod):
        from game.view.scene.statues import ModelError, read_model

        flaws: list[str] = []
        misnamed: dict[KeyPath, str] = {}
        try:
            folder = on_disk(use.mod_folder)
            read_model(
                folder / use.model.path,
                folder,
                flawed=flaws.append,
                wanted=use.model,
                misnamed=misnamed.__setitem__,
            )
        except ContentError as error:
            yield from error.faults
        except ModelError as error:
            message = f"the model {quoted(use.model.path)} cannot be loaded: {error}"
            yield Fault(use.named_in, use.line, message, is_warning=True)
        for flaw in flaws:
            message = f"the model {quoted(use.model.path)} is not shown in full: {flaw}"
            yield Fault(use.named_in, use.line, message, is_warning=True)
        for key, fault in misnamed.items():
            message = f"the model {quoted(use.model.path)} {fault}"
            yield Fault(use.named_in, use.lines[key], message, is_warning=True)


def _icon_faults(review: Review) -> Iterator[Fault]:
    for use in review.icons.values():
        from game.view.paint.icon_files import IconError, read_icon

        try:
            read_icon(on_disk(use.mod_folder) / use.file.path)
        except ContentError as error:
            yield from error.faults
        except IconError as error:
            message = f"the icon {quoted(use.file.path)} cannot be loaded: {error}"
            yield Fault(use.named_in, use.line, message, is_warning=True)


def _font_faults(review: Review) -> Iterator[Fault]:
    for path in review.fonts:
        from game.view.paint.font_files import read_font

        try:
            read_font(path)
        except ContentError as error:
            yield from error.faults


def _letter_faults(review: Review) -> Iterator[Fault]:
    """Another mod's font does not count, as a player may not have that mod."""
    texts = [shown for shown in review.texts if not shown.text.isascii()]
    if not texts:
        return
    from game.view.paint.mod_fonts import ModFonts

    fonts_of = cache(lambda mod: ModFonts(partial(review.fonts_of, mod)))
    for shown in texts:
        if letters := fonts_of(review.mod_of(shown.path)).lacking(shown.text):
            named = " ".join(letters[:_LETTERS_NAMED]) + (" …" if letters[_LETTERS_NAMED:] else "")
            cure = "put a .ttf or .otf font that has them in the mod's assets/"
            yield Fault(shown.path, shown.line, f"these letters cannot be drawn: {named}; {cure}", True)
