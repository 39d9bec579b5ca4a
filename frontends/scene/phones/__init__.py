"""What the phones, the room and the host are shown when everybody plays on a phone."""
