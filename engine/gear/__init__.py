"""What someone carries: piles of items, what comes and goes, weapons, and getting things out."""
