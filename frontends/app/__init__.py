"""What the screens need done with files, threads and processes, and the menus that lead to it."""
