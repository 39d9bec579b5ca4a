"""What the screens need done with files, threads and processes."""
