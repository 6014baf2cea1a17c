"""Monsters in text: Markdown, a page of a book, an Obsidian note or a spreadsheet."""
