"""The public data sets: their registry, builders and upstreams."""
