"""The parts of any screen: buttons, focus, menus, pages and timing."""
