"""Real boxes for the tests. They know no rule, and do only what each instruction's sentence says.

An order that can't be carried out, such as taking a cube that isn't there, fails.
"""

from collections import Counter
from itertools import chain, islice

STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


class Model:
    def __init__(self, start, luck):
        self.luck = luck
        self.pawns = {}
        self.decks = {}  # In their true order, top first.
        self.face_up = {}
        self.open_box(start)

    def obey(self, code, args):
        getattr(self, code)(**args)

    def shuffled(self, cards):
        return self.luck.sample(cards, len(cards))

    def lay_deck(self, pile, layers):
        self.decks[pile] = [card for layer in layers for card in self.shuffled(layer)]

    def place(self, pile, place):
        return self.decks[pile] if place == "deck" else self.face_up.setdefault((pile, place), [])

    def house_cards(self, card, count):
        """The box was opened with the game's own cards."""
        assert sum(cards.count(card) for cards in self.unshuffled()) == count

    def put_pawns(self, seats, **place):
        self.pawns |= dict.fromkeys(seats, *place.values())

    def remove_pawns(self, seats):
        for seat in seats:
            del self.pawns[seat]

    def move_cards(self, pile, cards, source, target):
        for card in cards:
            self.place(pile, source).remove(card)
            self.place(pile, target).append(card)

    def discard_on_top(self, pile, count):
        cards = self.face_up.pop((pile, "discard"))
        assert len(cards) == count
        self.decks[pile][:0] = self.shuffled(cards)

    def discard_to_deck(self, pile, count):
        assert not self.decks[pile]
        self.discard_on_top(pile, count)

    def cards_under(self, pile, cards):
        self.move_cards(pile, cards, "aside", "deck")

    def cards_on_top(self, pile, cards):
        for card in reversed(cards):
            self.place(pile, "aside").remove(card)
            self.decks[pile].insert(0, card)

    def check_hand(self, pile, seat, cards):
        self.check_place(pile, seat, cards)

    def check_place(self, pile, target, cards):
        """Cards wanted and cards to spare meet in a heap, which the deck makes up for."""
        self.place(pile, "heap").extend(self.place(pile, target))
        self.place(pile, "owed").extend(cards)
        self.face_up[pile, target] = list(cards)

    def check_discard(self, pile, cards, absent, counted):
        discard = self.place(pile, "discard")
        assert counted or all(discard.count(c) < 2 > cards.count(c) for c in cards + absent)
        self.check_place(pile, "discard", [c for c in discard if c not in cards + absent] + cards)

    def check_deck(self, pile, cards):
        assert self.settle(pile) == Counter(cards)
        self.decks[pile][:0] = self.shuffled(cards)

    def check_order(self, pile, layers):
        assert not self.settle(pile)
        named = [layer.split() for layer in layers]
        rest = Counter(self.decks[pile]) - Counter(chain(*named))
        self.lay_deck(pile, [layer or list(rest.elements()) for layer in named])

    def settle(self, pile):
        """Takes from the deck what the heap lacks, and returns the cards left over."""
        heap, owed = (Counter(self.face_up.pop((pile, place), [])) for place in ("heap", "owed"))
        for card in (owed - heap).elements():
            self.decks[pile].remove(card)
        return heap - owed

    def check_cards(self, pile, layers, **places):
        assert not self.settle(pile)
        deck = iter(self.decks[pile])
        assert [sorted(islice(deck, len(layer))) for layer in layers] == list(map(sorted, layers))
        assert not list(deck)
        held = {
            at: sorted(cards) for (of, at), cards in self.face_up.items() if of == pile and cards
        }
        assert held == {place: sorted(cards) for place, cards in places.items() if cards}


def recount(counts, places, change, total):
    for place in places:
        counts[place] += change
        assert counts[place] == total


