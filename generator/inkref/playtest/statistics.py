"""Estimates with confidence intervals, from running sums that do not grow with the sample."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95


class Estimate(NamedTuple):
    """A figure and its interval. A sample too small to bound the figure gives infinite ends."""

    value: float
    low: float
    high: float
    samples: int

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high

    def as_json(self) -> dict[str, float | None]:
        figures = {"value": self.value, "low": self.low, "high": self.high}
        rounded = {key: round(x, 4) + 0 if math.isfinite(x) else None for key, x in figures.items()}
        return {**rounded, "samples": self.samples}


Observation = tuple[float, float]
"""What one game adds to a figure: an amount and what it is out of, such as 11 cards of 14."""


def share(hits: int, trials: int, confidence: float = CONFIDENCE) -> Estimate:
    """The share of independent trials that hit. Wilson's interval also holds near 0 and 1."""
    if not trials:
        return Estimate(math.nan, 0, 1, 0)
    return Estimate(hits / trials, *_wilson(hits / trials, trials, _normal(confidence)), trials)


def confidence_for_all(figures: int) -> float:
    """The confidence that each of so many intervals needs, for all to hold 19 times in 20."""
    return 1 - (1 - CONFIDENCE) / max(figures, 1)


@dataclass(slots=True)
class Ratio:
    """One total over another. Events within a game are not independent, so a game is one sample."""

    samples: int = 0
    amount: float = 0
    out_of: float = 0
    _amount_squared: float = 0
    _out_of_squared: float = 0
    _product: float = 0

    @classmethod
    def of(cls, observations: Iterable[Observation]) -> "Ratio":
        ratio = cls()
        for seen in observations:
            ratio.add(seen)
        return ratio

    def add(self, seen: Observation) -> None:
        amount, out_of = seen
        if out_of:
            self.samples += 1
            self.amount += amount
            self.out_of += out_of
            self._amount_squared += amount * amount
            self._out_of_squared += out_of * out_of
            self._product += amount * out_of

    @property
    def value(self) -> float:
        return self.amount / self.out_of if self.samples else math.nan

    @property
    def variance(self) -> float:
        """Of the value, by the delta method."""
        if self.samples < 2:
            return math.inf
        value = self.value
        spread = self._amount_squared - 2 * value * self._product + value**2 * self._out_of_squared
        return max(spread, 0) / self.out_of**2 * self.samples / (self.samples - 1)

    def mean(self, confidence: float = CONFIDENCE) -> Estimate:
        return _around(self.value, self.variance, self.samples, confidence)

    def share(self, confidence: float = CONFIDENCE) -> Estimate:
        """For a value from 0 to 1: Wilson's interval, on as many trials as the games are worth."""
        if not self.samples:
            return share(0, 0)
        value = min(max(self.value, 0), 1)
        if self.samples < 2 or self.variance < 1e-15:
            return Estimate(value, *_wilson(value, self.samples, _normal(confidence)), self.samples)
        trials = value * (1 - value) / self.variance
        reach = _student(confidence, self.samples - 1)
        return Estimate(value, *_wilson(value, trials, reach), self.samples)


class Difference:
    """The first ratio less the second, when both come from the same games or the same seeds."""

    def __init__(self) -> None:
        self.first, self.second = Ratio(), Ratio()
        self._products = [0.0] * 4

    def add(self, first: Observation, second: Observation) -> None:
        self.first.add(first)
        self.second.add(second)
        if first[1] and second[1]:
            for index, product in enumerate([a * b for a in first for b in second]):
                self._products[index] += product

    def estimate(self, confidence: float = CONFIDENCE) -> Estimate:
        first, second = self.first, self.second
        samples = min(first.samples, second.samples)
        variance = first.variance + second.variance
        if samples > 1:  # Luck that the two sides share cancels out.
            weights = (1, -second.value, -first.value, first.value * second.value)
            shared = sum(w * product for w, product in zip(weights, self._products, strict=True))
            most = max(first.samples, second.samples)
            variance -= 2 * shared / (first.out_of * second.out_of) * most / (most - 1)
        return _around(first.value - second.value, max(variance, 0), samples, confidence)


def _around(value: float, variance: float, samples: int, confidence: float) -> Estimate:
    if samples < 2:
        return Estimate(value, -math.inf, math.inf, samples)
    margin = _student(confidence, samples - 1) * math.sqrt(variance)
    return Estimate(value, value - margin, value + margin, samples)


def _wilson(value: float, trials: float, reach: float) -> tuple[float, float]:
    pull = reach**2 / trials
    centre = value + pull / 2
    margin = math.sqrt(pull * value * (1 - value) + pull**2 / 4)
    low, high = (centre - margin) / (1 + pull), (centre + margin) / (1 + pull)
    return min(max(low, 0), value), max(min(high, 1), value)


def _normal(confidence: float) -> float:
    return NormalDist().inv_cdf((1 + confidence) / 2)


def _student(confidence: float, freedom: int) -> float:
    """Student's t: exact for 1 and 2 degrees of freedom, then by the Cornish–Fisher series."""
    if freedom == 1:
        return math.tan(math.pi * confidence / 2)
    if freedom == 2:
        return confidence * math.sqrt(2 / (1 - confidence**2))
    z = _normal(confidence)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / math.pow(freedom, power) for power, term in enumerate(terms))
