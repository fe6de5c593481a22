"""Stored predictions to a row's figures. `run` and `verify` share it."""

from collections.abc import Mapping
from math import sqrt
from typing import Any

import numpy as np

from .data import Data
from .disentanglement import factor_vae_score, sap_score

Z = 1.959963984540054  # the normal quantile of a 95% interval


def score(predictions: Mapping[str, np.ndarray], data: Data, problems: np.ndarray) -> dict[str, Any]:
    if "choice" in predictions:
        assert data.target is not None
        return _selection(predictions["choice"] == data.target[problems], data, problems)
    errors = predictions["errors"].astype(float)
    metrics = {
        **_mse("mse", errors.mean(1)),
        "mse_by_position": [_figure(error) for error in errors.mean(0)],
        **_mse("mse_several", predictions["several"].astype(float)),
        **_mse("mse_row", predictions["row"].astype(float)),
    }
    if "codes" in predictions and data.probe is not None:
        codes = predictions["codes"].astype(float)
        metrics["factor_vae_score"] = _figure(factor_vae_score(codes, data.probe.concepts))
        metrics["sap_score"] = _figure(sap_score(codes, data.probe.concepts))
    return metrics


def wilson(right: int, count: int) -> tuple[float, float]:
    centre = (right + Z**2 / 2) / (count + Z**2)
    half = Z * sqrt(right * (count - right) / count + Z**2 / 4) / (count + Z**2)
    return max(centre - half, 0.0), min(centre + half, 1.0)


def configurations(data: Data, problems: np.ndarray) -> dict[str, np.ndarray]:
    """A mask over `problems` for each configuration that has any."""
    if data.configuration is None:
        return {}
    masks = {name: data.configuration[problems] == index for index, name in enumerate(data.configurations)}
    return {name: mask for name, mask in masks.items() if mask.any()}


def groups(data: Data, problems: np.ndarray) -> dict[str, np.ndarray]:
    return {name: mask[problems] for name, mask in data.groups.items() if mask[problems].any()}


def _selection(correct: np.ndarray, data: Data, problems: np.ndarray) -> dict[str, Any]:
    metrics: dict[str, Any] = {}
    for name, mask in {"accuracy": np.ones_like(correct), **configurations(data, problems)}.items():
        metrics[name], *metrics[f"{name}_ci"] = _percent(correct[mask])
    if by_rule := {name: _percent(correct[mask]) for name, mask in groups(data, problems).items()}:
        metrics["by_rule"] = by_rule
    return metrics


def _percent(correct: np.ndarray) -> list[float]:
    """Accuracy, and the two ends of its interval."""
    right, count = int(correct.sum()), len(correct)
    return [round(100 * share, 2) for share in (right / count, *wilson(right, count))]


def _mse(name: str, errors: np.ndarray) -> dict[str, Any]:
    from scipy.special import stdtrit

    mean, count = errors.mean(), len(errors)
    half = stdtrit(count - 1, 0.975) * errors.std(ddof=1) / sqrt(count) if count > 1 else 1.0
    return {name: _figure(mean), f"{name}_ci": [_figure(max(mean - half, 0)), _figure(mean + half)]}


def _figure(value: float) -> float:
    return float(f"{value:.4g}")