class Island(Model):
    def open_box(self, start):
        self.tiles, self.sides, self.captured, self.water = {}, {}, set(), None
        self.lay_deck("flood", start["flood_deck"])
        rises = ["waters_rise"] * start.get("house", {}).get("waters_rise", 3)
        self.lay_deck("treasure", [start["treasure_deck"][0] + rises])

    def unshuffled(self):
        return [self.decks["treasure"]]

    def lay_island(self):
        self.sides = dict.fromkeys(self.decks["flood"], "dry")

    def start_water(self, difficulty):
        self.water = ["novice", "normal", "elite", "legendary"].index(difficulty) + 1

    def shuffle_floods(self):
        self.luck.shuffle(self.decks["flood"])

    def remove_waters_rise(self, count):
        for _ in range(count):
            self.decks["treasure"].remove("waters_rise")

    def add_waters_rise(self, count):
        self.lay_deck("treasure", [self.decks["treasure"] + ["waters_rise"] * count])

    def tile_laid(self, cell, tile):
        self.tiles[cell] = tile

    def turn_tiles(self, tiles, was, side):
        for tile in tiles:
            assert self.sides[tile] in was
            self.sides[tile] = side

    def flood_tiles(self, tiles):
        self.turn_tiles(tiles, ["dry"], "flooded")

    def dry_tiles(self, tiles):
        self.turn_tiles(tiles, ["flooded"], "dry")

    def remove_tiles(self, tiles):
        self.turn_tiles(tiles, ["dry", "flooded"], "sunk")

    def return_tile(self, tile, cell):
        self.turn_tiles([tile], ["sunk"], "dry")
        self.tiles[cell] = tile

    def take_treasure(self, treasure):
        self.captured.add(treasure)

    def return_treasure(self, treasure):
        self.captured.remove(treasure)

    def set_water(self, mark, count):
        assert count == [2, 2, 3, 3, 3, 4, 4, 5, 5, 0][mark - 1]
        self.water = mark

    def check(self, position):
        assert position["tiles"].items() <= self.tiles.items()
        for side in ("flooded", "sunk"):
            assert {tile for tile in self.sides if self.sides[tile] == side} == set(position[side])
        assert (self.pawns, self.water) == (position["pawns"], position["water"])
        assert self.captured == set(position["captured"])
        self.check_cards(
            "flood", position["flood_deck"], discard=position["flood_discard"], box=position["sunk"]
        )
        self.check_cards(
            "treasure",
            position["treasure_deck"],
            discard=position["treasure_discard"],
            **position["hands"],
        )


