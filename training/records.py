"""Lets numba compile the game's own dataclasses and functions, so that training needs no copy of them."""

import inspect
from dataclasses import asdict
from typing import Any

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from lastcard.bots.learnt import inputs, memory, odds, outcome, reading, variant

compiled = register_jitable(fastmath=True, error_model="numpy")
"""A function with this decorator stays plain Python, and is also compiled into whatever compiled code calls it."""

for module in (variant, memory, odds, reading, outcome, inputs):
    for _, function in inspect.getmembers(module, inspect.isfunction):
        if function.__module__ == module.__name__:
            compiled(function)


def as_records(instances: list[Any]) -> NDArray[np.void]:
    """Copy dataclasses into an array of records. Compiled code reads their fields by the same names."""
    rows = [asdict(instance) for instance in instances]
    layout = [(name, np.asarray(value).dtype, np.shape(value)) for name, value in rows[0].items()]
    return np.array([tuple(row.values()) for row in rows], dtype=np.dtype(layout, align=True))
