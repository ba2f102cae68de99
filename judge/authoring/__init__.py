"""What an author of problems does: `problems new` and `problems check`."""
