"""Running a show and keeping its files. Its rules are in `engine.show`."""
