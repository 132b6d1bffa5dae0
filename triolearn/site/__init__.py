"""The browser edition: the host that runs in a web worker, and in `build/` what writes its files."""
