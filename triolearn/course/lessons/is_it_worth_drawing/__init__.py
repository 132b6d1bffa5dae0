"""Is it worth drawing?"""
