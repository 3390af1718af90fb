"""Table English: summaries said as sentences, and not in the order of their cards.

Each part of the grammar uses only those before it: nouns, verbs, predicates, subjects,
arrangements, statements, conditions, follow_ups, reader. `chart` says what a rule is.
"""
