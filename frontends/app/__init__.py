"""What the terminal and the window share besides their screens: menus, files and processes."""
