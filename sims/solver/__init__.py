"""Best play in Deal or No Deal. docs/solver.md explains the method."""
