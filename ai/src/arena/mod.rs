//! Matches between strategies, and grading against the solver.
