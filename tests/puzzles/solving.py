"""A brute-force solver that asks only the public board and the checker."""


def solutions(puzzle):
    """One order for each set of placements that ends as soon as the puzzle is solved."""
    found, seen = [], set()

    def extend(board, laid):
        for move in board.legal_placements(puzzle.hand):
            line = [*laid, move]
            verdict = board.judge(move)
            if (verdict.bridge or verdict.hexagons) and puzzle.check(line).solved:
                found.append(line)
            elif len(line) < puzzle.goal.moves and frozenset(line) not in seen:
                seen.add(frozenset(line))
                extend(board.place(move), line)

    extend(puzzle.board, [])
    return list({frozenset(line): line for line in found}.values())


def best_score(board, hand, moves, *, greedy=False):
    """The most that can be scored; if greedy, by any way of breaking ties."""
    scored = [(board.judge(move).points, move) for move in board.legal_placements(hand)] if moves else []
    most = max((points for points, _ in scored), default=0)
    tried = [(points, move) for points, move in scored if points == most or not greedy]
    return max((p + best_score(board.place(move), hand, moves - 1, greedy=greedy) for p, move in tried), default=0)


def fillings(puzzle):
    """Every set of placements that covers the shape."""
    lines = {frozenset(): puzzle.board}
    for _ in puzzle.goal.cells:
        lines = {
            line | {move}: board.place(move)
            for line, board in lines.items()
            for cell in [next(cell for cell in puzzle.goal.cells if cell in board.bordering_cells())]
            for move in board.legal_placements(puzzle.hand)
            if move.cell == cell
        }
    return set(lines)
