"""Tables whose players are each on their own device: the lobby, seats, stand-ins and rematches."""
