"""What every game is played on: the protocol, the dealer, the table and forks."""
