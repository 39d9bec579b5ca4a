"""Turning a screen's clock in as few steps as will show every beat."""

_STEP_WHILE_MOVING, _LONGEST_STEP = 0.25, 8.0


def let_time_pass(tick, seconds):
    """`tick` takes a time and says whether anything changed. The steps grow while nothing does."""
    step = _STEP_WHILE_MOVING
    while seconds > 0:
        has_changed = tick(min(step, seconds))
        seconds -= step
        step = _STEP_WHILE_MOVING if has_changed else min(2 * step, _LONGEST_STEP)
