"""The runs that settle both replications, as one queue."""
