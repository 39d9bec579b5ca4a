"""What a show needs to present Deal or No Deal."""
