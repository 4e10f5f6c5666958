"""The learnt evaluator, which is behind the expert, the hint and the review.

`training/` compiles `memory`, `odds`, `reading`, `outcome` and `inputs` with numba, so that a network is trained on the
very inputs that it plays with. Those modules therefore keep to numbers, lists of a fixed length and plain functions.
"""
