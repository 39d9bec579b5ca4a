"""The bankers whose formulas are part of an edition. Saved games depend on their arithmetic."""