class Pandemic(Model):
    EVENTS = ("airlift", "government_grant", "forecast", "one_quiet_night", "resilient_population")
    MUTATIONS = ("mutation_threatens", "mutation_spreads", "mutation_intensifies")

    def open_box(self, start):
        self.seats, self.cubes, self.stations = list(start["hands"]), Counter(), set()
        usual = ["introductory", "standard", "heroic", "legendary"].index(start["difficulty"]) + 4
        self.epidemics = start.get("house", {}).get("epidemics", usual)
        self.events_in_box = 0
        self.new_roles, self.samples, self.strain, self.cubes_lost = {}, Counter(), None, 0
        self.lay_deck("infection", start["infection_deck"])
        cards = [*self.decks["infection"], *self.EVENTS, *["epidemic"] * self.epidemics]
        self.lay_deck("player", [cards])

    def start_in(self, city):
        self.put_pawns(self.seats, city=city)
        self.put_stations([city])

    def start_markers(self):
        self.cures, self.outbreaks, self.rate_space = {}, 0, 1

    def remove_events(self):
        self.decks["player"] = [card for card in self.decks["player"] if card not in self.EVENTS]

    def pick_events(self, cards, count):
        """Those left in the box are as unseen as those in the deck."""
        self.events_in_box = len(cards) - count
        self.remove_events()
        self.decks["player"] += cards

    def count_cubes(self, count):
        assert count != 24

    def start_mutation(self, count):
        self.place("infection", "discard").extend(["mutation"] * 2)

    def remove_mutation_events(self):
        assert not self.settle("player")
        self.decks["player"] = [card for card in self.decks["player"] if card not in self.MUTATIONS]

    def add_mutation_events(self):
        self.decks["player"] += self.MUTATIONS

    def change_role(self, seat, role):
        self.new_roles[seat] = role

    def set_samples(self, colour, count):
        self.samples[colour] = count

    def mark_strain(self, colour):
        self.strain = colour

    def set_cubes_lost(self, colour, count):
        self.cubes_lost = count

    def keep_effect(self, card):
        assert self.strain

    def shuffle_infections(self):
        self.luck.shuffle(self.decks["infection"])

    def remove_epidemics(self):
        assert not self.settle("player")
        for _ in range(self.epidemics):
            self.decks["player"].remove("epidemic")

    def add_epidemics(self, sizes):
        sizes = list(map(int, sizes))
        assert sizes == sorted(sizes, reverse=True)
        assert sum(sizes) == len(self.decks["player"]) - self.events_in_box
        self.decks["player"] += ["epidemic"] * len(sizes)

    add_virulent = add_epidemics

    def put_stations(self, cities):
        self.stations.update(cities)

    def remove_stations(self, cities):
        for city in cities:
            self.stations.remove(city)

    def add_cubes(self, colour, cities, count, total):
        recount(self.cubes, [(city, colour) for city in cities], count, total)

    def remove_cubes(self, colour, cities, count, total):
        self.add_cubes(colour, cities, -count, total)

    def set_cure(self, colour, stage):
        self.cures[colour] = stage

    def set_outbreaks(self, count):
        self.outbreaks = count

    def set_rate(self, space, rate):
        assert rate == [2, 2, 2, 3, 3, 4, 4][space - 1]
        self.rate_space = space

    def check(self, position):
        cubes = position["cubes"]
        assert +self.cubes == {(city, c): n for city in cubes for c, n in cubes[city].items()}
        assert (self.pawns, self.stations) == (position["pawns"], set(position["stations"]))
        cures = dict.fromkeys(position["cured"], "cured")
        cures |= dict.fromkeys(position["eradicated"], "eradicated")
        assert {c: stage for c, stage in self.cures.items() if stage != "sought"} == cures
        assert (self.outbreaks, self.rate_space) == (
            position["outbreaks"],
            min(position["epidemics"] + 1, 7),
        )
        assert all(position["roles"][int(at[1]) - 1] == role for at, role in self.new_roles.items())
        assert +self.samples == position.get("samples", {})
        assert position.get("strain") in (self.strain, None)
        assert self.cubes_lost == position.get("cubes_lost", 0)
        if "troubleshooter" in position["roles"]:
            # The test chose the cards that he saw, so they are what lay on top.
            assert not self.settle("infection")
            assert sorted(self.decks["infection"]) == sorted(chain(*position["infection_deck"]))
            self.lay_deck("infection", position["infection_deck"])
        self.check_cards(
            "infection",
            position["infection_deck"],
            discard=position["infection_discard"],
            aside=position["forecast_hand"] + position["forecast_placed"],
            box=position["infection_removed"],
        )
        unseen = [*position["player_deck"], *position.get("mutations", ())]
        hidden = sum(position["piles"]) - len(unseen) - position.get("unknown_events", 0)
        unseen += position.get("possible_events", ())
        drawn = position["epidemics"] + position["epidemics_pending"]
        played = [
            card
            for card in self.MUTATIONS
            if position.get("mutation") and position["turn"] and card not in unseen
        ]
        self.check_cards(
            "player",
            [unseen + ["epidemic"] * hidden],
            discard=position["player_discard"] + played,
            aside=["commercial_travel_ban"] if position.get("ban") else [],
            stored=[position["stored"]] if position["stored"] else [],
            box=position["player_removed"] + ["epidemic"] * drawn,
            **position["hands"],
        )


