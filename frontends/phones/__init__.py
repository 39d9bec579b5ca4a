"""The server through which a room plays on its phones. It is imported only for such a show."""
