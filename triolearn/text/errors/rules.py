"""Why a set of rules, or a deal under them, is refused."""

from triolearn.text import N_

RULES = {
    "unknown_preset": N_("There is no preset called {value}, so choose {choices}."),
    "unknown_rule": N_("There is no rule called {value}."),
    "rule_choice": N_("The rule {field} must be {choices}, not {value}."),
    "rule_range": N_("The rule {field} must be a whole number from {low} to {high}, not {value}."),
    "rule_list": N_("The rule {field} must list up to {most} whole numbers from {low} to {high}, not {value}."),
    "rule_triple": N_("The rule {field} must list three whole numbers from {low} to {high}, not {value}."),
    "player_count": N_("These rules are for {low} to {high} players, not {players}."),
    "cannot_deal": N_("{players} hands of {size} need {needed} tiles, but the set has only {tiles}."),
    "target_too_far": N_(
        "With {players} players, a round earns so little that reaching {target} could take over {rounds} rounds."
    ),
    "target_out_of_reach": N_(
        "With {players} players, penalties take away about all that a round earns, so nobody may ever reach {target}."
    ),
    "passes_cost_too_much": N_(
        "With {players} players who draw a lot, passing can cost more than a round earns, so nobody may reach {target}."
    ),
    "endless_match": N_(
        "After {rounds} rounds, a match was not on course to end within {limit}, so lower the target or the penalties."
    ),
    "bad_rule_option": N_("A rule is changed as in --rule target=200, not {value}."),
    "hand_count": N_("The number of hands is {count}, but there are {players} players."),
    "hand_size": N_("The size of hand {seat} is {count}, but these rules deal {size}."),
    "tile_twice": N_("The tile {tile} appears twice, but the set has only one."),
    "tile_missing": N_("The tile {tile} is in no hand and not in the pool."),
    "first_missing": N_('These rules pick the opener at random, so the round must name that seat in "first".'),
    "bad_first": N_('"first" must be a seat from 0 to {high}, not {value}.'),
    "wrong_first": N_('"first" is {value}, but by the tiles dealt it must be {opener}.'),
}
