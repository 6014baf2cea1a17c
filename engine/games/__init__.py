"""Each game's own rules, behind the protocol in `base.py`."""
