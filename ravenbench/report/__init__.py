"""Everything that reads finished rows: the leaderboard, its formats, paired tests."""
