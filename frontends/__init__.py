"""Everything that draws or listens. Holds no rule."""
