"""How cards and tokens lie on a sheet: in a grid, in close rows, or as suits a cutter."""
