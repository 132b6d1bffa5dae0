"""Home, and a match on this device."""
