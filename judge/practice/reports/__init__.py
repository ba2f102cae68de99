"""Views across a record that change nothing: the list, Today, plans, progress and the class."""
