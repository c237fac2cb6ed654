"""The main job: from a file of reviews to a report."""
