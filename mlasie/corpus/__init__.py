"""Reading stories from files, and running a job over many of them."""
