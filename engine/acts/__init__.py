"""What someone may do, as data.

`kinds` says what an act is, and `rule`, `gate` and `reach` are what a game builds its own on.
`legal`, `perform` and `run` stand above the games. None of it knows a user.
"""
