# The room that a piece takes, by its size on the scaled map, from size 1 up.
# `share` is in twentieths of each hex that it covers, and `radius` is the rings of hexes around its own.
- { share: 1, radius: 0, origin: assumed }
- { share: 2, radius: 0, origin: assumed }
- { share: 4, radius: 0, origin: source }
- { share: 10, radius: 0, origin: source }
- { share: 20, radius: 0, origin: source }
- { share: 20, radius: 1, origin: source }
- { share: 20, radius: 2, origin: assumed }
- { share: 20, radius: 5, origin: assumed }
