"""A deck in a position, for the games' audits."""


def take(layers, card, layer=0):
    layers[layer].remove(card)
    if not layers[layer]:
        del layers[layer]


def shuffle_on_top(position, deck):
    position[f"{deck}_deck"].insert(0, position[f"{deck}_discard"])
    position[f"{deck}_discard"] = []


def in_and_beside(position, deck):
    """The cards of a deck and of its discard."""
    layers = position[f"{deck}_deck"]
    return [card for layer in layers for card in layer] + position[f"{deck}_discard"]
