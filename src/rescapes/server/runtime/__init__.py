"""What runs the tables: the scheduler, the connections and the worker processes."""
