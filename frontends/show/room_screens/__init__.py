"""What the room sees beside the game: the lobby, slides, the podium and the debrief."""
