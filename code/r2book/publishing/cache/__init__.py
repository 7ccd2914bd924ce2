"""What a build keeps between runs, and how it knows that a result is still right."""
