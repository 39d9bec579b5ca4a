"""What is shown of Deal or No Deal."""
