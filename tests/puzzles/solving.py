"""A brute-force solver that asks only the public board."""


def solutions(puzzle):
    """Each order of placements that ends as soon as the puzzle is solved."""

    def extend(board, laid):
        for move in board.legal_placements(puzzle.hand):
            if puzzle.check([*laid, move]).solved:
                yield [*laid, move]
            elif len(laid) + 1 < puzzle.goal.moves:
                yield from extend(board.place(move), [*laid, move])

    return list(extend(puzzle.board, []))
