"""The sandbox's pages."""
