"""A practice score in words."""

from game.core.text import Catalogue
from game.systems.practice.scoring import Score


def describe_score(score: Score, text: Catalogue) -> str:
    if score.seconds:
        minutes, seconds = divmod(score.seconds, 60)
        return text("practice.floor_score", count=score.wounds, time=f"{minutes}:{seconds:02}")
    return text("practice.attack_score", count=score.wounds, damage=score.damage)


def describe_best(best: Score | None, text: Catalogue) -> str:
    return text("practice.best", score=describe_score(best, text)) if best else text("practice.no_best")
