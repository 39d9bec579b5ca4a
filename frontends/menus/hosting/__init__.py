"""The menus that set a show up and start it. They remember every choice."""
