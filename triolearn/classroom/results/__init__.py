"""What the teacher sees of her class's work: the grids, the answers that she marks, and those on the projector."""
