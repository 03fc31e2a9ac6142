"""The form for any entry of any game, made from the content's types, the glossary and a few hints.

`tables` lists what can be edited, `building` makes a tree of `fields`, and `entry_form` ties one to a draft.
"""
