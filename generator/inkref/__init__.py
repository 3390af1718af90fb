"""Print-and-play kits and a referee for So Clover! and VogonZendo.

The public Python names are those in `inkref.zendo.__all__` and `inkref.clover.__all__`.
"""
