"""What the rigs share."""
