"""Tests that take a seeded sample: a small one in the quick run, and all of it in the slow run."""

from inspect import Parameter, Signature, signature

import pytest
from hypothesis import given, settings


def slow(*values):
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]


def sized(name, *, quick, full):
    return pytest.mark.parametrize(name, [quick, *slow(full)])


def given_sized(*strategies, quick, full=60):
    """Hypothesis's `given`, with a number of examples for each run. They share any fixture."""

    def decorate(test):
        def run(examples, **fixtures):
            settings(max_examples=examples)(given(*strategies)(test))(**fixtures)

        names = ["examples", *list(signature(test).parameters)[: -len(strategies)]]
        run.__signature__ = Signature([Parameter(name, Parameter.KEYWORD_ONLY) for name in names])
        return sized("examples", quick=quick, full=full)(run)

    return decorate
