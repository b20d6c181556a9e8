"""A measured figure beside its target."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from statistics import fmean, stdev

Z_AT_95_PERCENT = 1.96


@dataclass(frozen=True)
class Finding:
    """With neither bound it only informs. With no sample it has no value, and misses any target."""

    name: str
    value: float | None
    sample: int
    least: float | None = None
    most: float | None = None
    is_share: bool = True
    margin: float | None = None
    """On either side, at 95% confidence."""

    @property
    def is_met(self) -> bool:
        if self.least is self.most is None:
            return True
        low, high = (
            -math.inf if self.least is None else self.least,
            math.inf if self.most is None else self.most,
        )
        return self.value is not None and low <= self.value <= high

    @property
    def target(self) -> str:
        if self.least is not None and self.most is not None:
            return f"{self.worded(self.least)} to {self.worded(self.most)}"
        if self.least is not None:
            return f"{self.worded(self.least)} or more"
        return "" if self.most is None else f"{self.worded(self.most)} or less"

    def worded(self, value: float | None) -> str:
        if value is None:
            return "none"
        return f"{value:.1%}".replace(".0%", "%") if self.is_share else f"{value:.3g}"


def ratio(
    name: str, part: float, whole: int, least: float | None = None, most: float | None = None
) -> Finding:
    return Finding(name, part / whole if whole else None, whole, least, most)


def margin_of(values: Sequence[float]) -> float | None:
    """Of their mean."""
    return Z_AT_95_PERCENT * stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None


def mean(
    name: str,
    values: Sequence[float],
    least: float | None = None,
    most: float | None = None,
    *,
    is_share: bool = True,
) -> Finding:
    """Of independent trials, with its margin."""
    return Finding(
        name, fmean(values) if values else None, len(values), least, most, is_share, margin_of(values)
    )


def as_table(findings: list[Finding]) -> str:
    width = max(len(finding.name) for finding in findings)
    lines = [f"{'':<{width}} {'measured':>9} {'at 95%':>8} {'sample':>7}  target"]
    for each in findings:
        verdict = "" if each.is_met else "  MISSED"
        margin = "" if each.margin is None else f"±{each.worded(each.margin)}"
        figures = f"{each.worded(each.value):>9} {margin:>8} {each.sample:>7}"
        lines.append(f"{each.name:<{width}} {figures}  {each.target}{verdict}")
    return "\n".join(line.rstrip() for line in lines)


def as_json(findings: list[Finding]) -> str:
    return json.dumps([asdict(finding) | {"is_met": finding.is_met} for finding in findings])
