"""What a phone shows, as plain data. The server that sends it is in `frontends.phones`."""
