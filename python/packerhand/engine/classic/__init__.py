"""The task of the original PackerHand: one box at a time, at a corner that an earlier box has opened.

`episode.py` holds the contract.
"""
