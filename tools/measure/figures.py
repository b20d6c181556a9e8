"""A measured figure beside its target."""

import json
import math
from dataclasses import asdict, dataclass


@dataclass(frozen=True)
class Finding:
    """With neither bound it only informs. With no sample it has no value, and misses any target."""

    name: str
    value: float | None
    sample: int
    least: float | None = None
    most: float | None = None
    is_share: bool = True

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


def as_table(findings: list[Finding]) -> str:
    width = max(len(finding.name) for finding in findings)
    lines = [f"{'':<{width}} {'measured':>9} {'sample':>7}  target"]
    for each in findings:
        verdict = "" if each.is_met else "  MISSED"
        lines.append(
            f"{each.name:<{width}} {each.worded(each.value):>9} {each.sample:>7}  {each.target}{verdict}"
        )
    return "\n".join(line.rstrip() for line in lines)


def as_json(findings: list[Finding]) -> str:
    return json.dumps([asdict(finding) | {"is_met": finding.is_met} for finding in findings])
