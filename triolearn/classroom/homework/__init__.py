"""The desk's side of homework: its link, and taking in the files that come back."""
