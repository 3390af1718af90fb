"""The keyword cards of the So Clover! kit."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from inkref.content.clover.keywords import deck_keywords
from inkref.content.clover.lists.keyword import Keyword
from inkref.kits.clover.dealing import KeywordCard, deal, shuffled_fours, words_on
from inkref.kits.clover.templates import CARD, NAME, PICTURE_CARD, card_fields
from inkref.kits.kit import Job, once_a_job
from inkref.kits.print_log import PrintLog
from inkref.layout.design import Design
from inkref.layout.pages.parts import Cutout, Part, Pile
from inkref.layout.templates.fields import Fields
from inkref.layout.text.characters import han_language, is_east_asian
from inkref.layout.translation.phrases import SourcedText
from inkref.problems import counted, refusal


@once_a_job
def keywords(job: Job) -> list[Keyword]:
    return deck_keywords(job.lists, job.content, job.problems, job.choices)


@once_a_job
def _in_hand(job: Job) -> PrintLog:
    """With the same words and seed as the last run, a reprint matches the cards in hand."""
    earlier = job.earlier.get(NAME, PrintLog())
    words = {keyword.text for keyword in keywords(job)}
    unchanged = words == {word for card in earlier.keyword_cards for word in card if word}
    if not (job.keep_cards or (unchanged and job.seed == earlier.seed)):
        return PrintLog()
    return replace(earlier, shuffled=shuffled_fours(keywords(job), earlier))


@once_a_job
def _dealt_cards(job: Job) -> list[KeywordCard]:
    log = _in_hand(job)
    if log.shuffled:
        job.problems.note(
            "",
            "The list comes in fours, but its words stay on the cards that you printed. "
            "To print the fours as cards, give a new --seed without --changed.",
        )
    shuffled = set(map(tuple, log.shuffled))
    deck = [replace(k, card=()) if k.card in shuffled else k for k in keywords(job)]
    return deal(deck, job.seed, log.keyword_cards)


def dealt_pile(job: Job) -> Pile:
    dealt = _dealt_cards(job)
    short = [card for card in dealt if not all(card)]
    if short:
        lines = sum(card.count(None) for card in short)
        job.problems.warn(
            "card-part-blank",
            f"{counted(len(short), 'card has', 'cards have')} fewer than four keywords, "
            f"and so {counted(lines, 'line')} to write on",
            next(keyword.spot for keyword in short[-1] if keyword),
            "Write a word on each line by hand, or make the list a multiple of four long."
            + "\nTo deal full cards afresh, give a new --seed without --changed."
            * (len(short) > 1),
        )
    return keyword_pile(dealt, job.design)


def keyword_pile(dealt: Sequence[KeywordCard], design: Design) -> Pile:
    template = design.template(CARD)
    if template.width != template.height:
        raise refusal(
            "card-not-square",
            f"a keyword card must be square, not {template.width:g} × {template.height:g} mm",
            template.spot,
            "Players turn these cards on the board. Give just the width.",
        )
    han = _han_languages([keyword for card in dealt for keyword in card if keyword])
    pile = []
    for card in dealt:
        fields = _fields(card, han)
        name = " / ".join(filter(None, words_on(card)))
        # Pictures have their own template, so that a layout made for words cannot drop one.
        front = design.template(PICTURE_CARD if "pictures" in fields else CARD).front(fields)
        pile.append(Cutout(name, front, template.back(fields), template.corner))
    return Pile("keyword card", pile, template.spot)


def _fields(card: Sequence[Keyword | None], han: Mapping[str, str]) -> Fields:
    words = [_word(keyword, han) if keyword else None for keyword in card]
    if not any(keyword and keyword.picture for keyword in card):
        return card_fields(words)
    keywords: list[Fields] = []
    pictures: list[Fields] = []
    for edge, (keyword, word) in enumerate(zip(card, words, strict=True)):
        if keyword and word and keyword.picture:
            picture = SourcedText(str(keyword.picture), keyword.spot)
            pictures.append(
                {"picture": picture, "word": word if keyword.shows_text else "", "edge": edge}
            )
        elif word:
            keywords.append({"word": word, "edge": edge})
    return {**card_fields(words), "keywords": keywords, "pictures": pictures}


def _word(keyword: Keyword, han: Mapping[str, str]) -> SourcedText:
    is_han = not keyword.text.isascii() and is_east_asian(keyword.text)
    language = han[keyword.language] if is_han else keyword.language
    return SourcedText(keyword.text, keyword.spot, language, may_overrun=True)


def _han_languages(keywords: Sequence[Keyword]) -> dict[str, str]:
    """One word cannot show whether it is Japanese or Chinese, but its list can."""
    keywords = [keyword for keyword in keywords if not keyword.text.isascii()]
    return {
        language: han_language((k.text for k in keywords if k.language == language), language)
        for language in {keyword.language for keyword in keywords}
    }


def remember_deal(job: Job, parts: Sequence[Part], log: PrintLog) -> PrintLog:
    if not any(part.name == "cards" for part in parts):
        return log
    dealt = list(map(words_on, _dealt_cards(job)))
    return replace(log, seed=job.seed, keyword_cards=dealt, shuffled=_in_hand(job).shuffled)
