"""Finding games, bankers, bots and frontends, and guarding against bugs in outside code."""
