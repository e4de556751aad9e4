//! A game told turn by turn, for renderers that know no problem.