class Desert(Model):
    def open_box(self, start):
        self.backs, self.shown, self.sand, self.parts = {}, {}, Counter(), {}
        self.water = dict.fromkeys(start["water"], 0)
        self.boxed = {pile: start[f"{pile}_deck"] for pile in ("storm", "equipment")}

    def unshuffled(self):
        return self.boxed["storm"]

    def count_sand(self, count):
        assert count != 48

    def lay_desert(self):
        self.gap = "c3"

    def start_storm(self, difficulty, count):
        assert count == len(self.water)
        self.tick = ["novice", "normal", "elite", "legendary"].index(difficulty) + 1

    def shuffle_decks(self):
        for pile, layers in self.boxed.items():
            self.lay_deck(pile, layers)

    def carry(self, moves):
        for name in ("backs", "shown", "sand"):
            things = getattr(self, name)
            setattr(self, name, type(things)({moves.get(c, c): x for c, x in things.items()}))
        for things in (self.pawns, self.parts):
            things.update({thing: moves.get(cell, cell) for thing, cell in things.items()})

    def move_tile(self, cell, to):
        assert to == self.gap
        self.carry({cell: to})
        self.gap = cell

    def slide_tiles(self, cells, direction):
        down, right = STEPS[direction]
        for row, column in cells:
            self.move_tile(row + column, f"{chr(ord(row) + down)}{int(column) + right}")

    def swap_tiles(self, cell, to):
        assert self.gap not in (cell, to)
        self.carry({cell: to, to: cell})

    def tile_laid(self, cell, back):
        self.backs[cell] = back

    def show_face(self, cell, face):
        self.shown[cell] = face

    def cover_tiles(self, cells):
        for cell in cells:
            del self.shown[cell]

    def add_sand(self, cells, count, total):
        recount(self.sand, cells, count, total)

    def remove_sand(self, cells, count, total):
        recount(self.sand, cells, -count, total)
        self.sand = +self.sand

    def put_part(self, part, cell):
        self.parts[part] = cell

    def take_part(self, part):
        self.parts[part] = "taken"

    def remove_part(self, part):
        del self.parts[part]

    def set_canteen(self, seat, water):
        self.water[seat] = water

    def set_storm(self, mark, count):
        self.tick = mark

    def check(self, position):
        assert (self.gap, self.tick) == (position["storm"], position["tick"])
        assert position["backs"].items() <= self.backs.items()
        assert self.shown == {cell: position["faces"][cell] for cell in position["excavated"]}
        assert self.parts == position["parts"] | dict.fromkeys(position["taken"], "taken")
        for field in ("sand", "pawns", "water"):
            assert getattr(self, field) == position[field]
        self.check_cards(
            "storm",
            position["storm_deck"],
            discard=position["storm_discard"],
            aside=position["looked"] + position["placed"],
        )
        self.check_cards(
            "equipment",
            position["equipment_deck"],
            discard=position["equipment_discard"],
            **position["hands"],
        )


class Atlantis(Model):
    def open_box(self, start):
        self.pawns, self.boats, self.animals = [], set(), []

    def lay_island(self):
        self.sunk = set()

    def remove_hexes(self, cells):
        assert not any(kind == "land" and cell in cells for _, kind, cell in self.pawns)
        self.sunk.update(cells)

    def return_hex(self, cell, terrain):
        self.sunk.remove(cell)

    def put_boats(self, cells):
        assert self.boats.isdisjoint(cells)
        self.boats.update(cells)

    def remove_boats(self, cells):
        for cell in cells:
            assert not any(pawn[1:] == ("boat", cell) for pawn in self.pawns)
            self.boats.remove(cell)

    def move_boat(self, cell, to, count):
        crew = [pawn for pawn in self.pawns if pawn[1:] == ("boat", cell)]
        assert len(crew) == count
        self.put_boats([to])
        for seat, _, _ in crew:
            self.move_pawns(seat, 1, "boat", cell, "boat", to)
        self.remove_boats([cell])

    def add_pawns(self, seat, count, target, to):
        assert to in self.boats if target == "boat" else target != "land" or to not in self.sunk
        self.pawns += [(seat, target, to)] * count

    def take_pawns(self, seat, count, source, cell):
        for _ in range(count):
            self.pawns.remove((seat, source, cell))

    def move_pawns(self, seat, count, source, cell, target, to):
        self.take_pawns(seat, count, source, cell)
        self.add_pawns(seat, count, target, to)

    def put_animal(self, animal, cell):
        self.animals.append((animal, cell))

    def remove_animal(self, animal, cell):
        self.animals.remove((animal, cell))

    def move_animal(self, animal, cell, to):
        self.remove_animal(animal, cell)
        self.put_animal(animal, to)

    def check(self, position):
        assert (self.sunk, self.boats) == (set(position["sunk"]), set(position["boats"]))
        animals = [(kind, cell) for kind, cells in position["animals"].items() for cell in cells]
        assert sorted(self.animals) == sorted(animals)
        fields = {"land": "pawns", "boat": "pawns", "sea": "swimmers", "coral": "saved"}
        assert sorted((fields[kind], seat, cell) for seat, kind, cell in self.pawns) == sorted(
            (field, seat, cell)
            for field in set(fields.values())
            for seat, cells in position[field].items()
            for cell in cells
        )


MODELS = {"island": Island, "desert": Desert, "pandemic": Pandemic, "atlantis": Atlantis}
