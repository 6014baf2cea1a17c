"""Buttons, menus and forms, by feature. Each is declared once, with `action.py`.

A posted control carries its action's name and arguments for ever: add, but never change.
"""
